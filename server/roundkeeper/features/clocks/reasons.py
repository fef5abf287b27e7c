"""Why each segment of a clock is filled, read back from the log."""

from collections.abc import Iterator
from itertools import groupby, islice

from typing_extensions import TypedDict

from roundkeeper.kernel.audience import Keys
from roundkeeper.kernel.entries import Movement
from roundkeeper.kernel.history import History
from roundkeeper.kernel.views import sees_movement

from .ticking import Clock

FURTHEST_BACK = 2_000
"""Entries, so that a clock that has gone to and fro all night is still quick to ask about."""


class Run(TypedDict):
    first: int
    last: int
    reason: str | None
    round: int | None


def reasons(history: History, clock: Clock, keys: Keys) -> list[Run]:
    """Runs of segments from the first. What is left unexplained has no `round` and no `reason`."""
    runs: list[Run] = []
    top, cleared = clock.filled, 0

    def explain(segments: int, movement: Movement | None) -> None:
        nonlocal top
        why, when = (movement.reason, movement.round) if movement else (None, None)
        if runs and movement is None and runs[-1]["reason"] is None:
            runs[-1]["first"] -= segments  # Merged, so as not to tell how it moved while hidden.
        else:
            runs.append({"first": top - segments + 1, "last": top, "reason": why, "round": when})
        top -= segments

    for by, movement in _as_seen(_movements(history, clock), keys):
        if not top:
            break
        # Falling back clears the latest segments, so their reasons are passed over.
        standing = min(top, by - cleared)
        cleared = max(0, cleared - by)
        if standing > 0:
            explain(standing, movement)
    if top:
        explain(top, None)
    return runs[::-1]


def _as_seen(movements: Iterator[Movement], keys: Keys) -> Iterator[tuple[int, Movement | None]]:
    """The moves that these keys may know. Those made while it was hidden count as one."""
    for unseen, some in groupby(movements, lambda each: not sees_movement(keys, each)):
        if unseen:
            yield sum(each.by for each in some), None
        else:
            yield from ((each.by, each) for each in some)


def _movements(history: History, clock: Clock) -> Iterator[Movement]:
    for entry in islice(history.standing_on(clock.ref), FURTHEST_BACK):
        yield from (each for each in reversed(entry.movements) if each.clock == clock.id)
