"""The laptop's uploads: a folder for each game, listed in the database."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import gevent

from roundkeeper.store.errors import StoreUnavailableError
from roundkeeper.store.files import PIECE_BYTES, Files

SCHEMA = """
CREATE TABLE IF NOT EXISTS files (
    name TEXT PRIMARY KEY, game TEXT NOT NULL, size INTEGER NOT NULL, stored INTEGER NOT NULL
);
"""

Transaction = Callable[[], AbstractContextManager[sqlite3.Connection]]


class SqliteFiles(Files):
    def __init__(self, folder: Path, transaction: Transaction) -> None:
        self._folder = folder
        self._transaction = transaction

    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO files VALUES (?, ?, ?, ?)", (name, game, len(content), now))
        # In a real thread: a slow disk takes seconds over 30 MB.
        if error := gevent.get_hub().threadpool.apply(self._write, (game, name, content)):
            raise StoreUnavailableError(f"{self._folder} failed: {error}.")

    def size(self, name: str) -> int | None:
        path, size = self._find(name) or (None, None)
        # A crash or a full disk can leave part of one.
        return size if path and path.is_file() and path.stat().st_size == size else None

    def piece(self, name: str, number: int) -> bytes | None:
        if found := self._find(name):
            with suppress(FileNotFoundError), found[0].open("rb") as file:
                file.seek(number * PIECE_BYTES)
                return file.read(PIECE_BYTES) or None
        return None

    def of_game(self, game: str) -> dict[str, int]:
        with self._transaction() as db:
            return dict(db.execute("SELECT name, stored FROM files WHERE game = ?", (game,)))

    def remove(self, game: str, name: str) -> None:
        if name not in self.of_game(game):
            return
        # Windows will not delete a file that something has open. It stays listed for next time.
        with suppress(PermissionError):
            (self._folder / game / name).unlink(missing_ok=True)
            with self._transaction() as db:
                db.execute("DELETE FROM files WHERE name = ?", (name,))

    def _find(self, name: str) -> tuple[Path, int] | None:
        """Only a listed name ever becomes a path."""
        with self._transaction() as db:
            row = db.execute("SELECT game, size FROM files WHERE name = ?", (name,)).fetchone()
        return (self._folder / row[0] / name, row[1]) if row else None

    def _write(self, game: str, name: str, content: bytes) -> OSError | None:
        """Returns its error, since the pool would print one that was raised."""
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            (self._folder / game).mkdir(exist_ok=True)
            with (self._folder / game / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            return error
        return None
