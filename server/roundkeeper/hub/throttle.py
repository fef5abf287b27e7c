"""Rate-limits each player's seat, far above what a person can tap. GMs have no limit."""

import time
from collections.abc import Callable

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import Actor

PER_SECOND = 30
BURST = 150


class Throttle:
    """A token bucket for each seat, kept as the time at which it will be full again."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._full_at: dict[tuple[str, str], float] = {}

    def admit(self, game: str, actor: Actor) -> None:
        if actor.is_gm:
            return
        now = self._clock()
        full_at = max(now, self._full_at.get((game, actor.id), now)) + 1 / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            raise Refusal(
                "too_fast",
                tr(
                    "Too fast: a seat can send {most} requests a second.",
                    most=PER_SECOND,
                ),
            )
        self._full_at[game, actor.id] = full_at
