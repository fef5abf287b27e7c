"""The settings that every ruleset's scenarios have. docs/scenarios.md describes the file."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import Annotated, Protocol, TypeVar

from pydantic import AfterValidator, Field

from roundkeeper.engine import limits
from roundkeeper.engine.complaints import excerpt
from roundkeeper.engine.emblems import EMBLEMS
from roundkeeper.engine.values import Flag, Input, Minutes, Name, Remark, Slug, Text

SCENARIO_FORMAT = 1

T = TypeVar("T")

Problem = tuple[str, str]
"""A key, and what to do about it."""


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


class SeasonSetup(Input):
    name: Name
    rounds: RoundNumber = 2
    text: Remark = ""


class PhaseSetup(Input):
    minutes: Minutes
    auto: Flag = True


class ClockSetup(Input):
    id: Slug
    name: Name
    segments: Segments = 8
    filled: Annotated[int, Field(strict=True, ge=0, le=limits.SEGMENTS)] = 0
    hidden: Flag = False


class EndingSetup(Input):
    id: Slug
    title: Name
    text: Text
    when: Remark = ""


class RunNoteSetup(Input):
    round: Annotated[int, Field(strict=True, ge=0, le=limits.ROUNDS)]
    phase: Slug | None = None
    text: Text


class Scenario(Input):
    format: Annotated[int, Field(strict=True, ge=1, le=SCENARIO_FORMAT)]
    ruleset: Slug
    title: Name
    blurb: Remark = ""
    premise: Remark = ""
    gms: Annotated[int, Field(strict=True, ge=1, le=50)] = 1
    nod: Flag = False
    factions: Annotated[tuple[FactionSetup, ...], Field(min_length=1, max_length=limits.FACTIONS)]
    seasons: Annotated[tuple[SeasonSetup, ...], Field(max_length=limits.ROUNDS)] = ()
    phases: dict[Slug, PhaseSetup] = Field(default_factory=dict)
    clocks: Annotated[tuple[ClockSetup, ...], Field(max_length=limits.CLOCKS)] = ()
    endings: tuple[EndingSetup, ...] = ()
    run_sheet: tuple[RunNoteSetup, ...] = ()

    @property
    def rounds(self) -> int:
        return sum(season.rounds for season in self.seasons)

    @property
    def players(self) -> int:
        return sum(len(faction.parts) + faction.extra_seats for faction in self.factions)

    @property
    def minutes(self) -> float:
        return self.rounds * sum(phase.minutes for phase in self.phases.values())

    def problems(self) -> Iterator[Problem]:
        """What is wrong between keys that are each well formed."""
        yield from repeated_ids("factions", self.factions)
        yield from repeated_ids("clocks", self.clocks)
        yield from repeated_ids("endings", self.endings)
        names = [season.name for season in self.seasons]
        if len(set(names)) < len(names):
            yield "seasons", "has one name twice. Tell them apart, as in “Second Spring”."
        if (seats := self.players + self.gms + 1) > limits.SEATS:
            yield "factions", f"make {seats:,} seats in all. Keep it to {limits.SEATS:,}."
        if self.rounds > limits.ROUNDS:
            yield "seasons", f"make {self.rounds} rounds. Keep it to {limits.ROUNDS}."
        for key, clock in numbered("clocks", self.clocks):
            if clock.filled > clock.segments:
                yield f"{key}.filled", f"is past its {clock.segments} segments. Lower it."
        for key, note in numbered("run_sheet", self.run_sheet):
            yield from self.round_problems(f"{key}.round", note.round)
            yield from unknown(f"{key}.phase", note.phase, "phase", self.phases)

    def round_problems(self, key: str, number: int) -> Iterator[Problem]:
        if number > self.rounds:
            yield key, f"is past the last round, {self.rounds}. Lower it, or add rounds."


class HasId(Protocol):
    @property
    def id(self) -> str: ...


def numbered(key: str, things: Sequence[T]) -> Iterator[tuple[str, T]]:
    return ((f"{key}[{number}]", thing) for number, thing in enumerate(things, 1))


def repeated_ids(key: str, things: Sequence[HasId]) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for place, thing in numbered(key, things):
        if first.setdefault(thing.id, place) != place:
            yield f"{place}.id", f"“{thing.id}” is already the id of {first[thing.id]}. Change one."


def unknown(key: str, given: str | None, noun: str, known: Collection[str]) -> Iterator[Problem]:
    if given is not None and given not in known:
        choices = list(known)
        guess = get_close_matches(given[:40].casefold(), choices, n=1)
        mend = f"Did you mean “{guess[0]}”?" if guess else f"Use one of: {', '.join(choices[:20])}."
        yield key, f"there is no {noun} “{excerpt(given)}”. {mend if choices else 'Add it first.'}"
