"""The laptop's store: one folder, one hub, and nothing to install."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from roundkeeper.store import sqlite_files, sqlite_outbox
from roundkeeper.store.base import DELETED, Store, StoredGame
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError

FILE = "roundkeeper.sqlite3"

BATCH = 500
"""Entries of a deleted game that go at once, before other games get a turn."""

_DELETE_SOME = """
DELETE FROM entries WHERE rowid IN (
    SELECT rowid FROM entries WHERE game = :game ORDER BY position DESC LIMIT :batch
) AND NOT EXISTS (SELECT 1 FROM games WHERE id = :game)
"""

# A short journal is soon written over in place, which the disk confirms faster than growth.
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 100;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, header TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS entries (
    game TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (game, position)
);
CREATE TABLE IF NOT EXISTS codes (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, holder TEXT NOT NULL, UNIQUE (game, holder)
);
CREATE TABLE IF NOT EXISTS editions (game TEXT PRIMARY KEY, edition TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS game_settings (
    game TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (game, name)
);
"""


class SqliteStore(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.description = str(folder / FILE)
        self._folder = folder
        self._turn = threading.RLock()
        self._connections: list[sqlite3.Connection] = []
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._claim(folder)
            (folder / FILE).touch(mode=0o600)  # It holds the admin key and every card's code.
            self._db = self._connect(folder / FILE, timeout=1)
            self._db.executescript(_SCHEMA + sqlite_files.SCHEMA + sqlite_outbox.SCHEMA)
            # Cues do not wait for the disk, or twenty targets would slow the game.
            hasty = self._connect(folder / FILE, timeout=1)
            hasty.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            self._require_known_layout()
        except StoreError:
            self.close()
            raise
        except (OSError, sqlite3.Error) as error:
            self.close()
            mend = "Restore a backup, or name another" if _is_damage(error) else "Name a writable"
            raise StoreError(
                f"Cannot keep games in {self.description}: {error}. {mend} folder with --data."
            ) from error
        self.files = sqlite_files.SqliteFiles(folder / "uploads", self._transaction)
        self.outbox = sqlite_outbox.SqliteOutbox(
            self._transaction, partial(self._transaction, hasty)
        )
        self._rewrite_if_due()

    def _connect(self, file: Path, timeout: float) -> sqlite3.Connection:
        db = sqlite3.connect(file, timeout=timeout, check_same_thread=False)
        # Or one bad byte would pass for an outage, and keep its game from even being backed up.
        db.text_factory = partial(bytes.decode, errors="replace")
        self._connections.append(db)
        return db

    def _claim(self, folder: Path) -> None:
        # SQLite's own lock works on every system, and goes when the process does.
        try:
            self._connect(folder / "hub.lock", timeout=0).execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"Another Roundkeeper is already using {folder}."
                " Stop it, or name another folder with --data."
            ) from None

    @contextmanager
    def _transaction(self, on: sqlite3.Connection | None = None) -> Iterator[sqlite3.Connection]:
        try:
            with self._turn, on or self._db as db:
                yield db
        except sqlite3.Error as error:
            failure = StoreDamagedError if _is_damage(error) else StoreUnavailableError
            raise failure(f"{self.description} failed: {error}.") from error

    def _texts(self, query: str, *values: object) -> list[str]:
        with self._transaction() as db:
            return [row[0] for row in db.execute(query, values)]

    def _pairs(self, query: str, *values: object) -> dict[str, str]:
        with self._transaction() as db:
            return dict(db.execute(query, values))

    def create_game(self, game: str, header: str, first_entry: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?)", (game, header))
            db.execute("INSERT INTO entries VALUES (?, 0, ?)", (game, first_entry))

    def put_game(self, game: str, stored: StoredGame, edition: str) -> None:
        with self._transaction() as db:
            _empty(db, game, edition)
            db.execute("DELETE FROM entries WHERE game = ?", (game,))
            db.execute("INSERT INTO games VALUES (?, ?)", (game, stored.header))
            for query, rows in (
                ("INSERT INTO entries VALUES (?, ?, ?)", enumerate(stored.log)),
                ("INSERT INTO codes (game, holder, code) VALUES (?, ?, ?)", stored.codes.items()),
                ("INSERT INTO game_settings VALUES (?, ?, ?)", stored.settings.items()),
            ):
                db.executemany(query, ((game, *row) for row in rows))

    def delete_game(self, game: str) -> None:
        with self._transaction() as db:
            _empty(db, game, DELETED)
            db.execute("REPLACE INTO settings VALUES ('rewrite_due', 'yes')")
        while self._delete_some_entries(game):
            time.sleep(0.001)

    def _delete_some_entries(self, game: str) -> int:
        with self._transaction() as db:
            return db.execute(_DELETE_SOME, {"game": game, "batch": BATCH}).rowcount

    def scrub(self) -> None:
        # Deleted rows are already zeroed in the database, but the journal still holds them.
        self.put_setting("rewrite_due", "yes")
        with self._transaction() as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _rewrite_if_due(self) -> None:
        """SQLite can leave scraps of a row that it has moved. Only a rewrite is sure to clear them,
        and every game would wait for it, so it is kept for when the server starts."""
        with suppress(StoreUnavailableError):  # On a full disk, it stays due.
            if self.setting("rewrite_due"):
                with self._transaction() as db:
                    db.execute("DELETE FROM entries WHERE game NOT IN (SELECT id FROM games)")
                    db.commit()
                    db.execute("VACUUM")
                    db.execute("DELETE FROM settings WHERE name = 'rewrite_due'")
                    db.commit()
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def editions(self) -> dict[str, str]:
        return self._pairs("SELECT game, edition FROM editions")

    def game_ids(self) -> list[str]:
        return self._texts("SELECT id FROM games ORDER BY rowid")

    def header(self, game: str) -> str | None:
        return next(iter(self._texts("SELECT header FROM games WHERE id = ?", game)), None)

    def append(self, game: str, length: int, entry: str) -> bool:
        with self._transaction() as db:
            written = db.execute(
                "INSERT INTO entries SELECT :game, :length, :entry"
                " WHERE (SELECT max(position) FROM entries WHERE game = :game) = :length - 1",
                {"game": game, "length": length, "entry": entry},
            )
        return written.rowcount == 1

    def read(self, game: str, start: int) -> list[str]:
        query = "SELECT entry FROM entries WHERE game = ? AND position >= ? ORDER BY position"
        return self._texts(query, game, start)

    def wait_for_news(self, lengths: Mapping[str, int], seconds: float) -> list[str]:
        time.sleep(seconds)  # No other process can write here.
        return []

    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        with self._transaction() as db:
            db.executemany(
                "INSERT INTO codes VALUES (?, ?, ?) ON CONFLICT (game, holder) DO NOTHING",
                [(code, game, holder) for holder, code in fresh.items()],
            )
        issued = self.codes_of(game)
        return {holder: issued[holder] for holder in fresh}

    def codes_of(self, game: str) -> dict[str, str]:
        return self._pairs("SELECT holder, code FROM codes WHERE game = ?", game)

    def game_settings(self, game: str) -> dict[str, str]:
        return self._pairs("SELECT name, value FROM game_settings WHERE game = ?", game)

    def put_game_setting(self, game: str, name: str, value: str) -> None:
        with self._transaction() as db:
            db.execute("REPLACE INTO game_settings VALUES (?, ?, ?)", (game, name, value))

    def holder_of(self, code: str) -> tuple[str, str] | None:
        with self._transaction() as db:
            row = db.execute("SELECT game, holder FROM codes WHERE code = ?", (code,)).fetchone()
        return (row[0], row[1]) if row else None

    def setting(self, name: str) -> str | None:
        return next(iter(self._texts("SELECT value FROM settings WHERE name = ?", name)), None)

    def put_setting(self, name: str, value: str) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def keep_setting(self, name: str, fresh: str) -> str:
        with self._transaction() as db:
            db.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", (name, fresh))
        return self.setting(name) or fresh

    def share_presence(self, hub: str, presence: str) -> list[str]:
        return [presence]

    def warnings(self) -> list[str]:
        return []

    def free_bytes(self) -> int | None:
        return shutil.disk_usage(self._folder).free

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()

    def _read_clock(self) -> tuple[int, str | None]:
        return time.time_ns() // 1_000_000, self.setting("clock")


def _is_damage(error: Exception) -> bool:
    """Every other cause has a subclass of its own."""
    return type(error) is sqlite3.DatabaseError


def _empty(db: sqlite3.Connection, game: str, edition: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    for table in ("codes", "game_settings"):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (game,))
    db.execute("REPLACE INTO editions VALUES (?, ?)", (game, edition))
