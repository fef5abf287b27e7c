"""What features and rulesets add to the debrief. It reads the past, and runs no rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.game import Rules
from roundkeeper.kernel.records import Record
from roundkeeper.reports.past import Past, Step

Tone = Literal["plain", "good", "grave"]


@dataclass(frozen=True)
class Beat:
    """A piece of the story. It is told to players only if some of them saw its step's record."""

    step: Step[Any]
    topic: str
    title: str
    text: str = ""
    faction: str | None = None
    dice: tuple[int, ...] = ()
    tone: Tone = "plain"
    weight: int | None = None
    """Where a round has many beats on a topic, only the weightiest few are told."""


@dataclass(frozen=True)
class Favour:
    """One faction's help to another. `sort` is "gift", "trade", "assist" or any other noun."""

    step: Step[Any]
    giver: str
    taker: str
    sort: str
    text: str


@dataclass(frozen=True)
class Level:
    """How much a faction had after a step. Players are told if some of them saw its record."""

    step: Step[Any]
    faction: str
    measure: str
    amount: int


@dataclass(frozen=True)
class Harm:
    """Something lasting that befell everyone, with its true cause."""

    round: int
    text: str
    cause: str
    faction: str | None = None
    healed_in: int | None = None


def outcomes_by_round(rolls: Iterable[Step[Any]]) -> dict[int, Counter[str | None]]:
    outcomes: defaultdict[int, Counter[str | None]] = defaultdict(Counter)
    for step in rolls:
        outcomes[step.round][step.record.outcome] += 1
    return outcomes


def _none(past: Past) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Chronicle:
    """A feature's or a ruleset's part of the debrief."""

    beats: Callable[[Past], Iterable[Beat]] = _none
    summaries: Callable[[Past], Mapping[int, str]] = lambda past: {}
    """By round, a sentence that counts what its beats leave out."""
    favours: Callable[[Past], Iterable[Favour]] | None = None
    """With none, the debrief has no part on who helped whom, unless there were trades."""
    levels: Callable[[Past], Iterable[Level]] = _none
    harms: Callable[[Past], Iterable[Harm]] = _none
    harms_are: str | None = None
    """What the game calls its harms, if it has any."""
    replayed: tuple[type[Record], ...] = ()
    """Its own kinds of record that the replay draws."""


CHRONICLES = Hook[Chronicle]()


def whole_chronicle(ruleset: Rules) -> Chronicle:
    """The ruleset's own, which comes last, with what its features add."""
    parts: Sequence[Chronicle] = ruleset.handlers[CHRONICLES]
    return replace(
        parts[-1],
        beats=lambda past: (beat for each in parts for beat in each.beats(past)),
        favours=lambda past: (
            f for each in parts[::-1] if each.favours for f in each.favours(past)
        ),
        replayed=tuple(kind for each in parts for kind in each.replayed),
    )
