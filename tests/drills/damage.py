"""Faults that damage stored data. Each waits for the hub to notice, and has it repaired."""

import io
import re
import sqlite3
import zipfile
from contextlib import closing

from roundkeeper.store.sqlite import FILE
from tests.store.damaging import PAGE, first_page_of, flipped, overwrite
from tests.support.servers import eventually

INDEXES = ("sqlite_autoindex_codes_1", "sqlite_autoindex_entries_1", "sqlite_master")


def flip_a_bit(drill):
    """In an entry of the log, under a running hub."""
    venue, log = drill.venue, drill.venue.log(drill.crowd.game.id)
    hub = drill.rng.choice(venue.hubs)
    if venue.redis:
        eventually(lambda: len(venue.log(drill.crowd.game.id)) > len(log) + 5)  # Hubs have read it.
        venue.redis.kill()
        (journal,) = venue.redis.folder.rglob("*.incr.aof")
        _flip_in(journal, log, drill.rng)
        venue.redis.start()
    else:
        _with_a_backup(drill)
        first_page_of(hub.data / FILE, "entries")
        _flip_in(hub.data / FILE, log, drill.rng)
    _repair(drill, hub, log)


def zero_a_page(drill):
    """Any page of the data file, under a running hub."""
    (hub,) = drill.venue.hubs
    _with_a_backup(drill)
    first_page_of(hub.data / FILE, "entries")
    page = drill.rng.randrange((hub.data / FILE).stat().st_size // PAGE)
    log = drill.venue.log(drill.crowd.game.id)
    overwrite(hub.data / FILE, page * PAGE, bytes(PAGE))
    _repair(drill, hub, log)


def damage_a_stopped_hub(drill):
    """A page of an index or of the schema, and a bit of an entry that a backup has."""
    (hub,) = drill.venue.hubs
    backed_up = _with_a_backup(drill)
    hub.kill()
    page = first_page_of(hub.data / FILE, drill.rng.choice(INDEXES))
    _flip_in(hub.data / FILE, backed_up[:-1] or backed_up, drill.rng)
    overwrite(hub.data / FILE, page, bytes(PAGE))
    hub.command.append("--repair")
    hub.start()
    hub.command.pop()


def _with_a_backup(drill):
    """Returns the newest one's log."""
    game = drill.crowd.game
    newest = eventually(
        lambda: [
            each
            for each in game.hub.admin.get(f"{game.path}/backups")["backups"]
            if each["occasion"] != "damaged"
        ]
    )[0]
    content = game.hub.admin.request("GET", f"{game.path}/backups/{newest['name']}").content
    with zipfile.ZipFile(io.BytesIO(content)) as backup:
        return backup.read("log.jsonl").decode().split("\n")[:-1]


def _flip_in(file, entries, rng):
    """In every copy of one entry's id that the file has, since only one of them is in use."""
    content = file.read_bytes()
    starts = (entry[:24].encode() for entry in rng.sample(entries, len(entries)))
    start = next(each for each in starts if each in content)
    at, bit = rng.randrange(len(start)), rng.randrange(8)
    for found in re.finditer(re.escape(start), content):
        overwrite(file, found.start(), flipped(start, at, bit))


def _is_sound(drill, log):
    """By the drill's own reading of the store, and not the hub's."""
    if drill.venue.redis:
        return False
    file = drill.venue.hubs[0].data / FILE
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
            is_intact = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return is_intact and drill.venue.log(drill.crowd.game.id)[: len(log)] == log
    except sqlite3.Error:
        return False


def _repair(drill, hub, log):
    """A hub may write a page again from its cache before anything has read the damaged one."""

    def is_noticed():
        return bool(hub.admin.get("/api/v1/damage")["damage"])

    eventually(lambda: is_noticed() or _is_sound(drill, log), "the damage to be noticed")
    reply = hub.admin.request("POST", "/api/v1/repair")
    assert reply.ok, reply.text
    for each in drill.venue.hubs:
        eventually(
            lambda each=each: not each.admin.get("/api/v1/damage")["damage"], "a sound store"
        )
