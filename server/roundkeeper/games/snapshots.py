"""A game as of some entry, from which it opens faster than by replaying its whole log.

A snapshot is only a cache. It is used only if the log, read and checked as ever, begins with the
very entries that it was made from. It is written by `marshal`, which is quick and runs no code.
"""

import gc
import logging
import marshal
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from roundkeeper.games import caches
from roundkeeper.kernel.game import Game
from roundkeeper.store import Store

T = TypeVar("T")

NAME = "snapshot"
SLICE = 200
"""Records or entries that are gone through before other work gets a turn."""

log = logging.getLogger(__name__)


def begin(game: Game) -> Callable[[Store, str], None]:
    """Call it with the game locked. It returns the slow part, which needs no lock."""
    texts, records = game.history.texts(), game.state.records()
    indexes = marshal.dumps((game.state.indexes(), game.history.indexes()))

    def save(store: Store, game_id: str) -> None:
        slices = [marshal.dumps([(r.kind, r.stored()) for r in each]) for each in _slices(records)]
        content = marshal.dumps((len(texts), _checksum(texts), indexes, slices))
        caches.put(store, game_id, NAME, game.ruleset, content)

    return save


def restored(store: Store, game_id: str, blank: Game, texts: Sequence[str]) -> Game | None:
    """The game as of its snapshot, if it has one that fits these entries."""
    if (content := caches.get(store, game_id, NAME, {blank.ruleset.id: blank.ruleset})) is None:
        return None
    game, kinds = blank.blank(), blank.state.kinds
    try:
        length, checksum, indexes, slices = marshal.loads(content)
        covered = list(texts[:length])
        if (len(covered), _checksum(covered)) != (length, checksum):
            return None
        with _no_collections():
            of_state, of_history = marshal.loads(indexes)
            stored = (record for each in slices for record in marshal.loads(each))
            game.state.restore((kinds[k].model_validate(fields) for k, fields in stored), of_state)
            game.history.restore(covered, of_history)
    except Exception:  # noqa: BLE001 - a ruleset's validator may raise anything
        log.warning("Game %s: its snapshot cannot be read, so its log is replayed.", game_id)
        return None
    return game


def _slices(things: Sequence[T]) -> Iterator[Sequence[T]]:
    for start in range(0, len(things), SLICE):
        yield things[start : start + SLICE]
        time.sleep(0)


def _checksum(texts: Sequence[str]) -> int:
    checksum = 0
    for each in _slices(texts):
        for text in each:
            checksum = zlib.crc32(text.encode(errors="replace"), checksum)
    return checksum


@contextmanager
def _no_collections() -> Iterator[None]:
    """They would go through the growing game again and again, and find nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
