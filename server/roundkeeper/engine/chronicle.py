"""What a ruleset adds to the debrief. It reads the past, and runs no rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from roundkeeper.engine.past import Past, Step
from roundkeeper.engine.records import Record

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
    """One faction's help to another. `sort` is a noun that takes an s, such as "gift"."""

    step: Step[Any]
    giver: str
    taker: str
    sort: str
    text: str


@dataclass(frozen=True)
class Level:
    """How much of something a faction had after a step."""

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
    """News, votes, the map, puzzles, props, clocks, trades and goals are told without it."""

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
