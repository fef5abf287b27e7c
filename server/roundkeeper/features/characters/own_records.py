"""For games in which each player has a character of their own, which goes with their seat."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.factions.activity import note_move
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE, GMS, SCREENS_KEY, Audience, for_factions, joined
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table

from .sheets import Sheet


class OfSeat(Record):
    """A record of one player's character, which their faction and the GMs see too."""

    seat: str
    faction: str


R = TypeVar("R", bound=OfSeat)

BIG_ROOM = 40
"""Players. With more, sending each one's roll to every phone would swamp the Wi-Fi."""


def seen_by(seat: Seat) -> Audience:
    """The audience of a character’s records."""
    return for_factions(seat.faction or "")


def is_big_room(table: Table) -> bool:
    """Whether the game has seats for more than 40 players."""
    return table.game.state.derived(_players, Seat) > BIG_ROOM


def _players(state: State) -> int:
    return sum(seat.role == "player" for seat in state.open(Seat))


def in_the_open(table: Table, concerned: Audience) -> Audience:
    """The audience of an open roll: everyone or, in a big room, those concerned and the screens."""
    return joined(concerned, [SCREENS_KEY]) if is_big_room(table) else EVERYONE


def acting_seat(table: Table, named: str | None) -> Seat:
    """A player's own seat, or the one for which a GM is acting."""
    if not table.actor.is_gm:
        if named not in (None, table.actor.id):
            raise Refusal("forbidden", tr("You can only act for your own character."))
        return table.get(Seat, table.actor.id)
    if named is None:
        raise Refusal("malformed", tr("Say which “seat” this is for."), field="seat")
    seat = table.named(Seat, named)
    if seat.faction is None or seat.status in ("waiting", "revoked"):
        raise Refusal(
            "conflict", tr("{name} is not playing, and so has no character.", name=seat.name)
        )
    note_move(table, seat.faction, table.actor.name)
    return seat


def require_own_seat(table: Table, seat: str) -> None:
    """Refuses any other player."""
    if not table.actor.is_gm and table.actor.id != seat:
        raise Refusal("forbidden", tr("That is up to another player."))


def new_for(table: Table, kind: type[R], seat: Seat, **fields: object) -> R:
    """Puts down a record that goes with this seat."""
    return table.new(kind, seen_by(seat), **{"seat": seat.id, "faction": seat.faction} | fields)


def of_seat(table: Table, kind: type[R], seat: str) -> list[R]:
    return [record for record in table.open(kind) if record.seat == seat]


def has_left(table: Table, seat: str | None) -> bool:
    """Whether the seat is revoked. Someone who only watches may play again."""
    return seat is not None and not table.get(Seat, seat).is_open


def seats_may_have_changed(table: Table) -> bool:
    """True after an undo too, which can bring back a record from before a move."""
    return table.touched(Seat) or bool(table.undoes)


def follow_seats(table: Table, *kinds: type[OfSeat]) -> None:
    """For a ruleset's `follow_up`: a player who is moved takes their character along."""
    if not seats_may_have_changed(table):
        return
    for record in (record for kind in kinds for record in table.open(kind)):
        seat = table.get(Seat, record.seat)
        # An undo can bring back the audience of before a move, and leave the faction as it is.
        screens = {SCREENS_KEY}.intersection(record.audience)
        seen = EVERYONE if record.audience == EVERYONE else joined(seen_by(seat), screens)
        if (record.faction, record.audience) != (seat.faction, seen):
            table.change(record, faction=seat.faction, audience=seen)


def places(table: Table, made: Callable[[Seat], tuple[str, str] | None]) -> Iterator[Sheet]:
    """For `Sheets.every`. `made` gives the name of a seat's character and a line about them."""
    for seat in table.open(Seat):
        if seat.faction and not seat.is_request:
            name, about = (character := made(seat)) or (seat.name, "")
            yield Sheet(seat.id, name, about, seat.faction, seen_by(seat), bool(character))
    for seat in table.game.state.every(Seat):
        if seat.faction and not seat.is_open and (character := made(seat)):
            yield Sheet(seat.id, *character, seat.faction, GMS, made=True, in_play=False)
