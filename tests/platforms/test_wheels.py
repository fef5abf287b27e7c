"""Installing must never need a compiler. These ask the index that uv is set to use."""

import os
import re
import tomllib

import pytest

from hatch_build import NODE
from tests.platforms.rig import PINS, ROOT, WINDOWS_PYTHON, run

pytestmark = pytest.mark.long

PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
OLDEST_MACOS = "11"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def resolved(wanted, system, python, *flags):
    return run(
        *("uv", "pip", "compile", "-", "--no-annotate", "--no-header", *flags),
        *(f"--python-platform={system}", f"--python-version={python}", "--only-binary=:all:"),
        stdin=None,
        input="\n".join([*PROJECT["project"]["dependencies"], *wanted]),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0"},
    )


def test_these_are_the_ones_that_the_readme_names():
    readme = " ".join((ROOT / "README.md").read_text().split())
    assert f"Python {PYTHONS[0]} to {PYTHONS[-1]}" in readme
    assert f"macOS {OLDEST_MACOS} or later" in readme
    assert NODE in (ROOT / "Makefile").read_text()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_versions_that_pip_would_choose_all_have_wheels(system, python):
    """pip takes the newest version even if it must compile it, where uv would take an older."""
    wanted = [*PROJECT["build-system"]["requires"], NODE]
    chosen = re.findall(r"^\S+==\S+", resolved(wanted, system, python), re.MULTILINE)
    newest = run(
        *("uv", "pip", "compile", "-", "--no-annotate", "--no-header", "--universal"),
        f"--python-version={python}",
        stdin=None,
        input="\n".join([*PROJECT["project"]["dependencies"], *wanted]),
    )
    assert set(chosen) <= set(re.findall(r"^\S+==\S+", newest, re.MULTILINE))


@pytest.mark.parametrize("system", SYSTEMS[:4])
def test_the_release_workflow_finds_wheels(system):
    app = PROJECT["project"]["optional-dependencies"]["app"]
    assert "pi-heif==" in resolved(app, system, WINDOWS_PYTHON, f"--constraint={PINS}")
