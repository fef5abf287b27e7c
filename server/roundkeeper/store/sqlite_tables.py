"""The SQLite tables. Each row that must last ends with a checksum of its other columns."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from roundkeeper.i18n import marked
from roundkeeper.store import checksums
from roundkeeper.store.checksums import Damage, checksum

Row = tuple[Any, ...]

# `settings` is where the first release looks for a layout that it must refuse.
SCHEMA = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE server_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER);
CREATE TABLE games (id TEXT PRIMARY KEY, header TEXT NOT NULL, checksum INTEGER);
CREATE TABLE entries (
    game TEXT NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, checksum INTEGER,
    PRIMARY KEY (game, position)
);
CREATE TABLE codes (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, holder TEXT NOT NULL, checksum INTEGER,
    UNIQUE (game, holder)
);
CREATE TABLE editions (game TEXT PRIMARY KEY, edition TEXT NOT NULL, checksum INTEGER);
CREATE TABLE game_settings (
    game TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, checksum INTEGER,
    PRIMARY KEY (game, name)
);
CREATE TABLE files (
    name TEXT PRIMARY KEY, game TEXT NOT NULL, size INTEGER NOT NULL, stored INTEGER NOT NULL,
    content_checksum INTEGER, checksum INTEGER
);
CREATE TABLE targets (
    game TEXT NOT NULL, id TEXT NOT NULL, target TEXT NOT NULL, result TEXT, checksum INTEGER,
    PRIMARY KEY (game, id)
);
CREATE TABLE claims (game TEXT PRIMARY KEY, position INTEGER NOT NULL);
CREATE TABLE cues (
    number INTEGER PRIMARY KEY, game TEXT NOT NULL, target TEXT NOT NULL, cue TEXT NOT NULL
);
"""


class RowDamagedError(Exception):
    def __init__(self, damage: Damage) -> None:
        self.damage = damage


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    """Those that the checksum covers."""
    keys: int
    """How many of the first columns tell one row from another."""
    holds: str

    def signed(self, *values: object) -> Row:
        return (*values, checksum(self.name, *values))

    def is_sound(self, row: Row) -> bool:
        return bool(row[-1] == checksum(self.name, *row[:-1]))

    def insert(self, db: sqlite3.Connection, rows: Iterable[Row], verb: str = "INSERT") -> None:
        self.insert_as_is(db, (self.signed(*row) for row in rows), verb)

    def insert_as_is(self, db: sqlite3.Connection, rows: Iterable[Row], verb: str) -> None:
        names, marks = ", ".join(self.columns), "?, " * len(self.columns)
        db.executemany(f"{verb} INTO {self.name} ({names}, checksum) VALUES ({marks}?)", rows)

    def scan(self, db: sqlite3.Connection, where: str = "", *values: object) -> Iterator[Row]:
        """Rows with their checksums, sound or not."""
        query = f"SELECT {', '.join(self.columns)}, checksum FROM {self.name} {where}"
        return db.execute(query, values)

    def select(self, db: sqlite3.Connection, where: str = "", *values: object) -> list[Row]:
        """Rows without their checksums. Raises RowDamagedError rather than give a wrong one."""
        rows = list(self.scan(db, where, *values))
        for row in rows:
            if not self.is_sound(row):
                raise RowDamagedError(self.damage_to(row))
        return [row[:-1] for row in rows]

    def damage_to(self, row: Row) -> Damage:
        if self is ENTRIES and isinstance(row[1], int):
            return checksums.entry_damage(str(row[0]), row[1])
        return checksums.header_damage(str(row[0])) if self is GAMES else Damage(None, self.holds)


SETTINGS = Table("server_settings", ("name", "value"), 1, checksums.SETTINGS)
GAMES = Table("games", ("id", "header"), 1, marked("the list of games and their scenarios"))
ENTRIES = Table("entries", ("game", "position", "entry"), 2, marked("the games' logs"))
CODES = Table("codes", ("code", "game", "holder"), 1, checksums.CODES)
GENERATIONS = Table(
    "editions", ("game", "edition"), 1, marked("the list of restored and deleted games")
)
GAME_SETTINGS = Table("game_settings", ("game", "name", "value"), 2, checksums.GAME_SETTINGS)
FILES = Table(
    "files",
    ("name", "game", "size", "stored", "content_checksum"),
    1,
    marked("the list of uploads"),
)
TARGETS = Table("targets", ("game", "id", "target"), 2, checksums.TARGETS)

TABLES = (SETTINGS, GAMES, ENTRIES, CODES, GENERATIONS, GAME_SETTINGS, FILES, TARGETS)


def create(db: sqlite3.Connection, layout: int) -> None:
    """Begins a transaction, which the caller commits."""
    db.executescript(f"BEGIN; {SCHEMA}")
    note_layout(db, layout)


def note_layout(db: sqlite3.Connection, layout: int) -> None:
    db.execute("REPLACE INTO settings VALUES ('layout', ?)", (str(layout),))
    SETTINGS.insert(db, [("layout", str(layout))], "REPLACE")


def is_damage(error: Exception) -> bool:
    """Our queries are fixed, so one that names no table or column has met a damaged schema."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    damaged = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return code in damaged or isinstance(error, UnicodeDecodeError)
