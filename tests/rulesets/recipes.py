"""The game that the manual's recipes add up to, taken from their page."""

import re

from roundkeeper.scenario_file import read_scenario
from tests.support.packages import ROOT, SCENARIO

PAGE = (ROOT / "docs/ruleset-recipes.md").read_text("utf-8")
SOURCE = "\n\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
TOML = SCENARIO.format(id="heist").replace("talk =", "planning = {minutes = 5}, night =")


def heist(old="", new=""):
    """Its ruleset, with `old` in its source replaced by `new`."""
    assert old in SOURCE
    names = {"__name__": "tests.rulesets"}  # Any package will do for `bundled`.
    exec(compile(SOURCE.replace(old, new), "heist.py", "exec"), names)
    return names["RULESET"]


def scenario_of(ruleset):
    return read_scenario(TOML.encode(), "heist.toml", {"heist": ruleset})
