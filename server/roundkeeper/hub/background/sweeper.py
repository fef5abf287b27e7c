"""Deletes the files that no upload names any more."""

import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from roundkeeper.features.media.uploads import Upload
from roundkeeper.games.errors import ShutError
from roundkeeper.games.live import Listener, LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.state import RecordDelta

STRAY_SECONDS = 10 * 60
"""A file is stored before the log names it. After this long, the log never will."""


class Sweeper(Listener):
    def __init__(self, registry: GameRegistry) -> None:
        self._registry = registry
        self._dropped: deque[tuple[str, str]] = deque()

    def entry_applied(self, live: LiveGame, entry: Entry, deltas: Sequence[RecordDelta]) -> None:
        for delta in deltas:
            kept = delta.after.file if isinstance(delta.after, Upload) else None
            if isinstance(delta.before, Upload) and delta.before.file != kept:
                self._dropped.append((live.id, delta.before.file))

    def game_evicted(self, live: LiveGame, *, deleted: bool) -> None:
        # A backup may have brought back the very file that was about to go.
        self._dropped = deque(each for each in self._dropped if each[0] != live.id)

    def sweep_dropped(self) -> None:
        while self._dropped:
            self._registry.store.files.remove(*self._dropped.popleft())

    def sweep_strays(self) -> None:
        """Removes the files that a crash, an outage or a replaced log left behind."""
        store = self._registry.store
        long_ago = store.now() - STRAY_SECONDS * 1000
        for live in self._registry.playable():
            if old := {file for file, at in store.files.of_game(live.id).items() if at < long_ago}:
                with suppress(ShutError), live.current() as game:
                    strays = old - {upload.file for upload in game.state.open(Upload)}
                    self._dropped.extend((live.id, file) for file in strays)
            time.sleep(0)
        self.sweep_dropped()
