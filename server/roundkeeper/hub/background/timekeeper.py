"""Watches the deadlines, and keeps the heartbeat by which an outage is noticed."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from roundkeeper.games.live import AFTER_BEAT, LiveGame, ShutError
from roundkeeper.games.locks import GameBusyError
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.context import Jobs
from roundkeeper.kernel.deadlines import deadlines, due
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.records import Ref
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store import StoreUnavailableError

GLANCE_SECONDS = 0.02
"""The least time between glances, so that in a rush each finds several deadlines."""
NAP_SECONDS = 0.25
"""Between glances while nothing happens and nothing is due. The clock itself may jump."""
BEAT_SECONDS = AFTER_BEAT / 1000 / 2
REST_SECONDS = 5
PATIENCE_SECONDS = 1.0
"""How long a worker has to end a countdown before the hub does."""
RUSH_ENTRIES, RUSH_MILLISECONDS = 20, 1_000
"""A worker runs behind a game that busy, and would lose every race to append."""

Deadline = tuple[Ref, int]

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, registry: GameRegistry, jobs: Jobs) -> None:
        self._registry = registry
        self._jobs = jobs
        self._asked_at: dict[str, dict[Deadline, float]] = {}
        self._resting_until: dict[str, float] = {}
        self._latest_walls: dict[str, deque[int]] = {}
        self._news = threading.Event()
        self._napping_until = 0.0
        self._no_workers = False
        self._let_down = False

    @property
    def workers_down(self) -> bool:
        return self._no_workers or self._let_down

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        self._latest_walls.setdefault(live.id, deque(maxlen=RUSH_ENTRIES)).append(entry.wall)
        self._news.set()

    def game_replaced(self, live: LiveGame) -> None:
        self._news.set()

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        self._latest_walls.pop(live.id, None)

    def beat(self) -> None:
        # The games first: the beat wipes out the evidence of a gap.
        games, heartbeat = self._registry.open_all(), self._registry.store.heartbeat()
        for live in games:
            with self._kept_apart(live):
                live.pause_if_stalled(heartbeat)
        self._registry.store.beat(heartbeat.steady)
        self._no_workers = not self._jobs.has_workers()
        self._let_down = self._let_down and self._jobs.has_backlog()

    def watch(self) -> None:
        """Naps until something happens or is due, and then glances."""
        self._news.wait(max(0, self._napping_until - time.monotonic()))
        self._news.clear()
        self.glance()

    def glance(self) -> None:
        self._napping_until = time.monotonic() + NAP_SECONDS
        watched = [(live, at) for live in self._registry.playable() if (at := self._watched(live))]
        asked_before, self._asked_at = self._asked_at, {}
        if not watched:
            return
        heartbeat, told_at = self._registry.store.heartbeat(), time.monotonic()
        for live, waiting in watched:
            with self._kept_apart(live):
                game_time = live.time(heartbeat)
                soonest = told_at + (min(waiting.values()) + 1 - game_time) / 1000
                self._napping_until = min(self._napping_until, soonest)
                ripe = [(ref, at) for ref, at in waiting.items() if at <= game_time]
                # A worker that fails at a jam would be taken for dead.
                if ripe and (live.failed_deadlines or self._is_in_a_rush(live, heartbeat.now)):
                    live.end_countdowns()
                elif ripe:
                    self._see_to(live, ripe, asked_before.get(live.id, {}))

    def _watched(self, live: LiveGame) -> dict[Ref, int]:
        waiting: dict[Ref, int] = {}
        if time.monotonic() >= self._resting_until.get(live.id, 0):
            with self._kept_apart(live):  # A rule says whether a phase in overtime is due.
                waiting = deadlines(live.game)
        if live.failed_deadlines:
            now = live.time()
            live.failed_deadlines.keep_only(ref for ref, at in waiting.items() if at <= now)
            return {
                ref: at for ref, at in waiting.items() if not live.failed_deadlines.is_resting(ref)
            }
        return waiting

    def _is_in_a_rush(self, live: LiveGame, now: int) -> bool:
        walls = self._latest_walls.get(live.id, ())
        return len(walls) == RUSH_ENTRIES and 0 <= now - min(walls) < RUSH_MILLISECONDS

    def _see_to(self, live: LiveGame, ripe: list[Deadline], earlier: dict[Deadline, float]) -> None:
        now = time.monotonic()
        # By record, since the deadline of a phase in overtime moves with every entry.
        since = {ref: asked_at for (ref, _), asked_at in earlier.items()}
        asked = self._asked_at[live.id] = {(ref, at): since.get(ref, now) for ref, at in ripe}
        overdue = {ref for (ref, _), asked_at in asked.items() if now - asked_at > PATIENCE_SECONDS}
        if overdue and not self.workers_down:
            # It may be this hub that is behind, and not the worker.
            with live.current(patient=False) as game:
                overdue.intersection_update(due(game, live.time()))
            if overdue:
                # One more job, which stays queued for as long as no worker is really back.
                self._jobs.end_countdowns(live)
                self._let_down = True
        if self.workers_down:
            live.end_countdowns()
        elif asked.keys() - earlier.keys():
            self._jobs.end_countdowns(live)

    @contextmanager
    def _kept_apart(self, live: LiveGame) -> Iterator[None]:
        """A fault or long work in one game must not stop the clocks of the others."""
        try:
            yield
        except StoreUnavailableError:
            raise
        except ShutError:
            pass
        except GameBusyError:
            self._asked_at.pop(live.id, None)  # No worker is to blame, so ask anew.
        except Exception:
            log.exception("Game %s: its time could not be kept.", live.id)
            self._resting_until[live.id] = time.monotonic() + REST_SECONDS
