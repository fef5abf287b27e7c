"""What orders and offers add up to: what is held, and how often each action has been used.

These follow from the difference that a command makes to those records, so an undo needs no rule of
its own, and no command reads every order.
"""

import collections
from collections.abc import Iterator, Mapping

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr

from .counters import counter_id, counter_of, is_for_gms, own_audience
from .keys import Keys, counter_setup
from .offers import Offer
from .orders import Assist, Order
from .parties import Party
from .wording import goods_in_words

TAKEN, DONE = "taken", "done"


class Held(kit.Record):
    """How much of a holder's `counter` is set aside for orders and offers. Its id is that one's.

    It is a record apart, so that a public counter gives no sealed order away.
    """

    kind = "held"
    reversible = False

    counter: str
    holder: str
    amount: int


class Uses(kit.Record):
    """A count of one user's orders of one action. It is sent to nobody."""

    kind = "action_uses"
    reversible = False

    audience: kit.Audience = kit.SEALED
    count: int


class Unlock(kit.Record):
    """Made as a user first has an action done, with the id of that count. It is sent to nobody.

    Each order that needs the action adds to `needed`, so the first is not undone without them.
    """

    kind = "unlock"

    audience: kit.Audience = kit.SEALED
    needed: kit.Tally = 0


def uses_id(action: str, user: str, when: int | str) -> str:
    """`when` is a round, `DONE`, or `TAKEN` for those that are done or still open."""
    return f"{action} {user} {when}"


def uses(table: kit.Table, action: str, user: str, when: int | str) -> int:
    counted = table.find(Uses, uses_id(action, user, when))
    return counted.count if counted else 0


def free(table: kit.Table, counter: str, party: Party) -> int:
    """How much of it the party can spend, before this command's own holds and releases."""
    if (own := counter_of(table, counter, party)) is None:
        return 0
    held = table.find(Held, own.id)
    return max(0, own.spendable - (held.amount if held else 0))


def shortage(
    table: kit.Table, party: Party, wanted: Mapping[str, int], released: Mapping[str, int] = {}
) -> kit.Refusal | None:
    """`released` is what the same command gives back."""
    short = {
        name: lacking
        for name, amount in wanted.items()
        if (lacking := amount - released.get(name, 0) - free(table, name, party)) > 0
    }
    if not short:
        return None
    if is_for_gms(table, *short):
        return kit.Refusal("unaffordable", tr("You cannot afford that."))
    counters = filter(None, (counter_of(table, name, party) for name in short))
    held = {h.counter: h.amount for each in counters if (h := table.find(Held, each.id))}
    keys = Keys.of(table)
    words = [tr("You need {goods} more.", goods=goods_in_words(keys, short))]
    if held:
        words.append(tr("{goods} is held for orders and offers.", goods=goods_in_words(keys, held)))
    return kit.Refusal("unaffordable", " ".join(words))


def _versions(table: kit.Table) -> Iterator[tuple[int, kit.Record | None]]:
    for versions in (*table.versions(Order), *table.versions(Assist), *table.versions(Offer)):
        yield from zip((-1, 1), versions, strict=True)


def holds_moved(table: kit.Table) -> collections.Counter[str]:
    """By a counter's id, how much more of it this command has held so far."""
    holds = collections.Counter[str]()
    for sign, record in _versions(table):
        for name, amount in held_by(table, record).items():
            holds[name] += sign * amount
    return holds


def follow_orders(table: kit.Table) -> None:
    for name, by in holds_moved(table).items():
        old, (counter, holder) = table.find(Held, name), name.split(" ", 1)
        if amount := by + (old.amount if old else 0):
            seen_by = own_audience(counter_setup(table, counter), holder)
            table.new(Held, seen_by, id=name, counter=counter, holder=holder, amount=amount)
        elif old:
            table.remove(old)
    counts = collections.Counter[str]()
    for sign, record in _versions(table):
        counts.update(dict.fromkeys(_counts(record), sign))
    for name, by in counts.items():
        if by:
            earlier = table.find(Uses, name)
            table.put(Uses(id=name, count=by + (earlier.count if earlier else 0)))
            if name.endswith(f" {DONE}") and not (earlier and earlier.count):
                table.put(Unlock(id=name))


def held_by(table: kit.Table, record: kit.Record | None) -> dict[str, int]:
    """By a counter's id."""
    party, goods = _holds(record)
    return {counter_id(n, party.holder(counter_setup(table, n))): goods[n] for n in goods}


def _holds(record: kit.Record | None) -> tuple[Party, Mapping[str, int]]:
    match record:
        case Order(is_open=True):
            return record.party, record.paid
        case Assist(given=True):
            return Party(record.helper), record.cost
        case Offer():
            return record.maker, record.give
    return Party(), {}


def _counts(order: kit.Record | None) -> Iterator[str]:
    """For its faction and its player both, since a GM may change whose limit it is."""
    if not isinstance(order, Order) or order.stage == "withdrawn":
        return
    for user in (order.faction, order.seat):
        yield uses_id(order.action, user, order.round)
        if order.is_open or order.done:
            yield uses_id(order.action, user, TAKEN)
        if order.done and not (order.private and user == order.faction):
            yield uses_id(order.action, user, DONE)
