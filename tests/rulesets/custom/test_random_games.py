"""Random games of random definitions."""

import random
from collections import Counter, defaultdict
from functools import partial

import pytest

from roundkeeper.kernel.entries import Entry
from roundkeeper.kit.testing import PropertyError, check_random_games
from roundkeeper.kit.testing.game import answer
from roundkeeper.rulesets.custom import commitments, drafting, resolving
from roundkeeper.rulesets.custom.keys import Keys
from roundkeeper.rulesets.custom.rulebook import ActionRule
from tests.rulesets.custom.random_play import CustomPlayer, random_game
from tests.support.coverage import own_part_of, play_until_covered


def every(game, kind):
    return game.state.every(game.state.kinds[kind])


def invariants(game, entry):
    """What is kept up a difference at a time is worked out here from nothing."""
    keys, orders = Keys.of(game.game), every(game, "order")
    held, open_orders = Counter(), [each for each in orders if each.is_open]
    for faction, seat, goods in (
        *((each.faction, each.seat, each.paid) for each in open_orders),
        *((each.helper, None, each.cost) for each in every(game, "assist") if each.given),
        *((each.faction, each.seat, each.give) for each in every(game, "offer")),
    ):
        for name, amount in goods.items():
            held[f"{name} {faction if keys.counter(name).holder == 'faction' else seat}"] += amount
    assert {each.id: each.amount for each in every(game, "held")} == held

    table = game.table()
    counted = [each for each in orders if each.stage != "withdrawn"]
    used = Counter((o.action, user, o.round) for o in counted for user in (o.faction, o.seat))
    assert {each: commitments.uses(table, *each) for each in used} == used

    moved = defaultdict(int)
    for each in every(game, "ledger_entry"):
        moved[each.counter, each.holder] += sum(reason.by for reason in each.reasons)
    for each in every(game, "counter"):
        assert held[each.id] <= each.value - each.min
        assert each.value == keys.counter(each.counter).start + moved[each.counter, each.holder]

    assert {each.id for each in every(game, "order_draft")} == {each.id for each in open_orders}
    drafting.suggest(table, open_orders, contests=False)
    drafting.suggest(table, [each for each in open_orders if each.locked])
    assert not list(table.changes())


def is_sealed_from_them(attempt):
    """By the rules, whatever audience the order has been given."""
    game, entry = attempt.game, attempt.entry
    if entry.type not in ("order.place", "order.change", "order.withdraw", "order.rule"):
        return False
    made = next((c.after for c in entry.changes if c.ref == ("order", entry.created)), None)
    order = made or game.record("order", attempt.fields.get("order"))
    sides = {game.actor(seat).faction for seat in attempt.outsiders}
    return (
        bool(order)
        and order["stage"] == "sealed"
        and not sides & {order["faction"], *order["asked"]}
    )


def is_unseen(attempt):
    return is_sealed_from_them(attempt) or attempt.unseen


def play(seed, moves=240):
    discreet = seed % 2 == 1
    return check_random_games(
        partial(random_game, discreet=discreet),
        seeds=[seed],
        moves=moves,
        player=CustomPlayer,
        invariants=invariants,
        is_secret=is_unseen if discreet else is_sealed_from_them,
    )[0]


def test_random_definitions_keep_every_property():
    play_until_covered(play, own_part_of(random_game(0)), secrets=4)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(100, 124))
def test_more_random_definitions(seed):
    assert play(seed, moves=450).entries


def test_a_hold_that_rivals_could_see_is_caught(monkeypatch):
    monkeypatch.setattr(commitments, "own_audience", lambda setup, holder: ("all", "gm"))
    with pytest.raises(PropertyError) as raised:
        [play(seed, moves=30) for seed in range(4)]
    assert raised.value.broken == "secrecy"


def outcomes_of_a_turn(seed, shuffles=2):
    """The same sealed orders, with the same dice, are sent in several orders and published."""
    start = random_game(seed, resolves=["sealed"])
    start.send("gm", "phase.next")
    game, sent = start.twin(), []
    player = CustomPlayer(game, seed)
    for _ in range(40):
        action = game.state.get(ActionRule, player.one("action_rule")).setup
        fields = player.terms(action) | {
            "action": action.id,
            "seat": player.one("seat", role="player"),
        }
        if isinstance(entry := answer(game.send, "gm", "order.place", **fields), Entry):
            sent.append(fields | {"dice": list(entry.dice)})
    assert len(sent) > 5
    for number in range(shuffles + 1):
        game = start.twin()
        for fields in random.Random(number).sample(sent, len(sent)):
            game.send("gm", "order.place", **fields)
        lines = game.send("gm", "turn.publish").lines
        kinds = ("counter", "site", "clock", "ledger_entry", "player_group")
        items = sorted((each.item_type, each.seat) for each in every(game, "held_item"))
        yield lines, items, {each.ref: each for kind in kinds for each in every(game, kind)}


@pytest.mark.parametrize("seed", range(8))
def test_shuffling_a_turns_orders_changes_nothing(seed):
    first, *others = outcomes_of_a_turn(seed)
    assert all(each == first for each in others)


def test_the_numbers_do_not_rest_on_the_order_of_resolving(monkeypatch):
    """With the sorting taken away, only items and groups could come out differently."""
    monkeypatch.setattr(resolving, "_place_of", lambda table, order: 0)
    for seed in range(4):
        numbers = [
            {ref: each for ref, each in records.items() if ref[0] != "player_group"}
            for _, _, records in outcomes_of_a_turn(seed, shuffles=1)
        ]
        assert numbers[0] == numbers[1]
