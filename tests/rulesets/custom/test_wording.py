"""What the story and the refusals say."""

import pytest

from roundkeeper.i18n import InLanguage
from roundkeeper.rulesets.custom import CUSTOM
from tests.printing.test_handouts import rules
from tests.rulesets.custom.test_choosing import RAID
from tests.rulesets.custom.test_paper import DOOM, text_of
from tests.rulesets.custom.treaty import WRITTEN, Treaty, act, adjust, larger

SMEAR = WRITTEN["actions"][0]


def told(game, who):
    return str(game.story(who))


def test_an_order_of_an_earlier_phase_stands_because_that_is_over():
    game = Treaty(actions=[RAID])
    order = game.place("north", "raid", target="south")
    assert "Its phase is over" in str(game.next().refused("north", "order.withdraw", order=order))


def test_thefts_that_cancel_out_are_told_to_their_holders_alone():
    theft = {"type": "steal", "counter": "standing", "by": 1}
    game = Treaty(actions=[act("raid", target="faction", resolve="sealed", results=[theft])])
    game.place("north", "raid", target="south")
    game.place("south", "raid", target="north")
    game.gm("turn.publish")
    assert "The North: Standing 2 (gains and losses cancel out)" in told(game, "north")
    assert "cancel out" not in told(game, "screen")


def test_a_mended_rule_says_what_changed_and_no_secret():
    game = Treaty(counters=[DOOM])
    believed, traced = SMEAR["outcomes"]
    outcomes = [believed | {"at_least": 8}, traced | {"results": [adjust("doom", 1)]}]
    mended = SMEAR | {"cost": {"coin": 1}, "outcomes": outcomes}
    game.gm("action.write", setup=mended)
    story = told(game, "south")
    assert "The cost goes from 2 Coin to 1 Coin. “Believed” now comes on 8 or more." in story
    assert "“Found out” goes from Unrest +5 to nothing" in story
    assert "Doom" not in story
    game.gm("action.write", setup=mended | {"results": [adjust("doom", 2)]})
    assert told(game, "south") == story


def test_a_secret_action_that_is_opened_to_all_is_simply_new():
    game = Treaty(**larger(actions=[act("poison", by="ring")]))
    game.gm("action.write", setup=act("poison"))
    assert "a new action, “Poison”" in told(game, "south")
    assert "Ring" not in told(game, "south")


def test_one_die_needs_no_total_and_a_hidden_order_gives_a_clock_no_reason():
    tick = {"type": "tick", "clock": "unrest"}
    game = Treaty(actions=[act(roll={"dice": 1}, results=[tick])])
    game.gm("order.place", action="act", seat=game.seat("Ulla"), dice=[6])
    assert "Done (rolled 6)." in told(game, "north")
    assert "Unrest advances to 1 of 100." in told(game, "screen")


@pytest.mark.parametrize("season", [{}, {"name": "The game"}])
def test_a_season_needs_no_name(season):
    game = Treaty(seasons=[season])
    assert "Round 1: the Talks phase opens." in told(game, "screen")


def test_an_action_is_personal_if_it_moves_only_its_players_counters():
    gamble = act("gamble", cost={"purse": 1}, results=[adjust("purse", 3)])
    game = Treaty(**larger(actions=[gamble, gamble | act("tithe", results=[adjust("coin", 1)])]))
    assert [e["id"] for e in game.view("north", "action_type") if e["personal"]] == ["gamble"]


def test_one_of_a_counter_takes_its_singular():
    ships = {"id": "ships", "name": "Ships", "one": "Ship", "holder": "faction", "start": 1}
    game = Treaty(counters=[ships | {"tradable": True}], actions=[act(cost={"ships": 2})])
    assert game.record("action_type", "act")["cost"] == "2 Ships"
    assert game.choice("north", "act")["why_not"] == "You need 1 Ship more."
    game.send("north", "offer.make", to="south", give={"ships": 1}, want={"ships": 2})
    assert "a trade of 1 Ship for 2 Ships" in told(game, "south")


def test_a_tiny_worth_is_not_rounded_away():
    game = Treaty(counters=[{"id": "debt", "name": "Debt", "holder": "faction", "points": -0.0001}])
    assert "worth −0.0001 points" in game.record("counter_type", "debt")["terms"][-1]


def test_an_action_says_which_clocks_its_cost_and_odds_follow_unless_they_are_hidden():
    clocks = [*WRITTEN["clocks"], {"id": "plot", "name": "Plot", "segments": 4, "hidden": True}]
    actions = [act(each, roll={"plus": {"of": each}}) for each in ("unrest", "plot")]
    followed = {
        each["id"]: each["clocks"]
        for each in Treaty(clocks=clocks, actions=actions).view("north", "action_type")
    }
    assert followed == {"smear": [], "bid": [], "unrest": ["unrest"], "plot": []}


def test_paper_gives_a_need_and_a_group_once_in_any_language():
    lamp = {"id": "lamp", "name": "Lamp"}
    game = Treaty(language="en-XA", items=[lamp], actions=[act(needs={"items": ["lamp"]})])
    with InLanguage("en-XA"):
        players = text_of(rules(game)[0].sections)
        reference = text_of(CUSTOM.handouts.reference(game.table()))
    assert (players.count("Envoys"), reference.count("Lamp")) == (1, 1)
