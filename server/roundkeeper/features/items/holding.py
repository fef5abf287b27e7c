"""Items in players’ hands: given, shown and used."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id
from roundkeeper.features.meetings import require_meeting
from roundkeeper.features.seats.belongings import (
    OfPart,
    PlayerEffect,
    held_by,
    in_full,
    known_as,
    player_named,
)
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import for_seat, joined
from roundkeeper.kernel.commands import GM, PLAYER_OR_GM, Command, require_as_seen
from roundkeeper.kernel.effects import Cause, apply_effects
from roundkeeper.kernel.records import Notice, Record
from roundkeeper.kernel.table import Table

from .keys import ItemKeys, ItemSetup


class ItemType(Record):
    """One of the scenario's items, for GMs to hand out. `words` say what using it does."""

    kind = "item_type"
    no_such = marked("There is no such item.")

    order: int
    name: str
    text: str
    unique: bool
    words: tuple[str, ...]


class HeldItem(OfPart):
    """An item that a `seat` holds. A unique one has its `item_type` as its id.

    `uses` counts those that are left, and is null if it has none to begin with.
    """

    kind = "held_item"
    no_such = marked("There is no such item.")

    at: int
    item_type: str
    name: str
    text: str
    uses: int | None


class ShownItem(Notice):
    """An item as it was when it was shown to a `seat`, `by` its holder."""

    kind = "shown_item"

    at: int
    seat: str
    by: str
    name: str
    text: str
    uses: int | None


def setup_of(table: Table, item_type: str) -> ItemSetup:
    return next(each for each in ItemKeys.of(table).item_setups if each.id == item_type)


def whereabouts(table: Table) -> Iterator[tuple[ItemType, str, int | None]]:
    """Each held item with its holder and its uses left. A kind that nobody has comes once."""
    held = defaultdict(list)
    for item in table.open(HeldItem):
        held[item.item_type].append((in_full(table.get(Seat, item.seat)), item.uses))
    for kind in table.open(ItemType):
        for holder, uses in held[kind.id] or [("", setup_of(table, kind.id).uses_at_first)]:
            yield kind, holder, uses


def make_item(table: Table, seat: Seat, setup: ItemSetup) -> HeldItem:
    return table.new(
        HeldItem,
        for_seat(seat.id),
        id=setup.id if setup.unique else None,
        seat=seat.id,
        item_type=setup.id,
        name=setup.name,
        text=setup.text,
        uses=setup.uses_at_first,
    )


def _has_room(table: Table, seat: Seat) -> bool:
    return len(held_by(table, HeldItem, seat.id)) < limits.ITEMS_HELD


def _holder(table: Table, item: HeldItem) -> str:
    return known_as(table.get(Seat, item.seat))


def _grant(table: Table, seat: Seat, item_type: str) -> bool:
    """A unique item leaves whoever had it. False if they have it already, or have no room."""
    setup = setup_of(table, item_type)
    item = table.find(HeldItem, setup.id)
    if (item and item.seat == seat.id) or not _has_room(table, seat):
        return False
    if item:
        _take(table, item)
        table.put(item.moved_to(seat.id).but(at=table.now))
    else:
        make_item(table, seat, setup)
    table.say(for_seat(seat.id), tr("{name} gets {item}.", name=known_as(seat), item=setup.name))
    return True


def _take(table: Table, item: HeldItem) -> None:
    table.remove(item)
    table.say(item.audience, tr("{name} loses {item}.", name=_holder(table, item), item=item.name))


class _ItemEffect(PlayerEffect):
    item: Id

    def name(self, table: Table) -> str:
        """From the scenario, since items are described while they are still being set up."""
        setups = ItemKeys.of(table).item_setups
        return next((each.name for each in setups if each.id == self.item), "")


class GiveItemEffect(_ItemEffect):
    """Of several players, only the first gets a unique item."""

    type: Literal["give_item"] = "give_item"

    def apply(self, table: Table, cause: Cause) -> None:
        unique = table.known(ItemType, self.item).unique
        for seat in self.players(table, cause)[: 1 if unique else None]:
            _grant(table, seat, self.item)

    def words(self, table: Table) -> str:
        return tr("gets {item}", item=self.name(table))


class TakeItemEffect(_ItemEffect):
    type: Literal["take_item"] = "take_item"

    def apply(self, table: Table, cause: Cause) -> None:
        held = {item.seat: item for item in table.open(HeldItem) if item.item_type == self.item}
        for seat in self.players(table, cause):
            if seat.id in held:
                _take(table, held[seat.id])

    def words(self, table: Table) -> str:
        return tr("loses {item}", item=self.name(table))


class _OnItem(Command):
    senders = PLAYER_OR_GM
    replaceable = True

    item: Id


def _other_player(table: Table, item: HeldItem, seat: str) -> Seat:
    other = player_named(table, seat)
    if other.id == item.seat:
        raise Refusal("conflict", tr("{name} has it already.", name=known_as(other)))
    return other


class GiveItem(_OnItem):
    """Hands a held item `to` another seat. Refused if it has left the seat where it `was`."""

    type = "item.give"

    to: Id
    was: Id | None = None

    def apply(self, table: Table) -> None:
        item = table.named(HeldItem, self.item)
        require_as_seen(self.was, item.seat, tr("who holds {item}", item=item.name))
        other = _other_player(table, item, self.to)
        require_meeting(table, seat=other.id)
        if not _has_room(table, other):
            raise Refusal(
                "limit", tr("A player holds {most} items at most.", most=limits.ITEMS_HELD)
            )
        both = joined(item.audience, for_seat(other.id))
        table.say(
            both,
            tr(
                "{giver} gives {taker}: {item}.",
                giver=_holder(table, item),
                taker=known_as(other),
                item=item.name,
            ),
        )
        table.put(item.moved_to(other.id).but(at=table.now))


class ShowItem(_OnItem):
    """Lets the seat `to` read a held item, without giving it."""

    type = "item.show"

    to: Id

    def apply(self, table: Table) -> Record:
        item = table.named(HeldItem, self.item)
        other, by = _other_player(table, item, self.to), _holder(table, item)
        table.say(
            joined(item.audience, for_seat(other.id)),
            tr("{holder} shows {other}: {item}.", holder=by, other=known_as(other), item=item.name),
        )
        seen = item.model_dump(include={"name", "text", "uses"})
        return table.new(ShownItem, for_seat(other.id), seat=other.id, by=by, **seen)


class UseItem(_OnItem):
    """Spends one of a held item's uses, with its results. Refused if those left are not what it
    `was`."""

    type = "item.use"
    blind = True

    was: Count | None = None

    def apply(self, table: Table) -> None:
        item = table.named(HeldItem, self.item)
        if item.uses is None:
            raise Refusal(
                "conflict", tr("{item} is not something that can be used.", item=item.name)
            )
        if not item.uses:
            raise Refusal("conflict", tr("{item} is used up.", item=item.name))
        require_as_seen(self.was, item.uses, item.name)
        table.change(item, uses=item.uses - 1)
        table.say(
            item.audience, tr("{name} uses {item}.", name=_holder(table, item), item=item.name)
        )
        cause = Cause(tr("an unknown hand"), table.get(Seat, item.seat).faction, seat=item.seat)
        apply_effects(table, setup_of(table, item.item_type).results, cause)


class TakeItem(_OnItem):
    """Takes a held item out of play."""

    type = "item.take"
    senders = GM

    def apply(self, table: Table) -> None:
        _take(table, table.named(HeldItem, self.item))


class GrantItem(Command):
    """Gives the seat `to` one of the scenario's items. A unique one leaves whoever had it."""

    type = "item.grant"
    replaceable = True

    item_type: Id
    to: Id

    def apply(self, table: Table) -> None:
        seat, item_type = player_named(table, self.to), table.named(ItemType, self.item_type)
        if not _grant(table, seat, item_type.id):
            raise Refusal(
                "conflict",
                tr("{name} has that already, or has no room for it.", name=known_as(seat)),
            )
