"""The installed rulesets and the scenarios that come with them."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.scenario import Scenario
from roundkeeper.engine.scenario_file import read_scenario

ENTRY_POINT_GROUP = "roundkeeper.rulesets"


@cache
def installed() -> Mapping[str, Ruleset]:
    rulesets: list[Ruleset] = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP)]
    return {ruleset.id: ruleset for ruleset in sorted(rulesets, key=lambda each: each.id)}


@cache
def bundled() -> Mapping[str, Scenario]:
    """By file name, without `.toml`."""
    files = {
        file.name.removesuffix(".toml"): file
        for ruleset in installed().values()
        for file in ruleset.bundled.iterdir()
        if file.name.endswith(".toml")
    }
    return {
        name: read_scenario(files[name].read_bytes(), files[name].name, installed())
        for name in sorted(files)
    }
