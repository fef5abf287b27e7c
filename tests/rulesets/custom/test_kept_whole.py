"""No counter is spent twice or lost, and no secret slips, when play crosses an open order."""

import pytest

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.custom import CUSTOM
from tests.rulesets.custom.treaty import EAST, Treaty, act, adjust, larger, settings

STEAL = {"type": "steal", "counter": "coin", "by": 5}
GIFT = act(
    "gift",
    resolve="sealed",
    target="faction",
    stake="coin",
    results=[adjust("coin", {"of": "stake"}, whose="target")],
)
DOOM = {"id": "doom", "name": "Doom", "holder": "faction", "seen_by": "gms", "start": 4}


def stage(game, order):
    return game.record("order", order)["stage"]


def undo_is_refused(game, entry):
    return game.refused("gm", "entry.undo", entry=entry.id).code


@pytest.mark.parametrize("resolve", ["now", "sealed"])
def test_a_stake_that_is_stolen_is_not_also_given(resolve):
    game = Treaty(actions=[GIFT, act(resolve=resolve, target="faction", results=[STEAL])])
    game.place("south", "gift", target="north", stake=5)
    game.place("north", "act", target="south")
    game.gm("turn.publish")
    assert (game.has("north"), game.has("south")) == (13, 0)


def test_a_bid_is_cut_to_what_an_undo_leaves():
    game = Treaty().next()
    offer = game.send("north", "offer.make", to="south", give={"coin": 8}).created
    accepted = game.send("south", "offer.accept", offer=offer)
    order = game.bid("south", 13)
    game.gm("entry.undo", entry=accepted.id)
    assert game.record("order", order)["stake"] == 5


def test_an_order_lapses_when_upkeep_takes_what_it_held_and_an_offer_goes_last():
    fuel = {
        "id": "fuel",
        "name": "Fuel",
        "holder": "faction",
        "start": 6,
        "income": -5,
        "tradable": True,
    }
    game = Treaty(counters=[fuel], actions=[act(resolve="timed", minutes=90, cost={"fuel": 5})])
    order = game.place("north", "act")
    offer = game.send("north", "offer.make", to="south", give={"fuel": 1}).created
    assert (stage(game.next(2), order), bool(game.record("offer", offer))) == ("withdrawn", True)
    assert not game.next(2).record("offer", offer)


def test_a_trade_does_not_show_whether_its_maker_still_has_room():
    game = Treaty(
        counters=[
            {
                "id": "ore",
                "name": "Ore",
                "holder": "faction",
                "start": 3,
                "max": 5,
                "tradable": True,
            }
        ]
    )
    offer = game.send("north", "offer.make", to="south", want={"ore": 2}).created
    game.gm("counter.adjust", counter="ore", holder="north", by=2)
    assert game.refused("north", "offer.make", to="south", want={"ore": 1}).code == "limit"
    game.send("south", "offer.accept", offer=offer)
    assert game.ledger("north", "ore")[-2:] == [(2, "From The South"), (-2, "It stops at 5")]


def test_a_withdrawal_is_not_undone_past_the_limit():
    game = Treaty(actions=[act(resolve="sealed", limit=1)])
    withdrawn = game.send("north", "order.withdraw", order=game.place("north", "act"))
    game.place("north", "act")
    assert undo_is_refused(game, withdrawn) == "depended_on"


def test_of_two_teammates_who_change_an_order_at_once_the_later_is_told():
    game = Treaty(**larger()).next()
    order = game.bid("Ulla", 1)
    game.gm("order.rule", order=order, outcome="lost")
    game.send("Mole", "order.change", order=order, stake=2, was=0)
    assert game.refused("Ulla", "order.change", order=order, stake=3, was=0).code == "conflict"
    game.send("Ulla", "order.change", order=order, stake=3, was=1)
    assert game.record("order", order)["stake"] == 3


@pytest.mark.parametrize("resolve", ["now", "sealed"])
def test_undoing_an_order_takes_with_it_those_that_needed_it(resolve):
    game = Treaty(actions=[act("first", resolve=resolve), act(needs={"done": ["first"]})])
    done = game.send("north", "order.place", action="first")
    if resolve == "sealed":
        done = game.gm("turn.publish")
    one, two = (game.send("north", "order.place", action="act") for _ in range(2))
    game.gm("entry.undo", entry=one.id)
    assert undo_is_refused(game, done) == "depended_on"
    game.gm("entry.undo", entry=done.id, chain=True)
    assert game.record("order", two.created) is None


def test_only_its_player_changes_an_order_that_they_pay_for():
    game = Treaty(**larger(actions=[act(resolve="sealed", stake="purse")]))
    order = game.place("Mole", "act", stake=1)
    assert {game.refused("Ulla", "order.change", order=order, stake=n).code for n in (2, 99)} == {
        "forbidden"
    }


@pytest.mark.parametrize(
    ("command", "fields"), [("seat.revoke", {}), ("seat.move", {"faction": "east"})]
)
def test_a_leavers_own_orders_lapse_and_their_factions_stand(command, fields):
    game = Treaty(**larger(actions=[act(resolve="sealed", stake="purse"), GIFT]))
    own, ours = (
        game.place("Mole", "act", stake=1),
        game.place("Mole", "gift", target="south", stake=1),
    )
    game.gm(command, seat=game.seat("Mole"), **fields)
    assert (stage(game, own), stage(game, ours)) == ("withdrawn", "sealed")


def test_no_undo_makes_a_private_order_public():
    game = Treaty(actions=[act(resolve="sealed", seen_by="everyone")])
    hidden = game.gm("action.write", setup=act(resolve="sealed", seen_by="player"))
    game.place("Ulla", "act")
    assert undo_is_refused(game, hidden) == "conflict"
    published = game.gm("turn.publish")
    game.gm("action.write", setup=act(resolve="sealed", seen_by="everyone"))
    assert undo_is_refused(game, published) == "conflict"


def test_an_action_that_another_needs_is_not_undone():
    game = Treaty()
    first = game.gm("action.write", setup=act("first"))
    game.gm("action.write", setup=act(needs={"done": ["first"]}))
    assert undo_is_refused(game, first) == "conflict"


def test_a_mended_rule_overturns_no_draft_unseen():
    rule = act(
        resolve="sealed", roll={"sides": 20}, outcomes=[{"id": "yes", "at_least": 5}, {"id": "no"}]
    )
    game = Treaty(actions=[rule])
    order = game.place("Ulla", "act", faces=[20])
    game.send("gm", "action.write", setup=rule | {"roll": {"sides": 4}}, faces=[4])
    assert game.record("order_draft", order)["suggested"] == "no"
    game.gm("order.rule", order=order, outcome="no")
    assert (
        game.refused("gm", "action.write", setup=rule | {"outcomes": [{"id": "yes"}]}).field
        == "setup.outcomes"
    )


def test_what_a_teammate_has_done_counts_unless_it_is_each_players_own():
    actions = [act("ours", limit=1, per="player"), act("own", once=True, per="player")]
    actions += [act(f"after-{each}", needs={"done": [each]}) for each in ("ours", "own")]
    game = Treaty(**larger(actions=actions))
    game.place("Mole", "ours")
    game.place("Mole", "own")
    assert game.choice("Ulla", "after-ours")["why_not"] is None
    assert game.choice("Ulla", "after-own")["why_not"]
    game.gm("action.write", setup=actions[1] | {"per": "faction"})
    assert game.refused("Ulla", "order.place", action="own").code == "limit"


def test_neither_a_pool_nor_a_price_names_a_number_for_gms():
    game = Treaty(
        counters=[DOOM], actions=[act(roll={"dice": {"of": "doom"}}, cost={"coin": {"of": "doom"}})]
    )
    assert game.record("order", game.place("Ulla", "act"))["dice"] == []
    assert "Doom" not in str(game.view("screen"))
    assert [key for key, _ in game.game.scenario.warnings()] == ["actions[3].cost.coin"]


def test_a_turn_that_publishes_itself_does_not_show_whether_anyone_acted():
    def seen(acts):
        game = Treaty(**larger(auto_publish=True, actions=[act(by="ring", resolve="sealed")]))
        for _ in range(2):
            if acts:
                game.place("Mole", "act")
            game.next()
        return game.story("screen"), len(game.view("screen", "bulletin"))

    assert seen(acts=True) == seen(acts=False)


def test_a_long_chain_of_triggers_runs_to_its_end():
    def counter(number):
        steps = [
            {"at_least": n, "results": [adjust(f"c{number + n // 20}", 1)]} for n in range(1, 21)
        ]
        return {
            "id": f"c{number}",
            "name": "C",
            "holder": "faction",
            "triggers": steps * (number < 20),
        }

    written = settings(counters=[counter(each) for each in range(21)])
    game = InMemoryGame(CUSTOM, CUSTOM.scenario_type.model_validate(written))
    game.send("gm", "counter.adjust", counter="c0", holder="north", by=1)
    assert game.record("counter", "c20 north")["value"] == 1


def test_a_result_for_everyone_names_the_order_only_to_its_own_side():
    game = Treaty(actions=[act(results=[adjust("coin", 2, whose="everyone")])])
    game.place("north", "act")
    assert (game.ledger("north"), game.ledger("south")) == (
        [(2, "Act: done")],
        [(2, "An unknown hand")],
    )


def test_a_ledger_names_only_a_few_of_a_crowd_of_results_for_everyone():
    cheer = act(resolve="sealed", seen_by="everyone", results=[adjust("coin", 1, whose="everyone")])
    sides = [EAST | {"id": f"f{n}", "name": f"F{n}", "extra_seats": 1} for n in range(29)]
    game = Treaty(factions=sides, actions=[cheer])
    for side in sides:
        game.place(side["id"], "act")
    game.gm("turn.publish")
    named = {(1, f"Act, by F{n}") for n in range(25)}
    assert set(game.ledger("f28")) == {*named, (3, "Other causes"), (1, "Act: done")}
    assert game.has("f28") == 5 + 29
