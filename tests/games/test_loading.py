"""A ruleset is loaded only when it is needed, and then before play."""

import subprocess
import sys

import pytest

from roundkeeper.rulesets import bundled, installed

OPENING = """
import pathlib, sys
from roundkeeper.games.registry import GameRegistry
from roundkeeper.rulesets import bundled, installed
from roundkeeper.store import open_store

def loaded():
    return {name.split(".")[2] for name in sys.modules if name.startswith("roundkeeper.rulesets.")}

registry = GameRegistry(open_store(None, pathlib.Path(sys.argv[1])), installed())
assert "warrens" in installed() and list(installed()) and not loaded()
ruleset = registry.create(bundled()["warrens"]).game.ruleset
assert loaded() & set(installed()) == {"warrens"}
models = [*ruleset.kinds.values(), *ruleset.command_types.values()]
assert models and all(model.__pydantic_complete__ for model in models)
"""


def test_opening_a_game_builds_its_ruleset_and_loads_no_other(tmp_path):
    subprocess.run([sys.executable, "-c", OPENING, tmp_path], check=True)


@pytest.mark.parametrize("known", [installed(), bundled()], ids=["rulesets", "scenarios"])
def test_only_what_is_listed_is_found(known):
    assert len(dict(known)) == len(known) > 0
    for name in ("chess", "../form", None):
        assert (name in known, known.get(name)) == (False, None)
