"""The laptop's targets and cues."""

import time
from collections.abc import Sequence

from roundkeeper.store.outbox import MOST_WAITING, Outbox, TargetQueue
from roundkeeper.store.sqlite_files import Transaction
from roundkeeper.store.sqlite_tables import TARGETS

_CLAIM = """
INSERT INTO claims VALUES (?, ?)
ON CONFLICT (game) DO UPDATE SET position = excluded.position WHERE position < excluded.position
"""
_ADD = """
INSERT INTO cues SELECT NULL, game, id, :cue FROM targets WHERE game = :game AND id = :target
"""
_TRIM = """
DELETE FROM cues WHERE number IN (
    SELECT number FROM cues WHERE game = ? AND target = ? ORDER BY number DESC LIMIT -1 OFFSET ?
)
"""
_QUEUES = """
SELECT id, target, result, (SELECT count(*) FROM cues c WHERE c.game = t.game AND c.target = t.id)
FROM targets t WHERE game = ?
"""
_OLDEST = "SELECT cue FROM cues WHERE game = ? AND target = ? ORDER BY number LIMIT 1"


class SqliteOutbox(Outbox):
    def __init__(self, durable: Transaction, unsynced: Transaction) -> None:
        """An unsynced write survives a crash. It may not survive a power cut, but no cue is worth
        sending after one."""
        self._durable = durable
        self._unsynced = unsynced
        # In memory, since the delivery jobs are in this process and end with it.
        self._leases: dict[tuple[str, str], tuple[str, float]] = {}

    def put_target(self, game: str, target: str, text: str) -> None:
        with self._durable() as db:
            TARGETS.insert(db, [(game, target, text)], "REPLACE")

    def remove_target(self, game: str, target: str) -> None:
        with self._durable() as db:
            db.execute("DELETE FROM targets WHERE game = ? AND id = ?", (game, target))
            db.execute("DELETE FROM cues WHERE game = ? AND target = ?", (game, target))

    def clear(self, game: str) -> None:
        with self._durable() as db:
            for table in ("targets", "cues", "claims"):
                db.execute(f"DELETE FROM {table} WHERE game = ?", (game,))

    def queues(self, game: str) -> dict[str, TargetQueue]:
        with self._unsynced() as db:
            TARGETS.select(db, "WHERE game = ?", game)  # For its check.
            return {
                target: TargetQueue(
                    text, result, waiting, self._lease_owner(game, target) is not None
                )
                for target, text, result, waiting in db.execute(_QUEUES, (game,))
            }

    def post(self, game: str, cues: Sequence[tuple[str, str]], position: int | None) -> bool:
        with self._unsynced() as db:
            if position is not None and not db.execute(_CLAIM, (game, position)).rowcount:
                return False
            for target, cue in cues:
                db.execute(_ADD, {"game": game, "target": target, "cue": cue})
            db.executemany(_TRIM, [(game, target, MOST_WAITING) for target in dict(cues)])
        return True

    def take(self, game: str, target: str, owner: str, seconds: float) -> str | None:
        with self._unsynced() as db:
            if self._lease_owner(game, target) not in (None, owner):
                return None
            oldest = db.execute(_OLDEST, (game, target)).fetchone()
            if oldest is None:
                self._leases.pop((game, target), None)
                return None
            self._leases[game, target] = (owner, time.monotonic() + seconds)
        return str(oldest[0])

    def acknowledge(self, game: str, target: str, cue: str) -> None:
        with self._unsynced() as db:
            query = "DELETE FROM cues WHERE game = ? AND target = ? AND cue = ?"
            db.execute(query, (game, target, cue))

    def put_result(self, game: str, target: str, result: str) -> None:
        with self._unsynced() as db:
            query = "UPDATE targets SET result = ? WHERE game = ? AND id = ?"
            db.execute(query, (result, game, target))

    def _lease_owner(self, game: str, target: str) -> str | None:
        owner, until = self._leases.get((game, target), (None, 0))
        return owner if time.monotonic() < until else None
