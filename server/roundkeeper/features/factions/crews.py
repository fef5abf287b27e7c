"""How a scenario's factions are seated: whole, or as crews under one banner."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from roundkeeper.i18n import tr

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


def crews_wanted(faction: FactionSetup, crew_size: int) -> int:
    """As many as the faction says, or else as its size needs."""
    return faction.crew_count or crew_count(faction.players, crew_size)


def unnamed_player(nth: int) -> str:
    return tr("Player {number}", number=str(nth))


def crews_in(faction: F, crew_size: int) -> Iterator[Crew[F]]:
    """Parts are dealt round like cards, so that each crew gets some of the leading ones.

    One that names its crew goes there instead.
    """
    count = crews_wanted(faction, crew_size)
    dealt = defaultdict(list)
    for place, part in enumerate(faction.parts):
        dealt[(part.crew - 1 if part.crew else place) % count].append(part)
    spare = faction.extra_parts or (faction.newcomer,)
    for index in range(count):
        extras = (n for n in range(index, faction.players, count) if n >= len(faction.parts))
        seats = (
            *((part.player or part.name, part) for part in dealt[index]),
            *((unnamed_player(n + 1), spare[turn % len(spare)]) for turn, n in enumerate(extras)),
        )
        if count == 1:
            yield Crew(faction.id, faction.name, None, faction, seats)
        else:
            named = index < len(faction.crews)
            name = faction.crews[index] if named else f"{faction.name} {index + 1}"
            yield Crew(f"{faction.id}-{index + 1}", name, faction.id, faction, seats)
