"""What a ruleset tells forecasts and rehearsals about how people play it."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, get_args

from roundkeeper.common.values import Json
from roundkeeper.features.phases.rounds import Phase
from roundkeeper.i18n import marked
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import State

_R = TypeVar("_R", bound=Record)
_T = TypeVar("_T")

Room = Literal["keen", "middling", "half-hearted"]
ROOMS: tuple[Room, ...] = get_args(Room)


class RandomSource(Protocol):
    def random(self) -> float: ...

    def choice(self, options: Sequence[_T], /) -> _T: ...


class View(Protocol):
    """The records that one seat is sent, and the game time."""

    @property
    def now(self) -> int: ...

    def find(self, kind: type[_R], record_id: str) -> _R | None: ...

    def open(self, kind: type[_R]) -> list[_R]: ...

    def preview(self, command: Json, kind: type[_R]) -> list[_R] | None:
        """The records of this kind that the command would bring, or None if it is refused."""


@dataclass(frozen=True)
class Habit:
    """Something done by chance. The forecast shows these very words and numbers."""

    words: str
    keen: float
    middling: float
    half_hearted: float

    def chance(self, room: Room) -> float:
        return {"keen": self.keen, "middling": self.middling}.get(room, self.half_hearted)


class Mood(NamedTuple):
    room: Room
    random: RandomSource
    longest_phase: int | None = None
    """A brisk room gets through a phase's moves within this many milliseconds."""


class Bot:
    """A simulated player, crew or GM. It is asked for one move at a time, and may be refused."""

    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        self.random = mood.random
        self._considered: set[Hashable] = set()
        self._timed: tuple[str, int, int] = ("", 0, 0)

    def move(self, view: View) -> Json | None:
        phases = view.open(Phase)
        return next(self.moves(view, phases[0]), None) if phases else None

    def moves(self, view: View, phase: Phase) -> Iterator[Json]:
        """Commands without ids, most pressing first. Only the first is ever taken."""
        raise NotImplementedError

    def first_time(self, *occasion: Hashable) -> bool:
        fresh = occasion not in self._considered
        self._considered.add(occasion)
        return fresh

    def does(self, habit: Habit, *occasion: Hashable) -> bool:
        """With an occasion, it gets one chance at it however often it is asked."""
        if occasion and not self.first_time(habit.words, *occasion):
            return False
        return self.random.random() < habit.chance(self.mood.room)

    def progress(self, view: View, phase: Phase) -> float:
        """From 0 when it first saw the phase to 1 at its end. A held timer does not stop it."""
        if self._timed[0] != phase.id:
            left = phase.left(view.now)
            self._timed = (phase.id, view.now, min(left, self.mood.longest_phase or left))
        _, since, length = self._timed
        return (view.now - since) / length if length else 1


class Gauge(NamedTuple):
    """A number that a forecast plots by round, with any level at which it means trouble."""

    id: str
    name: str
    value: float
    limit: int | None


class Uptake(NamedTuple):
    """How often an action was taken in a game, and how often only its cost stood in the way."""

    id: str
    name: str
    taken: int
    unaffordable: int


class Fate(NamedTuple):
    """How a game came out: the id of the ending that fits, if any, and else these words."""

    ending: str | None
    words: str


@dataclass(frozen=True, kw_only=True)
class Players:
    """How simulated people play a ruleset, for forecasts and rehearsals."""

    crew: Callable[[Mood, str, str | None], Bot] | None = None
    """For a faction's id, and the seat in it that a real person has, if any."""
    player: Callable[[Mood, str, Sequence[str]], Bot] | None = None
    """Where everyone plays for themselves: for a seat's id, and those of all the players."""
    gm: Callable[[Mood], Bot]
    habits: tuple[Habit, ...]
    manners: tuple[str, ...]
    """What they always do, in sentences."""
    rulings: frozenset[str]
    """The types of command that count as a GM's rulings."""
    gauges: Callable[[State], Sequence[Gauge]]
    """Besides the clocks."""
    figures: Callable[[State], Mapping[str, bool | int]]
    """Of a finished game, by their words. They are shown as shares of games, or as means."""
    fate: Callable[[Any, View], Fate]
    """Given the scenario and a GM's view, after the last round."""
    endings_named: Callable[[Any], frozenset[str]]
    """The endings of a scenario that `fate` can choose."""
    ending_rule: str
    """How `fate` chooses, and what an author does about an ending that it cannot."""
    uptake: Callable[[State, Sequence[Bot]], Sequence[Uptake]] = lambda state, bots: ()
    """Of a finished game, given the bots that played it."""
    limits_are: str = marked("Crisis")
    """What a plot calls a gauge's limit."""
