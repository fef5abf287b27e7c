"""Allocates places: named parts first, then named factions, then everyone else evenly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from roundkeeper.features.seats.places import Seat
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.vocabulary import key


class Want(NamedTuple):
    side: str | None = None
    character: str | None = None
    home: Seat | None = None
    """The place to stay in, if the character cannot be had."""
    insists: bool = False
    """True if the side matters more than the character."""
    brings_part: bool = False


class Place(NamedTuple):
    """A crew, and the seat whose part comes with it. With no seat, it is one more."""

    crew: str
    seat: Seat | None


class Allocator:
    def __init__(
        self, existing: ExistingSeats, free: Iterable[Seat], staying: Iterable[Seat]
    ) -> None:
        self._existing = existing
        self._free: dict[str, list[Seat]] = {crew: [] for crew in existing.crews}
        self._by_part: defaultdict[str, dict[str, Seat]] = defaultdict(dict)
        for seat in sorted(free, key=existing.part_rank):
            self._free[seat.faction or ""].append(seat)
            self._by_part[key(seat.part)][seat.id] = seat
        self._crews = {side: existing.crews_of(side) for side in existing.sides}
        self._banner = {crew.id: crew.banner or crew.id for crew in existing.crews.values()}
        self._crew_sizes = Counter(seat.faction or "" for seat in staying)
        self._banner_sizes = Counter(self._banner[crew] for crew in self._crew_sizes.elements())
        self._banner_room = Counter(
            self._banner[crew] for crew, seats in self._free.items() for _ in seats
        )

    def allocate(self, wants: Mapping[int, Want]) -> dict[int, Place]:
        places: dict[int, Place] = {}
        for way in (self._by_character, self._at_home, self._by_crew, self._by_side, self._evenly):
            for index, want in wants.items():
                if index not in places and (place := way(want)):
                    places[index] = self._take(place)
        return places

    def left_over(self) -> list[Seat]:
        return [seat for seats in self._free.values() for seat in seats]

    def _take(self, place: Place) -> Place:
        self._crew_sizes[place.crew] += 1
        self._banner_sizes[self._banner[place.crew]] += 1
        if place.seat:
            self._free[place.crew] = [s for s in self._free[place.crew] if s is not place.seat]
            del self._by_part[key(place.seat.part)][place.seat.id]
            self._banner_room[self._banner[place.crew]] -= 1
        return place

    def _by_character(self, want: Want) -> Place | None:
        seats = list(self._by_part[key(want.character)].values()) if want.character else []
        on_side = [seat for seat in seats if want.side in (seat.faction, seat.banner)]
        seats = on_side if want.insists else on_side or seats
        seat = min(seats, key=lambda each: self._crew_sizes[each.faction or ""], default=None)
        return Place(seat.faction or "", seat) if seat else None

    def _at_home(self, want: Want) -> Place | None:
        home = want.home
        is_free = home and home.id in self._by_part[key(home.part)]
        return Place(home.faction or "", home) if home and is_free else None

    def _by_crew(self, want: Want) -> Place | None:
        return self._by_side(want) if want.side in self._free else None

    def _by_side(self, want: Want) -> Place | None:
        if want.side is None:
            return None

        def fullness(crew: str) -> tuple[bool, int, int]:
            free = [] if want.brings_part else self._free[crew]
            return (
                not free,
                self._crew_sizes[crew],
                self._existing.part_rank(free[0]) if free else 0,
            )

        crew = min(self._crews[want.side], key=fullness)
        return Place(crew, None if want.brings_part else next(iter(self._free[crew]), None))

    def _evenly(self, want: Want) -> Place | None:
        def fullness(side: str) -> tuple[bool, int]:
            return not self._banner_room[side], self._banner_sizes[side]

        return self._by_side(want._replace(side=min(self._existing.setups, key=fullness)))
