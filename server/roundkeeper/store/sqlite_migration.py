"""Migrates from layout 1, which had no checksums. What it holds is taken to be sound."""

import re
import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from roundkeeper.store import sqlite_tables as tables
from roundkeeper.store.checksums import checksum
from roundkeeper.store.sqlite_tables import Row, Table

_GAME, _NAME, _ANY = "[0-9a-f]{16}", "[a-z][a-z_:0-9-]*", "(?s:.*)"
_SHAPES: tuple[tuple[Table, tuple[str | type, ...]], ...] = (
    (tables.ENTRIES, (_GAME, int, r"\{.*\}")),
    (tables.GAMES, (_GAME, r"\{.*\}")),
    (tables.CODES, ("[0-9A-Z-]{17}", _GAME, _ANY)),
    (tables.GENERATIONS, (_GAME, f"{_GAME}|deleted")),
    (tables.GAME_SETTINGS, (_GAME, _NAME, _ANY)),
    (tables.FILES, (r"[0-9a-f]{32}\.\w+", _GAME, int, int)),
    (tables.TARGETS, (_GAME, _ANY, r"\{.*\}", object)),
    (tables.SETTINGS, (_NAME, _ANY)),
)


def migrate(db: sqlite3.Connection, uploads: Path) -> None:
    """Runs as one transaction, so a crash leaves the old layout."""
    with db:
        db.execute("BEGIN")
        db.execute(
            "CREATE TABLE server_settings"
            " (name TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER)"
        )
        db.execute("INSERT INTO server_settings SELECT name, value, NULL FROM settings")
        db.execute("DELETE FROM settings")
        db.execute("ALTER TABLE files ADD COLUMN content_checksum INTEGER")
        for name, game in db.execute("SELECT name, game FROM files").fetchall():
            with suppress(FileNotFoundError):
                crc = zlib.crc32((uploads / game / name).read_bytes())
                db.execute("UPDATE files SET content_checksum = ? WHERE name = ?", (crc, name))
        for table in tables.TABLES:
            if table is not tables.SETTINGS:
                db.execute(f"ALTER TABLE {table.name} ADD COLUMN checksum INTEGER")
            rows = db.execute(f"SELECT rowid, {', '.join(table.columns)} FROM {table.name}")
            sums = [(checksum(table.name, *values), rowid) for rowid, *values in rows]
            db.executemany(f"UPDATE {table.name} SET checksum = ? WHERE rowid = ?", sums)
        tables.note_layout(db, 2)


def as_of_layout_1(record: Row) -> tuple[Table, Row] | None:
    """For a file that was damaged before it could be migrated: a row's table, by its shape."""
    for table, shape in _SHAPES:
        if len(record) == len(shape) and all(map(_fits, record, shape)):
            return table, (*record, None)[: len(table.columns)]
    return None


def _fits(value: object, shape: str | type) -> bool:
    if isinstance(shape, str):
        return isinstance(value, str) and bool(re.fullmatch(shape, value))
    return isinstance(value, shape)
