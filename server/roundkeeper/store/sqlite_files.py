"""The laptop's uploads: a folder for each game, listed in the database."""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from roundkeeper.store import disk
from roundkeeper.store.errors import StoreUnavailableError
from roundkeeper.store.files import PIECE_BYTES, Files
from roundkeeper.store.sqlite_tables import FILES
from roundkeeper.threads import run_in_thread

Transaction = Callable[[], AbstractContextManager[sqlite3.Connection]]


class SqliteFiles(Files):
    def __init__(self, folder: Path, transaction: Transaction) -> None:
        self._folder = folder
        self._transaction = transaction

    def put(self, game: str, name: str, content: bytes, now: int) -> None:
        crc = run_in_thread(zlib.crc32, content)
        with self._transaction() as db:
            FILES.insert(db, [(name, game, len(content), now, crc)])
        try:
            disk.write_file(self._folder / game / name, [content])
        except OSError as error:
            raise StoreUnavailableError(f"{self._folder} failed: {error}.") from None

    def size(self, name: str) -> int | None:
        path, size, _ = self._find(name)
        # A crash or a full disk can leave it listed, and not there.
        return size if path and path.is_file() and path.stat().st_size == size else None

    def piece(self, name: str, number: int) -> bytes | None:
        if path := self._find(name)[0]:
            with suppress(FileNotFoundError), path.open("rb") as file:
                file.seek(number * PIECE_BYTES)
                return file.read(PIECE_BYTES) or None
        return None

    def of_game(self, game: str) -> dict[str, int]:
        with self._transaction() as db:
            return {row[0]: row[3] for row in FILES.select(db, "WHERE game = ?", game)}

    def remove(self, game: str, name: str) -> None:
        if name not in self.of_game(game):
            return
        # Windows will not delete a file that something has open. It stays listed for next time.
        with suppress(PermissionError):
            for file in (name, name + disk.UNFINISHED):
                (self._folder / game / file).unlink(missing_ok=True)
            with self._transaction() as db:
                db.execute("DELETE FROM files WHERE name = ?", (name,))

    def _checksum(self, name: str) -> int | None:
        return self._find(name)[2]

    def _find(self, name: str) -> tuple[Path | None, int | None, int | None]:
        """Its path, size and checksum. Only a listed name ever becomes a path."""
        with self._transaction() as db:
            for _, game, size, _, crc in FILES.select(db, "WHERE name = ?", name):
                return self._folder / game / name, size, crc
        return None, None, None
