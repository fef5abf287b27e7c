from fractions import Fraction

import pytest

from roundkeeper.rulesets.underworld import UNDERWORLD
from tests.rulesets.underworld.den import Den

NO_SNEAK = ("fighting", "shooting", "magic", "gear")
A_PLANNER = ("planning", "sneaking", "magic", "gear")


def test_with_no_dice_two_sixes_are_a_success_and_not_a_critical():
    den = Den().made()
    den.mark("Bo", trauma=1)
    action = den.roll("sneak", 6, 6, names=["Bo"])
    assert (action["pool"], action["dice"], action["outcome"]) == (0, [6, 6], "success")
    assert action["odds"] == {"bad": "3/4", "partial": "2/9", "success": "1/36", "critical": "0"}


def test_the_odds_of_two_dice():
    den = Den().made()
    odds = {"bad": "1/4", "partial": "4/9", "success": "5/18", "critical": "1/36"}
    assert den.action(den.propose("smash"))["odds"] == odds
    assert UNDERWORLD.odds(2, None) == {name: Fraction(chance) for name, chance in odds.items()}


@pytest.mark.parametrize("crew_type", ["thieves", "killers"])
def test_without_a_sneaking_member_sneak_is_one_die(crew_type):
    assert Den().made(crew_type, NO_SNEAK).pool("sneak") == 1


@pytest.mark.parametrize(("wound", "faces"), [(1, (6, 6)), (2, (3, 1))])
def test_a_wound_makes_it_partial(wound, faces):
    den = Den().made()
    den.mark("Ada", wound=wound)
    assert den.roll("smash", *faces)["outcome"] == "partial"


def test_a_critical_plan_with_a_planner_saves_the_first_three_and_not_the_second():
    den = Den().made("thieves", A_PLANNER)
    den.start_job(6, 6, 2)
    rolls = [den.roll("aim", 3, 1), den.roll("aim", 3, 2), den.roll("aim", 5)]
    assert [(each["pool"], each["outcome"]) for each in rolls] == [
        (2, "partial"),
        (2, "bad"),
        (1, "partial"),
    ]


def test_two_coin_after_a_project_roll_of_two_make_it_a_success():
    den = Den().made().rest()
    project = den.project()
    action = den.activity("work", project=project, using="study")
    den.throw(action, 2)
    den.rats("action.raise", action=action, coin=2)
    assert (den.action(action)["outcome"], den.action(action)["stage"]) == ("success", "settled")
    assert den.record("project", project)["filled"] == 3
    assert den.means == (0, 0)


def test_leverage_takes_nine_rep_to_twelve_which_is_traded_in():
    den = Den().made("traders")
    den.earn("leverage")
    den.give(rep=9)
    den.gm("job.pay", job=den.take_job())
    assert den.means == (2 + 3, 0)
    den.gm("job.pay", job=den.take_job())
    assert den.means == (5 + 3 + 1, 3)
