"""Finds damage in a SQLite file, and names what it has hit."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from roundkeeper.i18n import marked
from roundkeeper.store import checksums
from roundkeeper.store.checksums import Damage
from roundkeeper.store.sqlite_tables import ENTRIES, GAMES, SCHEMA, TABLES, is_damage

STRUCTURE = Damage(None, marked("the data file's own structure"))
_CUES = marked("the cues waiting to be sent")


def read_only(file: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, timeout=1)
    db.text_factory = partial(bytes.decode, errors="replace")
    return db


def damage_in(file: Path) -> list[Damage]:
    """Uses a connection of its own, since the hub's would answer from its cache of pages."""
    if not file.exists():
        return [Damage(None, marked("the whole data file, which has gone"))]
    found: list[Damage] = []
    with closing(read_only(file)) as db:
        try:
            db.execute("BEGIN")  # So that every query sees the same snapshot.
            found += damaged_pages(db)
            if not _has_every_column(db):
                found.append(STRUCTURE)
            found += _damaged_rows(db)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not is_damage(error):
                raise
            return found or [STRUCTURE]
    return found


def damaged_pages(db: sqlite3.Connection) -> list[Damage]:
    if _passes(db, 1):
        return []
    if not _passes(db, "sqlite_master"):
        return [STRUCTURE]
    present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    holds = {table.name: table.holds for table in TABLES}
    holds |= {"settings": checksums.SETTINGS, "claims": _CUES, "cues": _CUES}
    hit = (words for name, words in holds.items() if name in present and not _passes(db, name))
    return [Damage(None, words) for words in hit] or [STRUCTURE]


def _passes(db: sqlite3.Connection, table_or_most_faults: str | int) -> bool:
    """It checks each index against its table, which `quick_check` does not."""
    try:
        return db.execute(f"PRAGMA integrity_check({table_or_most_faults})").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not is_damage(error):
            raise
        return False


def _has_every_column(db: sqlite3.Connection) -> bool:
    query = (
        "SELECT t.name, c.name, c.type, c.pk FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    )
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(SCHEMA)
        return set(model.execute(query)) <= set(db.execute(query))


def _damaged_rows(db: sqlite3.Connection) -> Iterator[Damage]:
    games = {game for (game,) in db.execute("SELECT id FROM games")}
    for table in TABLES:
        for row in table.scan(db, "NOT INDEXED"):
            if not table.is_sound(row):
                is_placed = table not in (GAMES, ENTRIES) or row[0] in games
                yield table.damage_to(row) if is_placed else Damage(None, table.holds)
    spans = "SELECT count(*), max(position) FROM entries WHERE game = ?"
    for game in games:
        count, last = db.execute(spans, (game,)).fetchone()
        if last != count - 1:
            yield Damage(game, marked("its log, of which entries are missing"))
