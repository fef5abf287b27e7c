"""Turns happenings into cues in the outbox, and starts the jobs that deliver them.

Every hub posts the cues of every new entry, in the log's order, and the store accepts each once.
"""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Sequence

from roundkeeper.cues.cue import cues_of, is_stale, sample_cue
from roundkeeper.cues.targets import KeptTarget
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.context import Jobs
from roundkeeper.i18n import InLanguage
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store import StoreUnavailableError

WORKER_TIMEOUT_SECONDS = 0.5
"""How long a worker has to take a cue before the hub sends it."""
IDLE_SECONDS = 0.25
"""The most time between checks."""
RECENT_ENTRIES = 500
"""The entries among which a hub that has just opened a game looks for cues that nobody sent."""


class CueDispatcher(Listener):
    def __init__(self, registry: GameRegistry, jobs: Jobs) -> None:
        self._registry = registry
        self._store = registry.store
        self._jobs = jobs
        self._recovered: set[str] = set()
        self._pending: defaultdict[str, deque[tuple[int, Entry]]] = defaultdict(
            lambda: deque(maxlen=RECENT_ENTRIES)
        )
        self._check_at: dict[str, float] = {}
        self._changed = threading.Event()

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        if entry.happenings:
            self._pending[live.id].append((live.game.history.position(entry), entry))
            self._changed.set()

    def game_replaced(self, live: LiveGame) -> None:
        self._pending.pop(live.id, None)
        self._recovered.discard(live.id)

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        self.game_replaced(live)

    def watch(self) -> None:
        self._changed.wait(IDLE_SECONDS)
        self._changed.clear()
        self.check()

    def check(self) -> None:
        for live in self._registry.playable():
            if live.id not in self._recovered:
                self._recover_unsent(live)
                self._recovered.add(live.id)
            if pending := self._pending.get(live.id):
                batch = list(pending)
                self._offer(live.id, batch)
                # Removed only now, so that an outage loses none. More may have come meanwhile.
                while pending and pending[0][0] <= batch[-1][0]:
                    pending.popleft()
        for game, at in list(self._check_at.items()):
            if time.monotonic() >= at:
                self._follow_up(game)

    def try_out(self, live: LiveGame, target: str) -> str:
        """Sends a test the way that every cue goes, and returns its id."""
        heartbeat = self._store.heartbeat()
        with InLanguage(live.game.language):
            cue = sample_cue(live.id, live.time(heartbeat), heartbeat.now)
        self._store.outbox.post(live.id, [(target, cue.model_dump_json())], None)
        self._schedule_follow_up(live.id)
        self._jobs.send_cues(self._store, live.id, [target])
        return cue.id

    def _recover_unsent(self, live: LiveGame) -> None:
        """Posts recent entries' cues again, since a crash may have come between entry and cue."""
        if not self._store.outbox.queues(live.id):
            return
        self._schedule_follow_up(live.id)
        if not is_stale(live.game.state.wall, self._store.now()):
            texts = list(enumerate(live.game.history.encoded()))[-RECENT_ENTRIES:]
            self._offer(live.id, [(at, Entry.model_validate_json(text)) for at, text in texts])

    def _offer(self, game: str, entries: Sequence[tuple[int, Entry]]) -> None:
        queues = self._store.outbox.queues(game)
        if not queues:
            return
        targets = {name: KeptTarget.model_validate_json(queues[name].target) for name in queues}
        now, posted = self._store.now(), set[str]()
        for position, entry in entries:
            cues = [
                (target, cue.model_dump_json())
                for target, kept in targets.items()
                if position >= kept.since and not is_stale(entry.wall, now)
                for cue in cues_of(game, entry, target)
                if cue.happening in kept.target.happenings
            ]
            if cues:
                # The hub that claims them may die before it starts their job.
                self._schedule_follow_up(game)
                if self._store.outbox.post(game, cues, position):
                    posted.update(dict(cues))
                time.sleep(0)
        if posted:
            self._jobs.send_cues(self._store, game, list(posted))

    def _schedule_follow_up(self, game: str) -> None:
        self._check_at.setdefault(game, time.monotonic() + WORKER_TIMEOUT_SECONDS)

    def _follow_up(self, game: str) -> None:
        """Delivers cues from here if no worker has taken them, or their job has died."""
        del self._check_at[game]
        try:
            queues = self._store.outbox.queues(game)
        except StoreUnavailableError:
            self._schedule_follow_up(game)
            raise
        for target, queue in queues.items():
            if queue.waiting:
                self._schedule_follow_up(game)
                if not queue.leased:
                    self._jobs.send_cues(self._store, game, [target], here=True)
