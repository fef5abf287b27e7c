"""The tables of a scenario that every ruleset has. docs/scenarios.md describes them."""

import re
from typing import Annotated, Any, Generic, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from typing_extensions import TypeVar

from roundkeeper.engine import limits
from roundkeeper.engine.emblems import EMBLEMS
from roundkeeper.engine.results import MOST_RESULTS, scaled
from roundkeeper.engine.values import Flag, Input, Minutes, Name, Remark, Slug, Text

R = TypeVar("R", default=Any)
"""A ruleset's results."""


def _colour(given: str) -> str:
    if not re.fullmatch("#[0-9a-fA-F]{6}", given):
        raise ValueError('should be a colour such as "#e0a030".')
    return given.lower()


def _emblem(given: str) -> str:
    if given not in EMBLEMS:
        raise ValueError(f"is not an emblem. Use one of: {', '.join(EMBLEMS)}.")
    return given


RoundNumber = Annotated[int, Field(strict=True, ge=1, le=limits.ROUNDS)]
SeatCount = Annotated[int, Field(strict=True, ge=0, le=limits.SEATS)]
Segments = Annotated[int, Field(strict=True, ge=1, le=limits.SEGMENTS)]
Percent = Annotated[float, Field(strict=True, ge=0, le=100)]
"""A place on the map, from its left or its top."""
Voter = Literal["player", "faction"]
Use = Literal["once", "faction", "always"]


class PartSetup(Input):
    """A character for one player. Each part makes one seat."""

    name: Name
    about: Remark = ""
    goal: Remark = ""


class FactionSetup(Input):
    id: Slug
    name: Name
    colour: Annotated[str, AfterValidator(_colour)]
    emblem: Annotated[str, AfterValidator(_emblem)]
    motto: Remark = ""
    brief: Remark = ""
    secret_goal: Remark = ""
    parts: tuple[PartSetup, ...] = ()
    newcomer: PartSetup | None = None
    extra_seats: SeatCount = 0
    extra_parts: tuple[PartSetup, ...] = ()
    crews: tuple[Name, ...] = ()

    @property
    def players(self) -> int:
        return len(self.parts) + self.extra_seats


class SeasonSetup(Input):
    name: Name
    rounds: RoundNumber = 2
    text: Remark = ""


class PhaseSetup(Input):
    minutes: Minutes
    auto: Flag = True
    timed: Flag = True


class Front(Input):
    """A clock on the map: a border that creeps in from a side, or a patrol that walks a route."""

    style: Literal["border", "patrol"]
    side: Literal["top", "bottom", "left", "right"] = "bottom"
    reach: Percent = 60
    route: Annotated[tuple[Slug, ...], Field(max_length=limits.SITES)] = ()


class ClockSetup(Input):
    id: Slug
    name: Name
    segments: Segments = 8
    filled: Annotated[int, Field(strict=True, ge=0, le=limits.SEGMENTS)] = 0
    hidden: Flag = False
    front: Front | None = None

    def scaled(self, scale: float) -> Self:
        return self.but(segments=scaled(self.segments, scale), filled=scaled(self.filled, scale))


class SiteSetup(Input):
    id: Slug
    name: Name
    text: Remark = ""
    x: Percent | None = None
    y: Percent | None = None
    hidden: Flag = False


class PassageSetup(Input, Generic[R]):
    id: Slug | None = None
    between: Annotated[tuple[Slug, ...], Field(min_length=2, max_length=2)]
    name: Name | None = None
    hidden: Flag = False
    findable: Flag = False
    results: Annotated[tuple[R, ...], Field(max_length=MOST_RESULTS)] = ()

    @property
    def known_as(self) -> str:
        return self.id or "/".join(self.between)


class Region(Input):
    """A named part of the map."""

    name: Name
    left: Percent = 0
    top: Percent = 0
    right: Percent = 100
    bottom: Percent = 100

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.left >= self.right or self.top >= self.bottom:
            raise ValueError("has no room in it. Keep left under right, and top under bottom.")
        return self


class MapSetup(Input):
    image: Slug | None = None
    regions: Annotated[tuple[Region, ...], Field(max_length=20)] = ()


class SceneTrigger(Input):
    clock: Slug | None = None
    at: Segments | None = None
    round: RoundNumber | None = None
    phase: Slug | None = None
    minute: Minutes | None = None

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        kinds = (self.clock or self.at, self.round or self.phase, self.minute)
        if sum(map(bool, kinds)) != 1 or bool(self.clock) != bool(self.at):
            raise ValueError("needs one of: clock with at; round, phase or both; or minute.")
        return self


class SceneSetup(Input, Generic[R]):
    id: Slug
    name: Name
    note: Remark = ""
    reason: Remark = ""
    when: SceneTrigger | None = None
    repeat: Flag = False
    results: Annotated[tuple[R, ...], Field(min_length=1, max_length=MOST_RESULTS)]


class OptionSetup(Input, Generic[R]):
    label: Name
    text: Remark = ""
    results: Annotated[tuple[R, ...], Field(max_length=MOST_RESULTS)] = ()


class Voting(Input):
    minutes: Minutes = 3
    secret: Flag = False
    each: Voter = "player"


class VoteSetup(Voting, Generic[R]):
    id: Slug
    question: Name
    text: Remark = ""
    options: Annotated[tuple[OptionSetup[R], ...], Field(min_length=2, max_length=limits.OPTIONS)]


class PuzzleSetup(Input, Generic[R]):
    id: Slug
    name: Name
    text: Text
    answers: Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]
    tries: Annotated[int, Field(strict=True, ge=1, le=limits.TRIES)] = 3
    minutes: Minutes = 5
    shared: Flag = False
    solved_text: Remark = ""
    solved: Annotated[tuple[R, ...], Field(max_length=MOST_RESULTS)] = ()
    failed: Annotated[tuple[R, ...], Field(max_length=MOST_RESULTS)] = ()


class PropSetup(Input, Generic[R]):
    id: Slug
    name: Name
    teaser: Remark = ""
    text: Remark = ""
    where: Remark = ""
    use: Use = "once"
    results: Annotated[tuple[R, ...], Field(max_length=MOST_RESULTS)] = ()


class EndingSetup(Input):
    id: Slug
    title: Name
    text: Text
    when: Remark = ""


class RunNoteSetup(Input):
    round: Annotated[int, Field(strict=True, ge=0, le=limits.ROUNDS)]
    phase: Slug | None = None
    text: Text
