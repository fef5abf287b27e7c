import json

import pytest
from click.testing import CliRunner

from roundkeeper.cli import main
from roundkeeper.rulesets import bundled
from tests.support.small_game import TOML


def run(*words):
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    return result.exit_code, result.output


@pytest.mark.parametrize(
    ("dice", "odds"),
    [
        (1, {"bad": "1/2", "partial": "1/3", "critical": "1/6"}),
        (2, {"bad": "1/4", "partial": "4/9", "critical": "11/36"}),
        (3, {"bad": "1/8", "partial": "49/108", "critical": "91/216"}),
    ],
)
def test_odds_are_exact_fractions(dice, odds):
    status, output = run("odds", "warrens", "--dice", dice, "--json")
    assert (status, json.loads(output)) == (0, odds)
    assert odds["partial"] in run("odds", "warrens", "--dice", dice)[1]


@pytest.mark.parametrize(
    ("words", "mend"),
    [
        ("odds chess --dice 1", "No ruleset “chess”. Use one of: "),
        ("odds warrens --dice 1000000000", "1 to 3 dice"),
        ("odds warrens --dice 0", "1 to 3 dice"),
        ("odds warrens --dice 1 --threshold 5", "Leave it out"),
        ("odds warrens", "--dice"),
        ("check nothing.toml", "Name a TOML file, or one of"),
        ("check .", "Name a TOML file, or one of"),
    ],
)
def test_a_failure_names_its_mend(words, mend):
    status, output = run(*words.split())
    assert status != 0
    assert mend in output


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_scenario_is_checked_by_name(name):
    status, output = run("check", name)
    assert (status, "is ready to play" in output) == (0, True)


def test_a_file_is_checked_down_to_the_key(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(TOML)
    assert run("check", file)[0] == 0
    file.write_text(TOML.replace("#aa5500", "brown"))
    status, output = run("check", file)
    assert status == 1
    assert f"{file}: factions[1].colour: should be a colour" in output
