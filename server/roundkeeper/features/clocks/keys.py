"""A scenario’s clocks."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, numbered
from roundkeeper.common.values import Flag, Input, Name, Slug
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.i18n import tr
from roundkeeper.kernel.effects import scaled
from roundkeeper.kernel.scenario import Setup

Segments = Annotated[int, Field(strict=True, ge=1, le=limits.SEGMENTS)]


Percent = Annotated[float, Field(strict=True, ge=0, le=100)]
"""A place on the map, from its left or its top."""


class Front(Input):
    """A clock on the map: a border that creeps in from a side, or a patrol that walks a route."""

    style: Literal["border", "patrol"]
    side: Literal["top", "bottom", "left", "right"] = "bottom"
    reach: Percent = 60
    route: Annotated[tuple[Slug, ...], Field(max_length=limits.SITES)] = ()


class ClockSetup(Setup):
    named_by = "clock"

    id: Slug
    name: Name
    segments: Segments = 8
    filled: Annotated[int, Field(strict=True, ge=0, le=limits.SEGMENTS)] = 0
    hidden: Flag = False
    front: Front | None = None

    def scaled(self, scale: float) -> Self:
        return self.but(segments=scaled(self.segments, scale), filled=scaled(self.filled, scale))


class ClockKeys(FactionKeys):
    clocks: Annotated[tuple[ClockSetup, ...], Field(max_length=limits.CLOCKS)] = ()

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, clock in numbered("clocks", self.clocks):
            if clock.filled > clock.segments:
                yield (
                    f"{key}.filled",
                    tr("is past its {segments} segments. Lower it.", segments=clock.segments),
                )
        largest = scaled(max((clock.segments for clock in self.clocks), default=0), self.scale)
        if largest > limits.SEGMENTS:
            yield (
                "balanced_for",
                tr(
                    "scales a clock to {segments} segments, past {most}. Raise it.",
                    segments=largest,
                    most=limits.SEGMENTS,
                ),
            )
