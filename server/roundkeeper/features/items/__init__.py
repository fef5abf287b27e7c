"""Items, each held by one player."""

from collections import Counter
from collections.abc import Iterator

from roundkeeper.common import limits
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.seats.belongings import known_as
from roundkeeper.features.seats.places import PART_GIVEN, Seat
from roundkeeper.features.seats.roster import ImportRoster
from roundkeeper.i18n import tr, trc
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.effects import describe_effects
from roundkeeper.kernel.feature import SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.handouts import (
    HANDOUTS,
    Blank,
    Handouts,
    Para,
    Section,
    grid,
    one_phrase,
    para,
    section,
)
from roundkeeper.reports.past import Past

from .holding import HeldItem, ItemType, make_item, setup_of, whereabouts
from .keys import ItemKeys


def _set_up(table: Table) -> None:
    for order, setup in enumerate(ItemKeys.of(table).item_setups):
        words = describe_effects(table, setup.results, secrets=True)
        table.put(ItemType.copied_from(setup, audience=GMS, order=order, words=words))


def _deal(table: Table, seat: Seat, part: PartSetup) -> None:
    """Many players can have one part, but only the first of them gets a unique item."""
    used = Counter[str]()
    for each in part.used:
        used[each.item] += each.times
    for setup in (setup_of(table, name) for name in part.items):
        if not table.find(HeldItem, setup.id):
            item = make_item(table, seat, setup)
            if item.uses and (spent := min(item.uses, used[setup.id])):
                used[setup.id] -= spent
                table.change(item, uses=item.uses - spent)


def _who_holds_what(table: Table) -> Iterator[Section]:
    rows = [
        (
            Para(lead=kind.name),
            holder or tr("Nobody"),
            "" if uses is None else Blank(now=str(uses)),
            Blank(),
        )
        for kind, holder, uses in whereabouts(table)
    ]
    columns = {tr("Item"): 3.0, tr("Held by"): 3, tr("Uses left"): 1.2, tr("Passed to"): 3.5}
    yield section(tr("Who holds what"), [grid(columns, rows)] if rows else [], wide=True)


def _what_they_do(table: Table) -> Iterator[Section]:
    kinds = (each for each in table.open(ItemType) if each.text or each.words)
    yield section(
        tr("Items"),
        (para(k.name, k.text, one_phrase(trc("an item", "Used"), k.words)) for k in kinds),
    )


def _beats(past: Past) -> Iterator[Beat]:
    for step in past.steps(HeldItem):
        if step.before and step.after and step.within.entry.type != ImportRoster.type:
            old, new = (past.get(Seat, each.seat) for each in (step.before, step.after))
            passed = tr(
                "It passed from {giver} to {taker}.", giver=known_as(old), taker=known_as(new)
            )
            text = tr("{name} used it.", name=known_as(new)) if old == new else passed
            yield Beat(step, tr("Item"), step.after.name, text, new.faction, weight=1)


def _carry(table: Table, episode: Episode) -> None:
    """What a player who has left was holding stays with their character, if that stays."""
    for spare in episode.spares.values():
        spare.update(items=[], used=[])
    taken = set()
    for item in table.open(HeldItem):
        character = table.get(Seat, item.seat).part or ""
        part = episode.parts.get(item.seat) or episode.spares.get(character)
        if part and len(part["items"]) < limits.ITEMS_HELD:
            part["items"].append(item.item_type)
            taken.add(item.id)
            if spent := (setup_of(table, item.item_type).uses_at_first or 0) - (item.uses or 0):
                part["used"].append({"item": item.item_type, "times": spent})
    # Only a unique item has its type as its id.
    for shared in episode.shared_parts():
        shared["items"] = [name for name in shared["items"] if name not in taken]
        shared["used"] = [each for each in shared["used"] if each["item"] not in taken]


ITEMS = Feature(
    __name__,
    hooks=[
        SET_UP(_set_up, Order.DERIVED),
        PART_GIVEN(_deal),
        HANDOUTS(Handouts(ledger=_who_holds_what, reference=_what_they_do)),
        CHRONICLES(Chronicle(beats=_beats)),
        NEXT_EPISODE(_carry),
    ],
)
