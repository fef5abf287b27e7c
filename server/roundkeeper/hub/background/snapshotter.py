"""Saves a snapshot of each game now and then, so that a restart replays little of its log."""

import time
from contextlib import suppress

from roundkeeper.games.errors import ShutError
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.store import StoreUnavailableError

ENTRIES = 1_000
"""The least between two snapshots of a game. So many replay in a fifth of a second."""
SHARE = 0.01
"""Long games get fewer, so that snapshots take no more than this share of the time."""


class Snapshotter:
    def __init__(self, registry: GameRegistry) -> None:
        self._registry = registry
        self._not_before = 0.0

    def save_if_due(self) -> None:
        live = max(self._registry.playable(), key=_unsaved, default=None)
        if live and _unsaved(live) >= ENTRIES and time.monotonic() >= self._not_before:
            began = time.process_time()
            with suppress(ShutError, StoreUnavailableError):  # Play needs no snapshot.
                live.save_snapshot()
            self._not_before = time.monotonic() + (time.process_time() - began) / SHARE


def _unsaved(live: LiveGame) -> int:
    return len(live.game.history) - live.log.snapshot_length
