"""A game as of some entry, from which it opens faster than by replaying its whole log.

A snapshot is only a cache. It is used only if the log, read and checked as ever, begins with the
very entries that it was made from. It is written by `marshal`, which is quick and runs no code.
"""

import logging
import marshal
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from roundkeeper.games import caches
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Record
from roundkeeper.starting import loading
from roundkeeper.store import Store
from roundkeeper.threads import let_others_run

T = TypeVar("T")

NAME = "snapshot"
RECORDS_AT_ONCE, ENTRIES_AT_ONCE = 30, 1_000
"""Each about a millisecond's work, after which others get a turn. A tick needs several turns."""
_NO_SHARING = 2
"""The version of `marshal` that does not look for repeated objects, which is most of its time."""

log = logging.getLogger(__name__)


def begin(game: Game) -> Callable[[Store, str], None]:
    """Call it with the game locked. It returns the slow part, which needs no lock."""
    texts, records = game.history.encoded(), game.state.records()
    indexes = marshal.dumps((game.state.indexes(), game.history.indexes()), _NO_SHARING)

    def save(store: Store, game_id: str) -> None:
        for of_kind in records.values():
            for ids in _slices(list(of_kind), RECORDS_AT_ONCE):
                of_kind.update((each, _as_json(of_kind[each])) for each in ids)
        content = marshal.dumps((len(texts), _checksum(texts), indexes, records), _NO_SHARING)
        caches.put(store, game_id, NAME, game.ruleset, content)

    return save


def restored(store: Store, game_id: str, blank: Game, texts: Sequence[bytes]) -> Game | None:
    """The game as of its snapshot, if it has one that fits these entries."""
    if (content := caches.get(store, game_id, NAME, {blank.ruleset.id: blank.ruleset})) is None:
        return None
    game = blank.blank()
    try:
        length, checksum, indexes, records = marshal.loads(content)
        covered = list(texts[:length])
        if (len(covered), _checksum(covered)) != (length, checksum):
            return None
        with loading():
            of_state, of_history = marshal.loads(indexes)
            game.state.restore(records, of_state)
            game.history.restore(covered, of_history)
    except Exception:  # noqa: BLE001 - a ruleset's validator may raise anything
        log.warning("Game %s: its snapshot cannot be read, so its log is replayed.", game_id)
        return None
    return game


def _as_json(record: Record | str) -> str:
    """Checked now, since it is read back only when play needs it."""
    if isinstance(record, str):
        return record
    text = record.model_dump_json(exclude_computed_fields=True)
    if record.model_validate_json(text) != record:
        raise ValueError(f"A {record.kind} does not read back as it was, so no snapshot is kept.")
    return text


def _slices(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    for start in range(0, len(things), size):
        yield things[start : start + size]
        let_others_run()


def _checksum(texts: Sequence[bytes]) -> int:
    checksum = 0
    for each in _slices(texts, ENTRIES_AT_ONCE):
        checksum = zlib.crc32(b"".join(each), checksum)
    return checksum
