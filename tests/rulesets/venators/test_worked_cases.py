"""The rules' own examples, and the odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from roundkeeper.rulesets.venators import VENATORS
from tests.rulesets.venators.hunt import Hunt

TWO_DICE = {"success": "5/9", "failure": "0", "glitch": "1/4", "critical_glitch": "7/36"}


def test_the_odds_of_two_dice_are_what_every_throw_comes_to():
    hunt = Hunt().begun()
    assert hunt.action(hunt.ask(2, threshold=1))["odds"] == TWO_DICE
    assert {name: str(odds) for name, odds in VENATORS.odds(2, 1).items()} == TWO_DICE
    seen = Counter()
    for faces in product(range(1, 7), repeat=2):
        action = hunt.rolled(*faces, threshold=1)
        hunt.gm("action.settle", action=action["id"])
        seen[action["outcome"]] += 1
    assert {name: str(Fraction(seen[name], 36)) for name in TWO_DICE} == TWO_DICE


@pytest.mark.parametrize(
    ("threshold", "faces", "outcome"),
    [
        (1, (1, 1, 2, 3), "critical_glitch"),
        (1, (1, 2, 3), "glitch"),
        (2, (1, 1, 1, 5), "failure"),
        (2, (4, 5, 6), "success"),
    ],
)
def test_a_throw_is_read(threshold, faces, outcome):
    assert Hunt().begun().rolled(*faces, threshold=threshold)["outcome"] == outcome


def test_edge_before_adds_what_is_left_and_sixes_roll_again():
    hunt = Hunt().begun().give(edge=3)
    action = hunt.ask(2)
    hunt.ada("action.prepare", action=action, edge=True)
    assert hunt.edge() == 3
    assert hunt.roll(action, 6, 2, 5, 1, 6, 3)["pool"] == 4
    assert (hunt.side(action)["hits"], hunt.edge()) == (3, 2)
    assert [story[:2] for story in hunt.stories(action)] == [
        *((6, "exploded"), (6, "exploded"), (3, "extra")),
        *((2, "rolled"), (5, "rolled"), (1, "rolled")),
    ]


def test_edge_after_keeps_the_hits_and_no_six_rolls_again():
    hunt = Hunt().begun().give(edge=1)
    action = hunt.rolled(5, 2, 3)["id"]
    hunt.ada("action.reroll", action=action, faces=(6, 1))
    assert (hunt.side(action)["hits"], hunt.edge()) == (2, 0)
    assert hunt.stories(action) == [(5, "kept", None), (6, "rerolled", 2), (1, "rerolled", 3)]


def test_seven_dice_buy_two_hits_and_roll_one():
    hunt = Hunt().begun()
    action = hunt.ask(7, may_buy=True)
    assert "this pool buys 2 hits" in hunt.why_not("action.prepare", action=action, buy=3)
    hunt.ada("action.prepare", action=action, buy=2)
    assert hunt.roll(action, 2)["outcome"] == "success"
    assert hunt.side(action)["hits"] == 2


def test_initiative_is_the_sum_of_its_dice():
    assert Hunt().begun().start_fight(Ada=(2, 5, 3)).combatant("Ada")["total"] == 10


def test_perception_is_intelligence_and_initiative():
    hunt = Hunt().begun({"intelligence": "7+", "initiative": "3+"})
    assert hunt.action(hunt.ask({"preset": "perception"}))["pool"] == 7


def test_the_odds_count_exploding_sixes_bought_hits_and_a_defender():
    hunt = Hunt().begun().give(edge=1)
    exploding = hunt.ask(1, threshold=3)
    hunt.ada("action.prepare", action=exploding, edge=True)
    # A six, a six, and then any hit.
    assert hunt.action(exploding)["odds"]["success"] == "1/108"
    bought = hunt.ask(4, threshold=2, may_buy=True)
    hunt.ada("action.prepare", action=bought, buy=1)
    expected = {"success": "1/3", "failure": "2/3", "glitch": "0", "critical_glitch": "0"}
    assert hunt.action(bought)["odds"] == expected
    # One hit, against none on two dice.
    opposed = hunt.ask(
        {"stats": ["attacks"]}, against={"npc": "thug", "using": {"stats": ["cool"]}}
    )
    assert hunt.action(opposed)["odds"]["success"] == "4/27"


@pytest.mark.parametrize(("dice", "threshold", "why"), [(61, 1, "0 to 60"), (3, None, "threshold")])
def test_odds_that_cannot_be_given_say_why(dice, threshold, why):
    with pytest.raises(ValueError, match=why):
        VENATORS.odds(dice, threshold)
