"""Sealed orders, from sending them to the income that follows."""

import pytest

from tests.rulesets.custom.treaty import Treaty, act, adjust, larger


@pytest.fixture
def game():
    return Treaty().next()


def numbers(game):
    return game.record("site", "pans")["owner"], game.has("north"), game.has("south")


def test_the_higher_bid_takes_the_site_and_its_income(game):
    seen = {who: (game.view(who), game.story(who)) for who in ("south", "screen")}
    game.bid("north", 4)
    assert seen == {who: (game.view(who), game.story(who)) for who in seen}
    game.bid("south", 3)
    assert numbers(game) == (None, 8, 5)
    game.gm("turn.publish")
    assert numbers(game) == ("north", 4, 5)
    assert numbers(game.next()) == ("north", 9, 8)
    assert game.ledger("north") == [(-4, "Bid"), (3, "Income"), (2, "The Pans")]


def test_a_tie_loses(game):
    orders = game.bid("north", 3), game.bid("south", 3)
    game.gm("turn.publish")
    assert numbers(game) == (None, 8, 5)
    assert [game.record("order", each)["outcome"] for each in orders] == ["lost", "lost"]


def test_a_factions_own_bids_add_up(game):
    for who, stake in (("north", 2), ("south", 3), ("north", 2)):
        game.bid(who, stake)
    game.gm("turn.publish")
    assert numbers(game) == ("north", 4, 5)


def test_what_is_held_cannot_be_spent_twice(game):
    order = game.bid("south", 5)
    assert game.refused("south", "offer.make", to="north", give={"coin": 1}).code == "unaffordable"
    assert (
        game.refused("south", "order.place", action="bid", target="pans", stake=1).code
        == "unaffordable"
    )
    game.send("south", "order.change", order=order, stake=4)
    game.send("south", "offer.make", to="north", give={"coin": 1})
    assert game.refused("south", "order.change", order=order, stake=5).code == "unaffordable"
    game.send("south", "order.withdraw", order=order)
    assert [each["amount"] for each in game.view("south", "held")] == [1]


def test_holding_a_public_counter_moves_nothing_that_a_rival_sees():
    game = Treaty(actions=[act(resolve="sealed", cost={"standing": 1}, seen_by="everyone")])
    seen = game.view("south"), game.story("south")
    order = game.place("north", "act")
    assert (game.view("south"), game.story("south")) == seen
    game.gm("turn.publish")
    assert [each["id"] for each in game.view("south", "order")] == [order]
    (bulletin,) = game.view("screen", "bulletin")
    assert [each["name"] for each in bulletin["deeds"]] == ["Act"]
    assert [(each["faction"], each["was"], each["now"]) for each in bulletin["shifts"]] == [
        ("north", 2, 1)
    ]


def test_the_round_waits_for_the_turn_and_one_undo_goes_back_to_the_drafts(game):
    order = game.bid("north", 4)
    assert game.refused("gm", "phase.next").code == "conflict"
    game.wait(minutes=6)
    assert game.refused("north", "order.withdraw", order=order).code == "out_of_phase"
    assert game.refused("south", "order.place", action="bid", target="pans").code == "out_of_phase"
    game.gm("order.rule", order=order, text="Signed.")
    draft, entry = game.record("order_draft", order), game.gm("turn.publish")
    assert (game.view("gm", "phase")[0]["round"], *numbers(game)) == (2, "north", 9, 8)
    assert game.refused("gm", "turn.publish").code == "conflict"
    game.gm("entry.undo", entry=entry.id)
    game.wait(minutes=1)
    assert (game.view("gm", "phase")[0]["round"], *numbers(game)) == (1, None, 8, 5)
    assert game.record("order_draft", order) == draft
    assert game.view("north", "held")[0]["amount"] == 4


def test_a_turn_is_not_undone_without_the_income_that_followed(game):
    game.bid("north", 4)
    entry = game.gm("turn.publish")
    assert game.next().refused("gm", "entry.undo", entry=entry.id).code == "depended_on"
    game.gm("entry.undo", entry=entry.id, chain=True)
    assert numbers(game) == (None, 8, 5)


def test_a_turn_can_publish_itself():
    game = Treaty(auto_publish=True).next()
    game.bid("north", 4)
    game.wait(minutes=5)
    assert numbers(game) == ("north", 9, 8)


def test_an_order_locks_with_its_phase_and_waits_for_the_rounds_end():
    game = Treaty(actions=[act(resolve="sealed")])
    order = game.place("north", "act")
    assert game.next().refused("north", "order.withdraw", order=order).code == "out_of_phase"
    game.gm("order.withdraw", order=order, reason="Not allowed")
    assert game.view("north", "order")[0]["reply"] == "Not allowed"


def test_drafts_are_the_gms_alone_until_they_are_published(game):
    low, high = game.bid("north", 1), game.bid("south", 3)
    game.gm("turn.close")
    assert [game.record("order_draft", each)["suggested"] for each in (low, high)] == [
        "lost",
        "won",
    ]
    seen = game.view("north"), game.story("north")
    game.gm("order.rule", order=high, outcome="lost")
    game.gm("order.rule", order=low, outcome="won", results=[adjust("standing", 1)])
    game.gm("order.rule", order=low, text="A bribe did it.")
    assert game.refused("gm", "order.rule", order=low, text="Late.", was=1).code == "conflict"
    assert (game.view("north"), game.story("north")) == seen
    game.gm("turn.publish")
    assert (*numbers(game), game.has("north", "standing")) == ("north", 7, 5, 3)
    assert game.view("north", "order")[0]["reply"] == "A bribe did it."


def test_changing_an_order_drops_the_ruling_on_it(game):
    order = game.bid("north", 1)
    game.gm("order.rule", order=order, outcome="lost", text="Too low.")
    game.send("north", "order.change", order=order, stake=5)
    game.gm("turn.publish")
    assert numbers(game) == ("north", 3, 5)


def test_a_suggestion_follows_a_corrected_number():
    roll = {"dice": 1, "plus": {"of": "standing"}}
    outcomes = [{"id": "good", "at_least": 6}, {"id": "bad"}]
    game = Treaty(actions=[act(resolve="sealed", roll=roll, outcomes=outcomes)])
    order = game.place("north", "act", faces=[3])
    assert game.record("order_draft", order)["suggested"] == "bad"
    game.gm("counter.adjust", counter="standing", holder="north", by=1)
    assert game.record("order_draft", order)["suggested"] == "good"
    game.gm("order.rule", order=order, dice=[1])
    game.gm("turn.publish")
    assert game.record("order", order)["total"] == 4


def test_changes_are_added_up_before_they_stop_and_read_the_numbers_as_they_stood():
    up = act(
        "up",
        resolve="sealed",
        results=[adjust("standing", 5), {"type": "tick", "clock": "unrest", "by": -9}],
    )
    down = act(
        "down",
        resolve="sealed",
        results=[
            adjust("standing", -4),
            adjust("coin", {"of": "standing"}),
            {"type": "tick", "clock": "unrest", "by": 10},
        ],
    )
    game = Treaty(actions=[up, down])
    game.place("north", "up")
    game.place("north", "down")
    game.gm("turn.publish")
    assert (game.has("north", "standing"), game.has("north")) == (3, 10)
    assert game.record("clock", "unrest")["filled"] == 1


def test_thieves_share_what_there_is():
    steal = {"type": "steal", "counter": "coin", "by": 4}
    game = Treaty(**larger(actions=[act(resolve="sealed", target="faction", results=[steal])]))
    game.place("north", "act", target="south")
    game.place("east", "act", target="south")
    game.gm("turn.publish")
    assert [game.has(each) for each in ("north", "south", "east")] == [10, 1, 7]
    assert game.ledger("south") == [(-4, "An unknown hand")]


def test_a_site_that_two_take_at_once_stays_as_it_was():
    game = Treaty(actions=[act(resolve="sealed", target="site", results=[{"type": "control"}])])
    game.place("north", "act", target="pans")
    game.place("south", "act", target="pans")
    game.gm("turn.publish")
    assert numbers(game) == (None, 8, 5)


def test_orders_past_the_limit_are_refused(game, monkeypatch):
    monkeypatch.setattr("roundkeeper.common.limits.ORDERS", 2)
    game.bid("north", 1)
    game.bid("south", 1)
    assert game.refused("north", "order.place", action="bid", target="pans").code == "limit"


def test_a_faction_keeps_its_public_result_in_view_however_many_follow_it():
    game = Treaty(actions=[act("shout", resolve="sealed", seen_by="everyone")])
    first = game.place("Ulla", "shout")
    for _ in range(25):
        game.place("Remo", "shout")
    game.gm("turn.publish")
    assert first in {each["id"] for each in game.view("Ulla", "order")}


def test_the_most_stake_for_a_changed_order_is_the_most_that_is_accepted():
    game = Treaty(actions=[act("wager", stake="coin", cost={"coin": 2}, resolve="sealed")])
    most = game.choice("north", "wager")["most_stake"]
    order = game.place("north", "wager", stake=most - 1)
    assert game.choice("north", "wager", order=order)["most_stake"] == most
    assert game.refused("north", "order.change", order=order, stake=most + 1).code == "unaffordable"
    game.send("north", "order.change", order=order, stake=most)
