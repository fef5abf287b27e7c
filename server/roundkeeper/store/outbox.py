"""The interface to a game's targets, and the queue of cues for each."""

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
    leased: bool
    """A delivery job has taken a cue, and has not yet come back for the next. It may be dead."""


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
    def take(self, game: str, target: str, owner: str, seconds: float) -> str | None:
        """Leases the target to `owner` for `seconds`. Returns its oldest cue, which stays until
        acknowledged.

        None if another owner has the lease. None, too, if the queue is empty, which ends the lease.
        """

    @abstractmethod
    def acknowledge(self, game: str, target: str, cue: str) -> None:
        """Removes a cue from the queue, if it is still there."""

    @abstractmethod
    def put_result(self, game: str, target: str, result: str) -> None:
        """Does nothing if the target has been removed."""
