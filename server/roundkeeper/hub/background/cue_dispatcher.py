"""Turns happenings into cues, and sees that a courier comes for them.

Every hub offers the store every fresh entry, in the log's order, and the store takes each once.
"""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Sequence

from roundkeeper.cues.cue import cues_of, is_stale, trial_cue
from roundkeeper.cues.targets import KeptTarget
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.context import Jobs
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta
from roundkeeper.store import StoreUnavailableError

PATIENCE_SECONDS = 0.5
"""How long a worker has to come for a cue before the hub sends it."""
NAP_SECONDS = 0.25
"""Between glances while nothing happens."""
LOOK_BACK = 500
"""The entries among which a hub that has just opened a game looks for cues that nobody sent."""


class CueDispatcher:
    def __init__(self, registry: GameRegistry, jobs: Jobs) -> None:
        self._registry = registry
        self._store = registry.store
        self._jobs = jobs
        self._known: set[str] = set()
        self._noted: defaultdict[str, deque[tuple[int, Entry]]] = defaultdict(
            lambda: deque(maxlen=LOOK_BACK)
        )
        self._check_at: dict[str, float] = {}
        self._news = threading.Event()

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        if entry.happenings:
            self._noted[live.id].append((live.game.history.position(entry), entry))
            self._news.set()

    def game_replaced(self, live: LiveGame) -> None:
        self._noted.pop(live.id, None)
        self._known.discard(live.id)

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        self.game_replaced(live)

    def watch(self) -> None:
        self._news.wait(NAP_SECONDS)
        self._news.clear()
        self.glance()

    def glance(self) -> None:
        for live in self._registry.playable():
            if live.id not in self._known:
                self._look_back(live)
                self._known.add(live.id)
            if noted := self._noted.get(live.id):
                batch = list(noted)
                self._offer(live.id, batch)
                # Only now, so that an outage loses none. More may have come meanwhile.
                while noted and noted[0][0] <= batch[-1][0]:
                    noted.popleft()
        for game, at in list(self._check_at.items()):
            if time.monotonic() >= at:
                self._check_on(game)

    def try_out(self, live: LiveGame, target: str) -> str:
        """Sends a test the way that every cue goes, and returns its id."""
        heartbeat = self._store.heartbeat()
        cue = trial_cue(live.id, live.time(heartbeat), heartbeat.now)
        self._store.outbox.post(live.id, [(target, cue.model_dump_json())], None)
        self._watch(live.id)
        self._jobs.send_cues(self._store, live.id, [target])
        return cue.id

    def _look_back(self, live: LiveGame) -> None:
        """Opening a game tells no listener, but a crash may have come between entry and cue."""
        if not self._store.outbox.queues(live.id):
            return
        self._watch(live.id)
        if not is_stale(live.game.state.wall, self._store.now()):
            texts = list(enumerate(live.game.history.texts()))[-LOOK_BACK:]
            self._offer(live.id, [(at, Entry.model_validate_json(text)) for at, text in texts])

    def _offer(self, game: str, entries: Sequence[tuple[int, Entry]]) -> None:
        queues = self._store.outbox.queues(game)
        if not queues:
            return
        targets = {
            id_: KeptTarget.model_validate_json(queue.target) for id_, queue in queues.items()
        }
        now, called = self._store.now(), set[str]()
        for position, entry in entries:
            cues = [
                (target, cue.model_dump_json())
                for target, kept in targets.items()
                if position >= kept.since and not is_stale(entry.wall, now)
                for cue in cues_of(game, entry, target)
                if cue.happening in kept.target.happenings
            ]
            if cues:
                self._watch(game)  # Whichever hub claims them may die before it calls a courier.
                if self._store.outbox.post(game, cues, position):
                    called.update(dict(cues))
                time.sleep(0)
        if called:
            self._jobs.send_cues(self._store, game, list(called))

    def _watch(self, game: str) -> None:
        self._check_at.setdefault(game, time.monotonic() + PATIENCE_SECONDS)

    def _check_on(self, game: str) -> None:
        """Stands in for a worker that has not come, or a courier that has died."""
        del self._check_at[game]
        try:
            queues = self._store.outbox.queues(game)
        except StoreUnavailableError:
            self._watch(game)
            raise
        for target, queue in queues.items():
            if queue.waiting:
                self._watch(game)
                if not queue.attended:
                    self._jobs.send_cues(self._store, game, [target], here=True)
