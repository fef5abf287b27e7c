"""What every store promises about a game's targets, and the cues on their way to them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

MOST_WAITING = 100
"""Cues for one target. Past that the oldest go, since the newest say how the room should be."""


class TargetQueue(NamedTuple):
    """A target, and how its cues stand."""

    target: str
    result: str | None
    waiting: int
    attended: bool
    """A courier has taken a cue, and has not yet come back for the next. It may be dead."""


class Outbox(ABC):
    @abstractmethod
    def put_target(self, game: str, target: str, text: str) -> None:
        """Forgets the last result of any target that it replaces."""

    @abstractmethod
    def remove_target(self, game: str, target: str) -> None:
        """Its result and its waiting cues go too."""

    @abstractmethod
    def clear(self, game: str) -> None:
        """Removes every target, and the claim on the game's entries."""

    @abstractmethod
    def queues(self, game: str) -> dict[str, TargetQueue]:
        """By the target's id."""

    @abstractmethod
    def post(self, game: str, cues: Sequence[tuple[str, str]], position: int | None) -> bool:
        """Adds each (target, cue), unless this position of the log or a later one is claimed.

        So one number a game is the claim on all its entries. With no position, claims nothing.
        """

    @abstractmethod
    def take(self, game: str, target: str, courier: str, seconds: float) -> str | None:
        """The oldest cue, which stays until struck off. Keeps others off the target for this long.

        None if another has the target. None, too, if nothing waits, which lets the target go.
        """

    @abstractmethod
    def strike_off(self, game: str, target: str, cue: str) -> None:
        """Does nothing if it has gone already."""

    @abstractmethod
    def put_result(self, game: str, target: str, result: str) -> None:
        """Does nothing if the target has been removed."""
