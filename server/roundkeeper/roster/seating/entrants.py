"""What a sheet asks for one person. Only what has changed since the last sheet counts, so that
a move or a new name given in the game is not taken back by the same row coming again."""

from dataclasses import dataclass
from functools import cached_property

from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import PersonRole, SheetRow
from roundkeeper.roster.seating.allocation import Want
from roundkeeper.roster.seating.existing import ExistingSeats, SeatOwner
from roundkeeper.roster.seating.shapes import Listed
from roundkeeper.roster.vocabulary import key


@dataclass(frozen=True)
class Entrant:
    person: Listed
    side: str | None
    owner: SeatOwner | None

    @cached_property
    def row(self) -> SheetRow:
        return SheetRow.copied_from(self.person, side=self.side)

    @cached_property
    def is_replaced(self) -> bool:
        """Whether their seat has been handed on to someone else, whom this row must not affect."""
        owner = self.owner
        return bool(owner and owner.is_handed_on and key(owner.seat.name) != key(self.row.name))

    @cached_property
    def role(self) -> PersonRole:
        owner, person = self.owner, self.person
        if owner and (self.is_replaced or (not person.as_role and person.role == owner.row.role)):
            return "gm" if owner.seat.role == "gm" else "player"
        return person.as_role or person.role

    @cached_property
    def seat(self) -> Seat | None:
        """The one that they keep. A GM's card never becomes a player's, nor a player's a GM's."""
        return self.owner.seat if self.owner and self.owner.seat.role == self.role else None

    @property
    def name(self) -> str:
        if self.owner and self.seat and self.owner.row.name == self.person.name:
            return self.seat.name
        return self.seat.name if self.seat and self.is_replaced else self.person.name

    @property
    def new_character(self) -> str | None:
        character = self.person.character
        if self.owner and self.seat:
            known = (key(self.owner.row.character), key(self.seat.part))
            return None if key(character) in known or self.is_replaced else character
        return character

    def want(self, existing: ExistingSeats, *, with_move: bool) -> Want | None:
        """None if they need no new place among the players."""
        if self.role == "gm" or self.is_replaced:
            return None
        move = self.person.move_to if with_move else None
        if not (self.owner and self.seat):
            # Some sheets list the parts themselves as the names.
            character = self.person.character or self.person.name
            return Want(move or self.side, character, insists=bool(move))
        side = move or (self.side if self.side != self.owner.row.side else None)
        leaves = side is not None and side not in (self.seat.faction, self.seat.banner)
        if not existing.in_lobby:
            return Want(side, brings_part=True) if leaves else None
        if leaves:
            return Want(side, self.new_character, insists=True)
        if key(self.new_character) in existing.part_names:
            return Want(self.seat.faction, self.new_character, self.seat, insists=bool(move))
        return None
