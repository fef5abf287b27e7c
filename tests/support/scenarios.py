from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import read_scenario


def scenario_from(text):
    """For any installed ruleset."""
    return read_scenario(text.encode(), "test.toml", installed())
