"""A scenario’s seasons and phases."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem
from roundkeeper.common.values import Flag, Input, Minutes, Name, Remark, Slug
from roundkeeper.common.words import capitalised
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.scenario import ScenarioKeys

RoundNumber = Annotated[int, Field(strict=True, ge=1, le=limits.ROUNDS)]

UNNAMED_SEASON = marked("The game")
"""What cues call a season with no name. Older scenarios write it for a lone season with none."""

_PHASE_NAMES = {
    "action": marked("Action", "phase"),
    "council": marked("Council", "phase"),
    "finale": marked("Finale", "phase"),
    "orders": marked("Orders", "phase"),
    "play": marked("Play", "phase"),
    "reckoning": marked("Reckoning", "phase"),
    "talks": marked("Talks", "phase"),
}


class SeasonSetup(Input):
    name: Name | None = None
    rounds: RoundNumber = 2
    text: Remark = ""


class PhaseSetup(Input):
    minutes: Minutes
    auto: Flag = True
    timed: Flag = True
    name: Name | None = None


Seasons = Annotated[tuple[SeasonSetup, ...], Field(min_length=1, max_length=limits.ROUNDS)]
"""For the `seasons` of a game that is always played in rounds."""


class PhaseKeys(ScenarioKeys):
    usual_phase_names: ClassVar[Mapping[str, str]] = {}
    """By id, the `marked` names of a ruleset's own phases."""

    seasons: Annotated[tuple[SeasonSetup, ...], Field(max_length=limits.ROUNDS)] = ()
    phases: dict[Slug, PhaseSetup] = Field(default_factory=dict)

    @property
    def rounds(self) -> int:
        return sum(season.rounds for season in self.seasons)

    @property
    def minutes(self) -> float:
        """Of its timed phases."""
        return self.rounds * sum(phase.minutes for phase in self.phases.values() if phase.timed)

    @classmethod
    def known_phase_names(cls) -> Mapping[str, str]:
        """By id, the `marked` names of the phases that need none from a scenario."""
        return {**_PHASE_NAMES, **cls.usual_phase_names}

    def phase_name(self, phase: str) -> str:
        """The name that the scenario gives it, or else the usual one for its id."""
        if (setup := self.phases.get(phase)) and setup.name:
            return setup.name
        usual = self.known_phase_names().get(phase)
        return translated(usual or capitalised(phase.replace("_", " ").replace("-", " ")))

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        if self.rounds > limits.ROUNDS:
            yield (
                "seasons",
                tr(
                    "makes {rounds} rounds. Keep it to {most}.",
                    rounds=self.rounds,
                    most=limits.ROUNDS,
                ),
            )
        names = [season.name for season in self.seasons if season.name]
        if len(set(names)) < len(names):
            yield "seasons", tr("has one name twice. Tell them apart, as in “Second Spring”.")

    def round_problems(self, key: str, number: int) -> Iterator[Problem]:
        if number > self.rounds:
            yield (
                key,
                tr("is past the last round, {last}. Lower it, or add rounds.", last=self.rounds),
            )
