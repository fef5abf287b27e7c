"""Takes back what can no longer be kept: a hold on more than there is, or a leaver's own deals."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr

from .assists import drop_assist
from .commitments import Held, held_by, holds_moved
from .counters import Counter
from .keys import counter_setup
from .offers import Offer
from .orders import Assist, Order
from .placing import withdraw
from .rulebook import action_of

Holding = Order | Assist | Offer


def cover_holds(table: kit.Table) -> None:
    """A theft, upkeep, a correction or an undo can leave less than is held.

    Stakes are cut first. What others can see goes last, so that its going tells them of no order.
    """
    moved = holds_moved(table)
    for name in sorted({*moved, *(new.id for _, new in table.versions(Counter) if new)}):
        counter, held = table.find(Counter, name), table.find(Held, name)
        if counter and (held.amount if held else 0) + moved[name] > counter.spendable:
            _cover(table, counter)


def _cover(table: kit.Table, counter: Counter) -> None:
    every: list[Holding] = [*table.open(Order), *table.open(Assist), *table.open(Offer)]
    holding = sorted((e for e in every if counter.id in held_by(table, e)), key=_place_of)
    over = sum(held_by(table, each)[counter.id] for each in holding) - counter.spendable
    name = counter_setup(table, counter.counter).name
    for order in (each for each in holding if isinstance(each, Order)):
        is_staked = action_of(table, order.action).stake == counter.counter
        if is_staked and (cut := min(over, order.stake)) > 0:
            paid = order.paid | {counter.counter: order.paid[counter.counter] - cut}
            table.change(order, stake=order.stake - cut, paid={n: paid[n] for n in paid if paid[n]})
            table.say(
                order.told_to,
                tr(
                    "The stake on {order} falls by {amount}: there is too little {counter} left.",
                    order=order.quoted,
                    amount=cut,
                    counter=name,
                ),
            )
            over -= cut
    for each in holding:
        if over > 0 and (amount := held_by(table, table.at_ref(each.ref)).get(counter.id)):
            over -= amount
            _take_back(
                table, each, tr("It lapsed: there is too little {counter} left.", counter=name)
            )


def _place_of(each: Holding) -> tuple[object, ...]:
    """By what it says, and never by when it came."""
    if isinstance(each, Order):
        return 2 * each.is_public, each.action, each.seat, each.target or "", each.stake, each.text
    return (1, each.faction, each.what) if isinstance(each, Assist) else (3, each.to, each.terms)


def _take_back(table: kit.Table, each: Holding, why: str) -> None:
    if isinstance(each, Order):
        withdraw(table, table.get(Order, each.id), tr("{order} lapses.", order=each.quoted), why)
    elif isinstance(each, Assist):
        drop_assist(table, each, each.called_off)
    else:
        table.remove(each)
        table.say(each.audience, tr("No longer on offer: {terms}.", terms=each.terms))


def follow_leavers(table: kit.Table) -> None:
    """An order that was simply their faction's stands, so that a team loses no turn by it."""
    for old, new in table.versions(kit.Seat):
        if old and new and old.is_open and (not new.is_open or old.faction != new.faction):
            for each in [*_own(table, new)]:
                _take_back(table, each, tr("It lapsed: its player has left."))


def _own(table: kit.Table, seat: kit.Seat) -> Iterator[Holding]:
    for order in (each for each in table.open(Order) if each.seat == seat.id):
        if order.private or any(counter_setup(table, n).holder == "player" for n in order.paid):
            yield order
    if not seat.is_open:
        yield from (each for each in table.open(Offer) if seat.id in (each.seat, each.to_seat))
