"""Has countdowns ended when they fall due, and writes the heartbeat that reveals an outage."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from roundkeeper.games.errors import ShutError
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.games.locks import GameBusyError
from roundkeeper.games.log_follower import AFTER_BEAT
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.context import Jobs
from roundkeeper.kernel.deadlines import deadlines, due
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.records import Ref
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store import StoreUnavailableError

CHECK_SECONDS = 0.02
"""The least time between checks, so that under load each finds several deadlines."""
IDLE_SECONDS = 0.25
"""The most time between checks, even with nothing due, since the clock may jump."""
BEAT_SECONDS = AFTER_BEAT / 1000 / 2
RETRY_SECONDS = 5
WORKER_TIMEOUT_SECONDS = 1.0
"""How long a worker has to end a countdown before the hub does."""
RUSH_ENTRIES, RUSH_MILLISECONDS = 20, 1_000
"""A worker runs behind a game that busy, and would lose every race to append."""

Deadline = tuple[Ref, int]

log = logging.getLogger(__name__)


class Timekeeper(Listener):
    def __init__(self, registry: GameRegistry, jobs: Jobs) -> None:
        self._registry = registry
        self._jobs = jobs
        self._asked_at: dict[str, dict[Deadline, float]] = {}
        self._retry_at: dict[str, float] = {}
        self._latest_walls: dict[str, deque[int]] = {}
        self._changed = threading.Event()
        self._next_check_at = 0.0
        self._no_workers = False
        self._worker_timed_out = False

    @property
    def workers_down(self) -> bool:
        return self._no_workers or self._worker_timed_out

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        self._latest_walls.setdefault(live.id, deque(maxlen=RUSH_ENTRIES)).append(entry.wall)
        self._changed.set()

    def game_replaced(self, live: LiveGame) -> None:
        self._changed.set()

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        self._latest_walls.pop(live.id, None)

    def beat(self) -> None:
        # The games first, since the new heartbeat erases the evidence of an outage.
        games, heartbeat = self._registry.open_all(), self._registry.store.heartbeat()
        for live in games:
            with self._isolated(live):
                live.pause_if_stalled(heartbeat)
        self._registry.store.beat(heartbeat.steady)
        self._no_workers = not self._jobs.has_workers()
        self._worker_timed_out = self._worker_timed_out and self._jobs.has_backlog()

    def watch(self) -> None:
        """Sleeps until an entry arrives or a deadline is due, and then checks."""
        self._changed.wait(max(0, self._next_check_at - time.monotonic()))
        self._changed.clear()
        self.check()

    def check(self) -> None:
        self._next_check_at = time.monotonic() + IDLE_SECONDS
        watched = [(live, at) for live in self._registry.playable() if (at := self._watched(live))]
        asked_before, self._asked_at = self._asked_at, {}
        if not watched:
            return
        heartbeat, read_at = self._registry.store.heartbeat(), time.monotonic()
        for live, waiting in watched:
            with self._isolated(live):
                game_time = live.time(heartbeat)
                soonest = read_at + (min(waiting.values()) + 1 - game_time) / 1000
                self._next_check_at = min(self._next_check_at, soonest)
                due_now = [(ref, at) for ref, at in waiting.items() if at <= game_time]
                # Not by a worker: one that met a failing deadline would be taken for dead.
                if due_now and (live.failed_deadlines or self._is_in_a_rush(live, heartbeat.now)):
                    live.end_countdowns()
                elif due_now:
                    self._dispatch(live, due_now, asked_before.get(live.id, {}))

    def _watched(self, live: LiveGame) -> dict[Ref, int]:
        waiting: dict[Ref, int] = {}
        if time.monotonic() >= self._retry_at.get(live.id, 0):
            with self._isolated(live):  # A rule says whether a phase in overtime is due.
                waiting = deadlines(live.game)
        if failed := live.failed_deadlines:
            now = live.time()
            failed.keep_only(ref for ref, at in waiting.items() if at <= now)
            return {ref: at for ref, at in waiting.items() if not failed.awaits_retry(ref)}
        return waiting

    def _is_in_a_rush(self, live: LiveGame, now: int) -> bool:
        walls = self._latest_walls.get(live.id, ())
        return len(walls) == RUSH_ENTRIES and 0 <= now - min(walls) < RUSH_MILLISECONDS

    def _dispatch(
        self, live: LiveGame, due_now: list[Deadline], earlier: dict[Deadline, float]
    ) -> None:
        """Queues a job for new deadlines, or ends them here if the workers are down or late."""
        now = time.monotonic()
        # By record, since the deadline of a phase in overtime moves with every entry.
        since = {ref: asked_at for (ref, _), asked_at in earlier.items()}
        asked = self._asked_at[live.id] = {(ref, at): since.get(ref, now) for ref, at in due_now}
        overdue = {ref for (ref, _), at in asked.items() if now - at > WORKER_TIMEOUT_SECONDS}
        if overdue and not self.workers_down:
            # It may be this hub that is behind, and not the worker.
            with live.current(patient=False) as game:
                overdue.intersection_update(due(game, live.time()))
            if overdue:
                # One more job, which stays queued for as long as no worker is really back.
                self._jobs.end_countdowns(live)
                self._worker_timed_out = True
        if self.workers_down:
            live.end_countdowns()
        elif asked.keys() - earlier.keys():
            self._jobs.end_countdowns(live)

    @contextmanager
    def _isolated(self, live: LiveGame) -> Iterator[None]:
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
            self._retry_at[live.id] = time.monotonic() + RETRY_SECONDS
