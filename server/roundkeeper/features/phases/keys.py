"""A scenario’s seasons and phases."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.kernel.scenario import ScenarioKeys

RoundNumber = Annotated[int, Field(strict=True, ge=1, le=limits.ROUNDS)]

UNNAMED_SEASON = "The game"
"""What cues call a season with no name. Older scenarios write it for a lone season with none."""


class SeasonSetup(Input):
    name: Name | None = None
    rounds: RoundNumber = 2
    text: Remark = ""


class PhaseSetup(Input):
    minutes: Minutes
    auto: Flag = True
    timed: Flag = True


Seasons = Annotated[tuple[SeasonSetup, ...], Field(min_length=1, max_length=limits.ROUNDS)]
"""For the `seasons` of a game that is always played in rounds."""


class PhaseKeys(ScenarioKeys):
    seasons: Annotated[tuple[SeasonSetup, ...], Field(max_length=limits.ROUNDS)] = ()
    phases: dict[Slug, PhaseSetup] = Field(default_factory=dict)

    @property
    def rounds(self) -> int:
        return sum(season.rounds for season in self.seasons)

    @property
    def minutes(self) -> float:
        """Of its timed phases."""
        return self.rounds * sum(phase.minutes for phase in self.phases.values() if phase.timed)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.rounds > limits.ROUNDS:
            yield "seasons", f"make {self.rounds} rounds. Keep it to {limits.ROUNDS}."
        names = [season.name for season in self.seasons if season.name]
        if len(set(names)) < len(names):
            yield "seasons", "has one name twice. Tell them apart, as in “Second Spring”."

    def round_problems(self, key: str, number: int) -> Iterator[Problem]:
        if number > self.rounds:
            yield key, f"is past the last round, {self.rounds}. Lower it, or add rounds."
