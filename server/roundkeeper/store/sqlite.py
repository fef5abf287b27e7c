"""The laptop's store: one folder, one hub, and nothing to install."""

import shutil
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from roundkeeper.i18n import marked, tr
from roundkeeper.store import checksums, disk
from roundkeeper.store import sqlite_tables as tables
from roundkeeper.store.base import DELETED, LAYOUT, Salvage, Store, StoredGame
from roundkeeper.store.checksums import Damage
from roundkeeper.store.errors import StoreDamagedError, StoreError, StoreUnavailableError
from roundkeeper.store.sqlite_files import SqliteFiles
from roundkeeper.store.sqlite_inspection import STRUCTURE, damage_in, damaged_pages, read_only
from roundkeeper.store.sqlite_migration import migrate
from roundkeeper.store.sqlite_outbox import SqliteOutbox
from roundkeeper.store.sqlite_pages import PAGE_BYTES
from roundkeeper.store.sqlite_rebuilding import rebuild
from roundkeeper.store.sqlite_tables import CODES, ENTRIES, GAMES, SETTINGS, Row, Table
from roundkeeper.threads import run_in_thread

FILE = "roundkeeper.sqlite3"
CACHE = "cache"
"""A folder, with one of its own for each game."""

BATCH = 500
"""Entries of a deleted game that go at once, before other games get a turn."""

_DELETE_SOME = """
DELETE FROM entries WHERE rowid IN (
    SELECT rowid FROM entries WHERE game = :game ORDER BY position DESC LIMIT :batch
) AND NOT EXISTS (SELECT 1 FROM games WHERE id = :game)
"""

_HOLDER = "WHERE game = ? AND holder = ?"
_LAST_POSITION = "SELECT max(position) FROM entries WHERE game = ?"

_READ = """
SELECT position, CAST(entry AS BLOB), checksum FROM entries
WHERE game = ? AND position >= ? ORDER BY position
"""

_APPEND = """
INSERT INTO entries SELECT ?1, ?2, ?3, ?4
WHERE (SELECT max(position) FROM entries WHERE game = ?1) = ?2 - 1
"""

_EVERY_CONNECTION = f"PRAGMA secure_delete = ON; {disk.SQLITE_FULL_SYNC}"
# A short journal is soon written over in place, which the disk confirms faster than growth.
_DURABLE = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 100;
PRAGMA synchronous = FULL;
"""


class SqliteStore(Store):
    is_shared = False

    def __init__(self, folder: Path, *, even_damaged: bool = False) -> None:
        super().__init__()
        self.description = str(folder / FILE)
        self._folder = folder
        self._lock = threading.RLock()
        self._inspecting = threading.RLock()
        self._connections: list[sqlite3.Connection] = []
        # In memory too, so that the organiser is still signed in when their page is damaged.
        self._settings: dict[str, str] = {}
        self.files = SqliteFiles(folder / "uploads", self._transaction)
        self.outbox = SqliteOutbox(self._transaction, partial(self._transaction, unsynced=True))
        try:
            disk.make_folder(folder)
            self._claim(folder)
            with suppress(*[StoreDamagedError] if even_damaged else []):
                self._open()
        except StoreError:
            self.close()
            raise
        except (OSError, sqlite3.Error) as error:
            self.close()
            raise StoreError(
                f"Cannot keep games in {self.description}: {error}."
                " Name a writable folder with --data."
            ) from error

    def _open(self) -> None:
        file = self._folder / FILE
        file.touch(mode=0o600)  # It holds the admin key and every card's code.
        self._db, self._unsynced = (self._connect(file, timeout=1) for _ in range(2))
        try:
            self._db.executescript(_EVERY_CONNECTION + _DURABLE)
            # Cues are not synced to disk, or twenty targets would slow the game.
            self._unsynced.executescript(_EVERY_CONNECTION + "PRAGMA synchronous = NORMAL")
            self._bring_up_to_date()
            self._settings = dict(SETTINGS.select(self._db))
        except tables.RowDamagedError as error:
            raise self._found_damage(error.damage) from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not tables.is_damage(error):
                raise
            raise self._found_damage(*damage_in(file) or [STRUCTURE]) from error
        if "layout" not in self._settings:
            raise self._found_damage(Damage(None, checksums.SETTINGS))
        self._require_known_layout(self._settings["layout"])
        self._rewrite_if_due()

    def _bring_up_to_date(self) -> None:
        present = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
        if not present and (self._folder / FILE).stat().st_size <= PAGE_BYTES:
            tables.create(self._db, LAYOUT)
            self._db.commit()
            disk.sync_folder(self._folder)
        elif SETTINGS.name not in present:
            if damage := damaged_pages(self._db):
                raise self._found_damage(*damage)
            for (layout,) in self._db.execute("SELECT value FROM settings WHERE name = 'layout'"):
                self._require_known_layout(layout)
            migrate(self._db, self._folder / "uploads")

    def _connect(self, file: Path, timeout: float) -> sqlite3.Connection:
        db = sqlite3.connect(file, timeout=timeout, check_same_thread=False)
        # A bad byte then fails its row's checksum, and is not taken for an outage.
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
    def _transaction(self, *, unsynced: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._unsynced if unsynced else self._db as db:
                yield db
        except tables.RowDamagedError as error:
            raise self._found_damage(error.damage) from None
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not tables.is_damage(error):
                raise StoreUnavailableError(f"{self.description} failed: {error}.") from error
            # SQLite does not say which page. The next inspection will, unless one has already.
            known = [each for each in self._damage if not each.game]
            raise self._found_damage(
                *known or [Damage(None, marked("a page of the data file"))]
            ) from error

    def _select(self, table: Table, where: str = "", *values: object) -> list[Row]:
        with self._transaction() as db:
            return table.select(db, where, *values)

    def create_game(self, game: str, header: str, first_entry: str) -> None:
        with self._transaction() as db:
            GAMES.insert(db, [(game, header)])
            ENTRIES.insert(db, [(game, 0, first_entry)])

    def put_game(
        self, game: str, stored: StoredGame, generation: str, *, if_length: int | None = None
    ) -> bool:
        with self._transaction() as db:
            later = "WHERE game = ? AND position >= ?"
            if if_length is not None and list(ENTRIES.scan(db, later, game, if_length)):
                return False
            _empty(db, game, generation)
            db.execute("DELETE FROM entries WHERE game = ?", (game,))
            GAMES.insert(db, [(game, stored.header)])
            ENTRIES.insert(db, ((game, *row) for row in enumerate(stored.log)))
            CODES.insert(db, ((code, game, holder) for holder, code in stored.codes.items()))
            tables.GAME_SETTINGS.insert(db, ((game, *row) for row in stored.settings.items()))
        self._drop_cached(game)
        self._forget_damage(game)
        return True

    def delete_game(self, game: str) -> None:
        self.put_setting("rewrite_due", "yes")
        with self._transaction() as db:
            _empty(db, game, DELETED)
        self._drop_cached(game)
        while self._delete_some_entries(game):
            time.sleep(0.001)
        self._forget_damage(game)

    def _delete_some_entries(self, game: str) -> int:
        with self._transaction() as db:
            return db.execute(_DELETE_SOME, {"game": game, "batch": BATCH}).rowcount

    def scrub(self) -> None:
        # Deleted rows are already zeroed in the database, but the journal still holds them.
        self.put_setting("rewrite_due", "yes")
        with self._inspecting, self._transaction() as db:  # A reader would keep the journal.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _rewrite_if_due(self) -> None:
        """Vacuums after a deletion, since SQLite can leave scraps of a row that it has moved.

        Every game would wait for that, so it is put off until the server starts.
        """
        with suppress(StoreUnavailableError):  # On a full disk, it stays due.
            # A rewrite would drop what a repair might still have saved.
            if self.setting("rewrite_due") and not self._find_damage():
                kept = set(self.game_ids())
                for game in {path.name for path in self._folder.glob(f"{CACHE}/*")} - kept:
                    self._drop_cached(game)
                with self._transaction() as db:
                    db.execute("DELETE FROM entries WHERE game NOT IN (SELECT id FROM games)")
                    db.commit()
                    db.execute("VACUUM")
                    db.execute("DELETE FROM server_settings WHERE name = 'rewrite_due'")
                    db.commit()
                    del self._settings["rewrite_due"]
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def generations(self) -> dict[str, str]:
        return dict(self._select(tables.GENERATIONS))

    def game_ids(self) -> list[str]:
        with self._transaction() as db:
            return [str(game) for (game,) in db.execute("SELECT id FROM games ORDER BY rowid")]

    def header(self, game: str) -> str | None:
        return next((header for _, header in self._select(GAMES, "WHERE id = ?", game)), None)

    def append(self, game: str, length: int, *entries: str) -> bool:
        with self._transaction() as db:
            if not db.execute(_APPEND, ENTRIES.signed(game, length, entries[0])).rowcount:
                return False
            ENTRIES.insert(db, ((game, *row) for row in enumerate(entries[1:], length + 1)))
        return True

    def read(self, game: str, start: int) -> list[str]:
        return [entry.decode(errors="replace") for entry in self.read_encoded(game, start)]

    def read_encoded(self, game: str, start: int) -> list[bytes]:
        """Checks each entry's bytes as they are, which halves the time that a long log takes."""
        entries, of_game = [], checksums.checksum(ENTRIES.name, game, "")
        with self._transaction() as db, closing(db.execute(_READ, (game, start))) as rows:
            for position, (stored_at, entry, stored) in enumerate(rows, start):
                place = zlib.crc32(b"%d\0" % position, of_game)
                if stored_at != position or stored != zlib.crc32(entry or b"", place):
                    raise tables.RowDamagedError(checksums.entry_damage(game, position))
                entries.append(entry)
        return entries

    def issue_codes(self, game: str, fresh: Mapping[str, str]) -> dict[str, str]:
        with self._transaction() as db:
            rows = ((code, game, holder) for holder, code in fresh.items())
            CODES.insert(db, rows, "INSERT OR IGNORE")
            return {holder: CODES.select(db, _HOLDER, game, holder)[0][0] for holder in fresh}

    def codes_of(self, game: str) -> dict[str, str]:
        return {holder: code for code, _, holder in self._select(CODES, "WHERE game = ?", game)}

    def code_of(self, game: str, holder: str) -> str | None:
        return next((row[0] for row in self._select(CODES, _HOLDER, game, holder)), None)

    def game_settings(self, game: str) -> dict[str, str]:
        return dict(row[1:] for row in self._select(tables.GAME_SETTINGS, "WHERE game = ?", game))

    def put_game_setting(self, game: str, name: str, value: str) -> None:
        with self._transaction() as db:
            tables.GAME_SETTINGS.insert(db, [(game, name, value)], "REPLACE")

    def cached(self, game: str, name: str) -> bytes | None:
        with suppress(OSError):
            return (self._folder / CACHE / game / name).read_bytes()
        return None

    def put_cached(self, game: str, name: str, content: bytes) -> None:
        try:
            disk.write_file(self._folder / CACHE / game / name, [content])
        except OSError as error:
            raise StoreUnavailableError(f"{self._folder / CACHE} failed: {error}.") from error
        finally:
            if game not in self.game_ids():  # It was deleted meanwhile, and this holds its names.
                self._drop_cached(game)

    def _drop_cached(self, game: str) -> None:
        if game.isalnum():
            shutil.rmtree(self._folder / CACHE / game, ignore_errors=True)

    def holder_of(self, code: str) -> tuple[str, str] | None:
        rows = self._select(CODES, "WHERE code = ?", code)
        return (rows[0][1], rows[0][2]) if rows else None

    def setting(self, name: str) -> str | None:
        return self._settings.get(name)

    def put_setting(self, name: str, value: str) -> None:
        with self._lock:
            with self._transaction() as db:
                SETTINGS.insert(db, [(name, value)], "REPLACE")
            self._settings[name] = value

    def keep_setting(self, name: str, fresh: str) -> str:
        with self._lock:
            if name not in self._settings:
                self.put_setting(name, fresh)
            return self._settings[name] or fresh

    def salvage(self, game: str) -> Salvage:
        def rows(table: Table, sound: bool = True) -> list[Row]:
            found = table.scan(db, f"WHERE {'id' if table is GAMES else 'game'} = ?", game)
            return [row for row in found if table.is_sound(row) == sound]

        with self._transaction() as db:
            (last,) = db.execute(_LAST_POSITION, (game,)).fetchone()
            entries = {row[1]: row[2] for row in rows(ENTRIES)}
            return Salvage(
                header=next((row[1] for row in rows(GAMES)), None),
                log=[entries.get(at) for at in range(0 if last is None else last + 1)],
                codes={row[2]: row[0] for row in rows(CODES)},
                settings={row[1]: row[2] for row in rows(tables.GAME_SETTINGS)},
                damaged=[str(row[-2]) for table in (GAMES, ENTRIES) for row in rows(table, False)],
            )

    def rebuild(self) -> Path | None:
        with self._inspecting, self._lock:
            # First, since a file that is closed on a full disk may not open again.
            if (self.free_bytes() or 0) < 2 * self._size():
                raise self._not_rebuilt(tr("the disk is too full"))
            for db in (self._unsynced, self._db):
                db.close()
                self._connections.remove(db)
            try:
                kept = rebuild(self._folder / FILE, self._settings)
            except (OSError, sqlite3.Error) as error:
                with suppress(StoreDamagedError, OSError, sqlite3.Error):
                    self._open()
                raise self._not_rebuilt(error) from error
            self._forget_damage()
            self._open()
        return kept

    def _not_rebuilt(self, why: object) -> StoreError:
        return StoreError(
            tr(
                "{file} could not be rebuilt: {reason}. Make room for two more copies of it, and"
                " try again.",
                file=self.description,
                reason=why,
            )
        )

    def _size(self) -> int:
        return sum(path.stat().st_size for path in self._folder.glob(f"{FILE}*"))

    def _find_damage(self) -> list[Damage]:
        with self._inspecting:
            try:
                return run_in_thread(damage_in, self._folder / FILE)
            except sqlite3.Error as error:
                raise StoreUnavailableError(f"{self.description} failed: {error}.") from error

    def free_bytes(self) -> int | None:
        return shutil.disk_usage(self._folder).free

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()

    def _read_clock(self) -> tuple[int, str | None]:
        return time.time_ns() // 1_000_000, self.setting("clock")


def peek_at_setting(folder: Path, name: str) -> str | None:
    """Changes nothing, so it works while a hub is using the folder."""
    if not (folder / FILE).exists():
        return None
    try:
        with closing(read_only(folder / FILE)) as db:
            present = {table for (table,) in db.execute("SELECT name FROM sqlite_master")}
            table = SETTINGS.name if SETTINGS.name in present else "settings"
            query = f"SELECT value FROM {table} WHERE name = ?"
            return next((str(value) for (value,) in db.execute(query, (name,))), None)
    except sqlite3.Error as error:
        raise StoreError(f"{folder / FILE} cannot be read: {error}.") from error


def _empty(db: sqlite3.Connection, game: str, generation: str) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game,))
    for table in ("codes", "game_settings"):
        db.execute(f"DELETE FROM {table} WHERE game = ?", (game,))
    tables.GENERATIONS.insert(db, [(game, generation)], "REPLACE")
