"""How a scenario's factions are seated: whole, or as crews under one banner."""

from collections.abc import Iterator
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from .setups import FactionSetup, PartSetup

SMALLEST_CREW = 4

F = TypeVar("F", bound=FactionSetup)


class Crew(NamedTuple, Generic[F]):
    """What plays as one faction. `banner` is None if it is the whole of one."""

    id: str
    name: str
    banner: str | None
    setup: F
    seats: tuple[tuple[str, PartSetup | None], ...]


def crew_count(players: int, crew_size: int) -> int:
    return max(1, min(ceil(players / crew_size), players // SMALLEST_CREW))


def crews_in(faction: F, crew_size: int) -> Iterator[Crew[F]]:
    """Parts are dealt round like cards, so that each crew gets some of the leading ones."""
    count = crew_count(faction.players, crew_size)
    spare = faction.extra_parts or (faction.newcomer,)
    for index in range(count):
        parts = faction.parts[index::count]
        extras = range(index, faction.players, count)[len(parts) :]
        seats = (
            *((part.name, part) for part in parts),
            *((f"Player {n + 1}", spare[turn % len(spare)]) for turn, n in enumerate(extras)),
        )
        if count == 1:
            yield Crew(faction.id, faction.name, None, faction, seats)
        else:
            named = index < len(faction.crews)
            name = faction.crews[index] if named else f"{faction.name} {index + 1}"
            yield Crew(f"{faction.id}-{index + 1}", name, faction.id, faction, seats)
