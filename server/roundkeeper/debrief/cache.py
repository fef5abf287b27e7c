"""Caches debriefs, replays and their PDFs, so that a whole room shares one of each."""

import threading
from collections.abc import Callable, Hashable
from weakref import WeakKeyDictionary

from roundkeeper.games.live import LiveGame


class DebriefCache:
    """Keeps each in memory until the game's log grows, or the game is evicted."""

    def __init__(self) -> None:
        self._kept: WeakKeyDictionary[LiveGame, dict[Hashable, _Cached]] = WeakKeyDictionary()

    def get(self, live: LiveGame, name: Hashable, make: Callable[[], bytes]) -> bytes:
        with live.current() as game:
            wanted = len(game.history)
        cached = self._kept.setdefault(live, {}).setdefault(name, _Cached())
        with cached.lock:
            if cached.entries < wanted:
                entries = len(live.game.history)
                cached.content, cached.entries = make(), entries
            return cached.content


class _Cached:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.entries = 0
        self.content = b""
