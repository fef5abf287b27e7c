"""Entries that are decided one after another, and then written together or not at all."""

import time

from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game

LONGEST_SECONDS = 0.01
"""How long a batch goes on taking entries, since even a safety call has to wait for it."""


class Batch:
    """The real game is never ahead of its log: later entries are decided on a fork of it."""

    def __init__(self, game: Game) -> None:
        self.entries: list[Entry] = []
        self._game = game
        self._applied = 0
        self._full_at = time.perf_counter() + LONGEST_SECONDS

    @property
    def is_full(self) -> bool:
        return time.perf_counter() >= self._full_at

    def close(self) -> None:
        self._full_at = 0

    def game(self) -> Game:
        """As it will be once the entries so far are written."""
        for entry in self.entries[self._applied :]:
            if not self._applied:
                self._game = self._game.fork()
            self._game.state.apply(entry)
            self._game.history.actors.add(entry.actor)
            self._applied += 1
        return self._game
