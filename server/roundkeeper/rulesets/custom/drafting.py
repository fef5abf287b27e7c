"""Keeps each open order's draft true: its dice, its total and its suggested outcome."""

import collections
from collections import defaultdict
from collections.abc import Iterable, Sequence

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr

from .choices import pool_and_bonus
from .counters import Counter
from .orders import Assist, Draft, Order, Turn, assists_of, open_phase, sealed_orders
from .rulebook import ActionRule, action_of
from .setups import LOST, WON


def _pool_and_bonus(table: kit.Table, order: Order) -> tuple[int, int]:
    given = sum(each.given for each in assists_of(table, order))
    return pool_and_bonus(table, action_of(table, order.action), order.party, order.stake, given)


def roll_for(table: kit.Table, order: Order, real: Sequence[int] | None = None) -> None:
    """Rolls the dice that its draft lacks, or takes real ones in place of them all."""
    draft, roll = table.get(Draft, order.id), action_of(table, order.action).roll
    if roll is None:
        if real:
            raise kit.Refusal(
                "malformed", tr("“{action}” has no roll.", action=order.name), field="dice"
            )
        return
    pool = _pool_and_bonus(table, order)[0]
    # A GM may have changed the kind of die since.
    kept = draft.dice if real is None and order.sides == roll.sides else ()
    if real is not None or len(kept) < pool:
        table.change(order, sides=roll.sides)
        table.change(draft, dice=(*kept, *table.roll(pool - len(kept), real, roll.sides)))


def suggest(table: kit.Table, orders: Iterable[Order], *, contests: bool = True) -> None:
    """With `contests`, any contest of these orders is compared, so all of its orders are given."""
    rivals = defaultdict(list)
    for order in orders:
        action, draft = action_of(table, order.action), table.get(Draft, order.id)
        pool, bonus = _pool_and_bonus(table, order)
        total = bonus + (action.roll.reading(draft.dice[:pool]) if action.roll else 0)
        suggested = None if action.contest or action.gm_chooses else action.outcome_at(total)
        stands = {"pool": pool, "bonus": bonus, "total": total, "score": None}
        table.put(draft.model_copy(update=stands | {"suggested": suggested}))
        if action.contest and contests:
            rivals[order.action, order.target].append(order)
    for contest in rivals.values():
        _compare(table, contest)


def _compare(table: kit.Table, orders: Sequence[Order]) -> None:
    scores = collections.Counter[str]()
    for order in orders:
        scores[order.faction] += order.stake + table.get(Draft, order.id).total
    (leader, best), *rest = scores.most_common(2)
    winner = None if rest and rest[0][1] == best else leader
    for order in orders:
        stands = {
            "score": scores[order.faction],
            "suggested": WON if order.faction == winner else LOST,
        }
        table.put(table.get(Draft, order.id).model_copy(update=stands))


def refresh_drafts(table: kit.Table) -> None:
    """Contests are compared only once their orders are locked.

    Until then each new bid would cost as much as there are bids.
    """
    if table.touched(kit.Phase, Turn) or table.undoes:
        phase = open_phase(table)
        for order in sealed_orders(table):
            table.put(order.model_copy(update={"locked": order.phase != phase}))
    touched = [order for pair in table.versions(Order) for order in pair if order]
    ids = {each.id for pair in table.versions(Draft) for each in pair if each}
    ids |= {each.order for pair in table.versions(Assist) for each in pair if each}
    touched += filter(None, (table.find(Order, each) for each in ids))
    if table.touched(ActionRule) or _a_roll_reads_what_moved(table):
        touched += table.open(Order)
    locked = {(each.action, each.target) for each in touched if each.locked}
    stale = filter(None, (table.find(Order, each) for each in sorted({o.id for o in touched})))
    suggest(table, (each for each in stale if each.is_open), contests=False)
    if locked:
        suggest(
            table, (o for o in sealed_orders(table) if o.locked and (o.action, o.target) in locked)
        )


def _a_roll_reads_what_moved(table: kit.Table) -> bool:
    moved = {new.counter for _, new in table.versions(Counter) if new}
    moved |= {new.id for _, new in table.versions(kit.Clock) if new}
    return bool(moved) and not moved.isdisjoint(table.game.state.derived(_read, ActionRule))


def _read(state: kit.State) -> set[str]:
    return {source for rule in state.open(ActionRule) for source in rule.setup.roll_reads}
