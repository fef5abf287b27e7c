"""Installing must never need a compiler. These ask the index that uv is set to use."""

import os
import re
import tomllib
from functools import cache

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
BUILDING = (*PROJECT["build-system"]["requires"], NODE)


@cache
def resolved(more, python, *flags):
    """Each as name==version."""
    listed = run(
        *("uv", "pip", "compile", "-", "--no-header", f"--python-version={python}", *flags),
        stdin=None,
        input="\n".join([*PROJECT["project"]["dependencies"], *more]),
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0"},
    )
    return set(re.findall(r"^\S+==\S+", listed, re.MULTILINE))


def with_wheels(more, system, python, *flags):
    return resolved(more, python, f"--python-platform={system}", "--only-binary=:all:", *flags)


def test_these_are_the_ones_that_the_readme_names():
    readme = " ".join((ROOT / "README.md").read_text().split())
    assert f"Python {PYTHONS[0]} to {PYTHONS[-1]}" in readme
    assert f"macOS {OLDEST_MACOS} or later" in readme
    assert NODE in (ROOT / "Makefile").read_text()


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("system", SYSTEMS)
def test_the_versions_that_pip_would_choose_all_have_wheels(system, python):
    """pip takes the newest version even if it must compile it, where uv would take an older."""
    assert with_wheels(BUILDING, system, python) <= resolved(BUILDING, python, "--universal")


@pytest.mark.parametrize("system", SYSTEMS[:4])
def test_the_release_workflow_finds_wheels(system):
    app = tuple(PROJECT["project"]["optional-dependencies"]["app"])
    chosen = with_wheels(app, system, WINDOWS_PYTHON, f"--constraint={PINS}")
    assert any(each.startswith("pi-heif==") for each in chosen)
