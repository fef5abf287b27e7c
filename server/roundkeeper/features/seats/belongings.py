"""What goes with a player’s part, and effects that fall on players one by one."""

from collections.abc import Callable, Mapping
from typing import Self, TypeVar

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Name
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import for_seat
from roundkeeper.kernel.effects import Cause, Effect, Wording
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .places import Seat


class OfPart(Record):
    """Something of one player's, which only they and the GMs see.

    It stays when their seat is handed on, and follows their part to another seat.
    """

    seat: str

    def moved_to(self, seat: str) -> Self:
        return self.but(seat=seat, audience=for_seat(seat))


P = TypeVar("P", bound=OfPart)


def held_by(table: Table, kind: type[P], seat: str) -> list[P]:
    return [record for record in table.open(kind) if record.seat == seat]


PARTS_MOVED = Hook[Callable[[Table, Mapping[str, str | None]], None]]()
"""Told, by seat, where its part has gone. With None, nobody has it now."""


def follow_parts(table: Table, new_seats: Mapping[str, str | None]) -> None:
    for moved in PARTS_MOVED.of(table):
        moved(table, new_seats)
    for kind in table.game.state.kinds.values():
        for record in table.open(kind) if issubclass(kind, OfPart) else ():
            if seat := new_seats.get(record.seat, record.seat):
                table.put(record.moved_to(seat))
            else:
                table.remove(record)


def is_in_the_game(seat: Seat) -> bool:
    return seat.role == "player" and seat.status in ("playing", "watching")


def player_named(table: Table, seat_id: str) -> Seat:
    """A player of any faction, since the cast list gives their ids to everyone."""
    seat = table.find(Seat, seat_id)
    if seat is None or not is_in_the_game(seat):
        raise Refusal("not_found", tr("There is no such player in the game."))
    return seat


def known_as(seat: Seat) -> str:
    """As other factions know a player: by their character."""
    return seat.part or seat.name


def in_full(seat: Seat) -> str:
    """The character and the player, which tells apart those who have the same part."""
    return seat.name if seat.part in (None, seat.name) else f"{seat.part} ({seat.name})"


class PlayerEffect(Effect):
    """Falls on whoever has the `part`. With none, on the player who brought it about, or else on
    the players of the faction that did, or else on every player."""

    part: Name | None = None

    def players(self, table: Table, cause: Cause) -> list[Seat]:
        if cause.seat and not self.part:
            return [*filter(is_in_the_game, [table.get(Seat, cause.seat)])]
        seats = filter(is_in_the_game, table.open(Seat))
        if self.part:
            return [seat for seat in seats if seat.part == self.part]
        return [seat for seat in seats if cause.faction in (None, seat.faction)]

    def describe(self, table: Table, wording: Wording) -> str:
        if not wording.secrets:
            return tr("something personal")
        effect = self.words(table)
        return tr("{effect}, for {part}", effect=effect, part=self.part) if self.part else effect

    def words(self, table: Table) -> str:
        """For GMs alone."""
        raise NotImplementedError
