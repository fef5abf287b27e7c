"""Matches cards to places.

A card is its person's: it goes with them when they move, and stops when they drop out. One that is
on paper or on a phone stops before its seat goes to someone else, so no two people share a code.
"""

from collections.abc import Iterator, Mapping
from itertools import zip_longest

from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import Seating
from roundkeeper.roster.seating.allocation import Allocator, Place, Want
from roundkeeper.roster.seating.entrants import Entrant
from roundkeeper.roster.seating.existing import ExistingSeats, spare_name
from roundkeeper.roster.seating.shapes import Placed, SeatShown


class Assignment:
    def __init__(
        self,
        existing: ExistingSeats,
        entrants: list[Entrant],
        spares: list[Seat],
        vacated: list[Seat],
    ) -> None:
        self._existing, self._entrants = existing, entrants
        self._vacated = {seat.id for seat in vacated}
        self._needs_new_card = self._vacated | existing.out
        self._free = [*spares, *vacated]
        self._kept = {each.seat.id for each in entrants if each.seat}

        # Allocated first without the organiser's moves, so that a move affects nobody else.
        wants = self._wants(with_moves=False)
        self._places, self.left_over = self._allocate(wants)
        if any(each.person.move_to for each in entrants):
            self._places, self.left_over = self._allocate(self._with_moves())

        new_gms = [at for at, each in enumerate(entrants) if each.role == "gm" and not each.seat]
        gm_seats = [seat for seat in self._free if seat.role == "gm"]
        self._gm_seats = dict(zip_longest(new_gms, gm_seats[: len(new_gms)]))
        self._spare_gm_seats = gm_seats[len(new_gms) :]

    def _wants(self, *, with_moves: bool) -> dict[int, Want]:
        wants = (each.want(self._existing, with_move=with_moves) for each in self._entrants)
        return {at: want for at, want in enumerate(wants) if want}

    def _with_moves(self) -> dict[int, Want]:
        unmoved, moved = {}, {}
        for at, want in self._wants(with_moves=True).items():
            if move := self._entrants[at].person.move_to:
                self._existing.crews_of(move)
                moved[at] = want
            else:
                unmoved[at] = want._replace(side=self._places[at].crew, insists=True)
        return unmoved | moved

    def _allocate(self, wants: Mapping[int, Want]) -> tuple[dict[int, Place], list[Seat]]:
        movers = [seat for at in wants if (seat := self._entrants[at].seat)]
        leaving = self._vacated | {seat.id for seat in movers}
        staying = (
            h.seat for h in self._existing.owners if h.seat.faction and h.seat.id not in leaving
        )
        free = [seat for seat in self._free if seat.faction]
        allocator = Allocator(
            self._existing, free + (movers if self._existing.in_lobby else []), staying
        )
        return allocator.allocate(wants), allocator.left_over()

    def added(self) -> int:
        """How many people there is no seat for yet."""
        players = (
            not place.seat and (self._existing.in_lobby or not self._entrants[at].seat)
            for at, place in self._places.items()
        )
        return sum(players) + sum(not seat for seat in self._gm_seats.values())

    def _part_of(self, at: int) -> Seat | None:
        """The seat whose part a person gets. In mid-game, whoever has one keeps it."""
        own, place = self._entrants[at].seat, self._places.get(at)
        return own if not place or (own and not self._existing.in_lobby) else place.seat

    def _crew(self, at: int) -> str | None:
        own, place = self._entrants[at].seat, self._places.get(at)
        return place.crew if place else own.faction if own else None

    def placed(self) -> Iterator[Placed]:
        for at, entrant in enumerate(self._entrants):
            own, part_of, crew = entrant.seat, self._part_of(at), self._crew(at)
            part = part_of.part if part_of else crew and self._existing.newcomers_part(crew)
            placed = Placed(
                name=entrant.name,
                role=entrant.role,
                faction=crew,
                part=part,
                was=SeatShown.copied_from(own) if own else None,
                change="none" if own else "new",
            )
            if own and (own.faction, own.part) != (crew, part):
                yield placed.but(change="moved")
            else:
                yield placed.but(change="renamed") if own and own.name != placed.name else placed

    def changes(self, *, remove_spares: bool) -> tuple[list[Seating], list[str]]:
        """The seats to set, and those to revoke."""
        seats = [seating for at in range(len(self._entrants)) if (seating := self._seating(at))]
        # A mover brings their own card, so the one that went with their new place is not needed.
        revoke = [
            place.seat.id
            for at, place in self._places.items()
            if place.seat and self._entrants[at].seat and place.seat.id not in self._kept
        ]
        for seat in (*self.left_over, *self._spare_gm_seats):
            is_a_movers = seat.id in self._kept
            if remove_spares and seat.faction:
                revoke += [] if is_a_movers else [seat.id]
            elif is_a_movers or seat.id in self._vacated:
                seats.append(
                    Seating(
                        seat=None if is_a_movers else seat.id,
                        name=spare_name(seat, self._existing.language),
                        role="player" if seat.faction else "gm",
                        faction=seat.faction,
                        part_of=seat.id if seat.faction else None,
                        new_card=not is_a_movers,
                    )
                )
        return seats, revoke

    def _seating(self, at: int) -> Seating | None:
        entrant, part_of, crew = self._entrants[at], self._part_of(at), self._crew(at)
        owner, seat = entrant.owner, entrant.seat
        if owner and seat:
            stays = part_of is seat and crew == seat.faction
            is_as_listed = owner.is_from_a_sheet and owner.row == entrant.row
            if entrant.is_replaced or (stays and is_as_listed):
                return None
        else:
            seat = part_of if crew else self._gm_seats[at]
            seat = None if seat and seat.id in self._kept else seat
        return Seating(
            seat=seat.id if seat else None,
            name=entrant.name,
            role=entrant.role,
            faction=crew,
            part_of=part_of.id if part_of and crew else None,
            new_card=seat is not None
            and seat is not entrant.seat
            and seat.id in self._needs_new_card,
            row=entrant.row,
        )
