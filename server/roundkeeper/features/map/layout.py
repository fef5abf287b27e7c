"""Where a site goes if the scenario does not place it."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, dist, inf, sqrt
from typing import TypeVar

from roundkeeper.common.values import Json
from roundkeeper.kernel.audience import EVERYONE, GMS

from .keys import SiteSetup

S = TypeVar("S", bound=SiteSetup)


def laid_out(setups: Sequence[S]) -> Iterator[tuple[S, Json]]:
    """Each setup with its record's common fields. Hidden sites leave no gap, and share an order."""
    known = [setup for setup in setups if not setup.hidden]
    columns = max(2, ceil(sqrt(len(known))))
    rows = max(2, ceil(len(known) / columns))
    taken = [(setup.x, setup.y) for setup in setups if setup.x is not None and setup.y is not None]
    spots = _Spots(len(setups))
    for order, setup in enumerate([*known, *(setup for setup in setups if setup.hidden)]):
        if setup.x is not None and setup.y is not None:
            x, y = setup.x, setup.y
        elif setup.hidden:
            x, y = spots.furthest_from(taken)
        else:
            row, column = divmod(order, columns)
            x, y = round(100 * (column + 0.5) / columns, 1), round(100 * (row + 0.5) / rows, 1)
        taken.append((x, y))
        fields = setup.model_dump(include={"id", "name", "text", "hidden", "destroyed"})
        audience = GMS if setup.hidden else EVERYONE
        place = min(order, len(known))
        yield setup, {**fields, "audience": audience, "order": place, "x": x, "y": y}


class _Spots:
    """Where a hidden site could go, each with its distance from the nearest site so far."""

    def __init__(self, sites: int) -> None:
        steps = 2 * ceil(sqrt(sites)) + 2
        line = [round(12 + 76 * step / steps, 1) for step in range(steps + 1)]
        self._room = dict.fromkeys(product(line, line), inf)
        self._measured = 0

    def furthest_from(self, taken: Sequence[tuple[float, float]]) -> tuple[float, float]:
        for site in taken[self._measured :]:
            self._room = {spot: min(room, dist(spot, site)) for spot, room in self._room.items()}
        self._measured = len(taken)
        return max(self._room, key=self._room.__getitem__)
