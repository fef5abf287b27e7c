"""The worked cases of the Warrens rules."""

from fractions import Fraction

import pytest

from roundkeeper.rulesets.warrens import WARRENS
from tests.support.burrow import Burrow


@pytest.mark.parametrize(
    ("pool", "bad", "partial", "critical"),
    [(1, "1/2", "1/3", "1/6"), (2, "1/4", "4/9", "11/36"), (3, "1/8", "49/108", "91/216")],
)
def test_the_odds_of_each_pool(pool, bad, partial, critical):
    odds = {"bad": bad, "partial": partial, "critical": critical}
    assert WARRENS.odds(pool, None) == {name: Fraction(each) for name, each in odds.items()}
    game = Burrow()
    action = game.staked()
    if pool > 1:
        game.send("moles", "action.spend", action=action)
    if pool > 2:
        game.assist(action, "tools")
    assert (game.action(action)["pool"], game.action(action)["odds"]) == (pool, odds)


@pytest.mark.parametrize(("dice", "supplies", "ticks"), [((2, 5, 3), 3, 1), ((1, 2, 3), 1, 2)])
def test_a_risky_scavenge_with_a_spend_and_an_assist_by_contempt(dice, supplies, ticks):
    game = Burrow()
    action = game.staked(position="risky", effect="standard", resource="supplies")
    game.send("moles", "action.spend", action=action)
    game.assist(action, "contempt")
    game.roll(action, *dice)
    game.settle(action)
    assert game.stock()["supplies"] == supplies
    assert game.contempt("voles") == 1
    assert game.filled("blight") == ticks


def test_a_partial_limited_hurry_takes_five_minutes_off():
    game = Burrow()
    project = game.start()
    game.settled(4, "hurry", None, project=project, position="risky", effect="limited")
    assert game.left(game.project(project)) == 10 * 60


def test_a_critical_hurry_finishes_the_project_and_its_old_deadline_changes_nothing():
    game = Burrow()
    project = game.start()
    game.settled(6, "hurry", None, project=project, position="risky", effect="limited")
    finished, entries = game.project(project), len(game.log)
    assert (finished["status"], finished["finished_at"]) == ("done", game.now)
    game.wait(minutes=16)
    game.refused("timekeeper", "countdown.end", records=[("project", project)])
    assert (game.project(project), len(game.log)) == (finished, entries)


def test_a_resource_cannot_be_pledged_twice_and_the_refusal_says_where_it_is_held():
    game = Burrow()
    game.give(tools=1)
    first = game.staked(text="Prop the roof.", resource="tools")
    second = game.staked(resource="tools")
    game.send("moles", "action.spend", action=first)
    refusal = game.refused("moles", "action.spend", action=second)
    assert refusal.code == "unaffordable"
    assert refusal.message == "You need 1 more Tools: some is pledged to “Prop the roof”."


def test_a_tick_past_full_fires_its_trigger_once_and_undo_takes_back_only_what_moved():
    game = Burrow(blight={"filled": 7})
    entry = game.gm("clock.tick", clock="blight", by=2)
    assert game.filled() == 8
    assert game.story("screen").count("The Blight is at the door.") == 1
    game.undo(entry)
    assert game.filled() == 7
    assert [news["text"] for news in game.view("screen", "news")] == ["The thaw comes."]


def test_a_lost_opportunity_in_spring_closes_the_site_to_all_until_summer():
    game = Burrow()
    game.settle(game.rolled(1), consequences=[{"type": "lost_opportunity"}])
    for round_number in (1, 2):
        game.go_to("action", round_number)
        for who in ("moles", "voles"):
            refusal = game.refused(who, "action.propose", activity="scavenge", site="shaft")
            assert refusal.code == "conflict"
    game.go_to("action", 3)
    assert game.propose(who="voles")
