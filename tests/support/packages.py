"""Rulesets in packages of their own, in a folder that only the processes given it can see."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/pearls"

BARE = """
from importlib.resources import files
from roundkeeper import kit
RULESET = kit.Ruleset(id="{id}", bundled=files(__name__))
"""

SCENARIO = """
format = 1
ruleset = "{id}"
title = "A game of {id}"
seasons = [{{name = "Night"}}]
phases = {{talk = {{minutes = 30}}}}
sites = [{{id = "barn", name = "Barn"}}]
props = [{{id = "box", name = "Box", text = "A marked ace"}}]
factions = [
    {{id = "owls", name = "Owls", colour = "#dd9944", emblem = "eye", extra_seats = 2}},
    {{id = "voles", name = "Voles", colour = "#5599ee", emblem = "pick", extra_seats = 2}},
]
"""


def install_the_example(folder):
    options = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir", "--quiet"]
    pip = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", *options, "--target", folder, EXAMPLE], check=True)


def add_package(folder, name, source=None, scenarios=None, entry_point=None):
    """Lays out what pip would, for a package `guest_NAME` whose ruleset is `RULESET`."""
    package, info = folder / f"guest_{name}", folder / f"guest_{name}-1.dist-info"
    package.mkdir(parents=True)
    info.mkdir()
    (package / "__init__.py").write_text(source or BARE.format(id=name), "utf-8")
    for scenario, text in (scenarios or {name: SCENARIO.format(id=name)}).items():
        (package / f"{scenario}.toml").write_text(text, "utf-8")
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: guest-{name}\nVersion: 1\n")
    point = f"{entry_point or name} = guest_{name}:RULESET"
    (info / "entry_points.txt").write_text(f"[roundkeeper.rulesets]\n{point}\n")


def remove_package(folder, name):
    for each in folder.glob(f"guest_{name}*"):
        shutil.rmtree(each)
