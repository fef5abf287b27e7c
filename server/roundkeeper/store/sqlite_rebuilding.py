"""Makes a new SQLite file from the sound rows of a damaged one, which is kept."""

import secrets
import shutil
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from roundkeeper.store import disk
from roundkeeper.store import sqlite_tables as tables
from roundkeeper.store.base import DELETED, LAYOUT
from roundkeeper.store.sqlite_migration import as_of_layout_1
from roundkeeper.store.sqlite_pages import PAGE_BYTES, RESERVED_AT, Pages
from roundkeeper.store.sqlite_tables import CODES, ENTRIES, GAMES, SETTINGS, TABLES, Row, Table

KEPT_IN = "damaged"

Rows = dict[Table, dict[Row, Row]]
"""By table and then by key, without their checksums."""


def rebuild(file: Path, settings: dict[str, str]) -> Path:
    """Returns the folder that holds the old file. No connection to it may be open.

    A lost entry or header leaves a row that fails its checksum, so that its game is still known to
    be damaged. `settings` are those that the hub remembers.
    """
    journal, draft = (file.with_name(file.name + ending) for ending in ("-wal", ".new"))
    old = {path: path.read_bytes() for path in (file, journal) if path.exists()}
    kept = file.parent / KEPT_IN / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"
    is_drafted = False
    try:
        for path, content in old.items():
            disk.write_file(kept / path.name, [content])
        draft.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as db:
            db.executescript(
                f"PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = MEMORY;"
                f" PRAGMA secure_delete = ON; {disk.SQLITE_FULL_SYNC}"
            )
            tables.create(db, LAYOUT)
            db.commit()
            content = old.get(file, b"")
            # The old header may be what is damaged, and this library made the old file too.
            reserved = {*content[RESERVED_AT : RESERVED_AT + 1], draft.read_bytes()[RESERVED_AT]}
            readings = [Pages(content, old.get(journal, b""), each) for each in reserved]
            rows, pages = max(((_sound_rows(each), each) for each in readings), key=_count)
            rows[SETTINGS] |= {(name,): (name, value) for name, value in settings.items()}
            _fill(db, rows, pages.keys())
            db.commit()
        is_drafted = True
        for ending in ("-wal", "-shm"):
            file.with_name(file.name + ending).unlink(missing_ok=True)
        draft.replace(file)
        disk.sync_folder(file.parent)
    finally:
        draft.unlink(missing_ok=True)
        if not is_drafted:  # The file is untouched, and each try would take more of the room.
            shutil.rmtree(kept, ignore_errors=True)
    return kept


def _count(reading: tuple[Rows, Pages]) -> int:
    return sum(map(len, reading[0].values()))


def _sound_rows(pages: Pages) -> Rows:
    """A checksum covers its table's name, so it also tells which table a row is from."""
    records = pages.rows()
    found = [
        (table, values)
        for record in records
        for table in TABLES
        if len(record) == len(table.columns) + (2 if table is tables.TARGETS else 1)
        and table.is_sound((*(values := record[: len(table.columns)]), record[-1]))
    ] or list(filter(None, map(as_of_layout_1, records)))
    rows: Rows = {table: {} for table in TABLES}
    disputed = [
        (table, values[: table.keys])
        for table, values in found
        if rows[table].setdefault(values[: table.keys], values) != values
    ]
    for table, key in disputed:  # The disk has kept an old copy of a page, and either may be it.
        rows[table].pop(key, None)
    return rows


def _fill(db: sqlite3.Connection, rows: Rows, index_keys: Iterable[Row]) -> None:
    deleted = {
        game for game, generation in rows[tables.GENERATIONS].values() if generation == DELETED
    }
    rows[ENTRIES] = {key: row for key, row in rows[ENTRIES].items() if key[0] not in deleted}
    for table in TABLES:
        table.insert(db, rows[table].values(), "INSERT OR IGNORE")
    named = [key[0] for key in (*rows[GAMES], *rows[ENTRIES])]
    named += [game for _, game, _ in rows[CODES].values()]
    indexed = defaultdict(set)
    for key in index_keys:
        if len(key) == 3 and isinstance(key[1], int):
            indexed[key[0]].add(key[1])
    lengths = dict.fromkeys((game for game in named if game not in deleted), 1)
    for game, position in rows[ENTRIES]:
        lengths[game] = max(lengths[game], position + 1)
    for game, length in lengths.items():
        while length in indexed[game]:  # The index shows entries that were lost from the end.
            length += 1
        GAMES.insert_as_is(db, [(game, "", None)], "INSERT OR IGNORE")
        lost = ((game, at, "", None) for at in range(length) if (game, at) not in rows[ENTRIES])
        ENTRIES.insert_as_is(db, lost, "INSERT")
        # Cues are not carried over, and none that was sent should go again.
        db.execute("INSERT INTO claims VALUES (?, ?)", (game, length - 1))
