"""Watches the deadlines, and keeps the heartbeat by which an outage is noticed."""

import logging
import time

from roundkeeper.engine.parts.deadlines import deadlines
from roundkeeper.engine.records import Ref
from roundkeeper.games.library import Library
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.hub import Jobs
from roundkeeper.store import Pulse, StoreUnavailableError

GLANCE_SECONDS = 0.02
PATIENCE_SECONDS = 1.0
"""How long a worker has to end a countdown before the hub does."""

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, library: Library, jobs: Jobs) -> None:
        self._library = library
        self._jobs = jobs
        self._asked_at: dict[str, dict[tuple[Ref, int], float]] = {}
        self._resting_until: dict[str, float] = {}
        self._no_workers = False
        self._let_down = False

    @property
    def workers_down(self) -> bool:
        return self._no_workers or self._let_down

    def beat(self) -> None:
        # The games first: the beat wipes out the evidence of a gap.
        games, pulse = self._library.open_all(), self._library.store.pulse()
        for live in games:
            live.pause_if_stalled(pulse)
        self._library.store.beat(pulse.now)
        self._no_workers = not self._jobs.has_workers()
        # The job that nobody took stays queued until a worker is back.
        self._let_down = self._let_down and self._jobs.has_backlog()

    def glance(self) -> None:
        watched = [(live, at) for live in self._library.opened() if (at := deadlines(live.game))]
        if not watched:
            return
        pulse = self._library.store.pulse()
        for live, waiting in watched:
            if time.monotonic() < self._resting_until.get(live.id, 0):
                continue
            try:
                self._see_to(live, waiting, pulse)
            except StoreUnavailableError:
                raise
            except Exception:
                # A fault in one game's rules must not stop the clocks of the others.
                log.exception("Game %s: a countdown could not be ended.", live.id)
                self._resting_until[live.id] = time.monotonic() + 5

    def _see_to(self, live: LiveGame, waiting: dict[Ref, int], pulse: Pulse) -> None:
        game_time, now = live.time(pulse), time.monotonic()
        earlier = self._asked_at.get(live.id, {})
        asked = {due: earlier.get(due, now) for due in waiting.items() if due[1] <= game_time}
        self._asked_at[live.id] = asked
        if not asked:
            return
        if now - min(asked.values()) > PATIENCE_SECONDS:
            self._let_down = True
        if self.workers_down:
            live.end_countdowns()
        elif asked.keys() - earlier.keys():
            self._jobs.end_countdowns(live)
