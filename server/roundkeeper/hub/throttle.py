"""A rate for each player's seat, far above any thumb. GMs have none."""

import time
from collections.abc import Callable

from roundkeeper.common.refusal import Refusal
from roundkeeper.kernel.actor import Actor

PER_SECOND = 30
BURST = 150


class Throttle:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._rested_at: dict[tuple[str, str], float] = {}

    def admit(self, game: str, actor: Actor) -> None:
        if actor.is_gm:
            return
        now = self._clock()
        rested_at = max(now, self._rested_at.get((game, actor.id), now)) + 1 / PER_SECOND
        if rested_at - now > BURST / PER_SECOND:
            raise Refusal("too_fast", f"Too fast: a seat can send {PER_SECOND} requests a second.")
        self._rested_at[game, actor.id] = rested_at
