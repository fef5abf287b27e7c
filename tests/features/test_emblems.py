"""A faction's own emblem."""

import json

import pytest

from roundkeeper.common import limits
from roundkeeper.features.factions.emblems import checked_emblem
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.printing.orders import Banner
from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import ScenarioError, read_scenario

TENT = "M12 2l10 20-20 0zM12 12l.5 5.25-1-.1z"


def scenario_with(*emblems, seats=2):
    text = 'format = 1\nruleset = "warrens"\ntitle = "Flags"\n'
    for number, emblem in enumerate(emblems):
        text += f'[[factions]]\nid = "f{number}"\nname = "F{number}"\ncolour = "#e0a030"\n'
        text += f'emblem = "{emblem}"\nextra_seats = {seats}\n'
    return read_scenario(text.encode(), "flags.toml", installed())


@pytest.mark.parametrize("path", [TENT, "M1,1 H23 V23 C1 2 3 4 5 6 q1-1 2 0 t2 0 Z"])
def test_lines_and_curves_are_an_emblem(path):
    assert checked_emblem(path) == path


@pytest.mark.parametrize(
    "path",
    [
        "M1 1'/><image href='x",
        'M1 1" + read("x")',
        "M1 1L2 2z\n",
        "M1 1L2",
        "M1 1L1e9 2",
        "M1 1L1000 2",
        "M1 1L\N{ARABIC-INDIC DIGIT TWO} 2",
        "M1 1A9 9 0 1 1 2 2",
        "M1 1" + "l1 1" * limits.EMBLEM_CHARACTERS,
    ],
    ids=lambda path: ascii(path[:20]),
)
def test_nothing_else_is_taken_by_a_scenario_or_for_paper(path):
    with pytest.raises(ValueError, match=r"is not a path|is over"):
        checked_emblem(path)
    with pytest.raises(ValueError, match=r"is not a path|is over"):
        Banner(name="Owls", colour="#e0a030", emblem=path)


def test_a_phone_is_sent_each_emblem_once_however_many_crews_carry_it():
    game = InMemoryGame(installed()["warrens"], scenario_with(TENT, "key", seats=30))
    crews, banners = (game.view("Player 1", kind) for kind in ("faction", "banner"))
    assert [crew["emblem"] for crew in crews] == [""] * 5 + ["key"] * 5
    assert json.dumps(banners).count(TENT) == 1


def test_a_scenarios_emblems_are_limited_together():
    longest = "M1 1" + "l1 1" * (limits.EMBLEM_CHARACTERS // 4 - 1)
    assert len(scenario_with(*[longest] * 26).factions) == 26
    with pytest.raises(ScenarioError, match="factions: The emblems have too much detail"):
        scenario_with(*[longest] * 27)
