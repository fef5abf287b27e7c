"""Games on a real store with no hub, and ways to do to a store what accidents do."""

import sqlite3
import time
from contextlib import closing
from uuid import uuid4

from roundkeeper.features.seats.places import Seat
from roundkeeper.games.registry import GameRegistry
from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import read_scenario
from roundkeeper.store.sqlite import SqliteStore
from tests.support.small_game import TOML


def registry_on(store):
    return GameRegistry(store, installed())


def running_game(store):
    live = registry_on(store).create(read_scenario(TOML.encode(), "small.toml", installed()))
    as_gm(live, "game.start")
    return live


def gm_of(live):
    return next(seat.id for seat in live.game.state.open(Seat) if seat.role == "gm")


def as_gm(live, command, /, **fields):
    return live.submit(gm_of(live), {"id": uuid4().hex, "type": command, **fields})


def seen(live, kind, record_id):
    with live.current():
        records = live.view(gm_of(live))["records"]
    return next(each for each in records if (each["kind"], each["id"]) == (kind, record_id))


def let_time_pass(store, milliseconds):
    """With no hub alive."""
    last_beat, offset = map(int, (store.setting("clock") or "0 0").split())
    store.put_setting("clock", f"{last_beat} {offset + milliseconds}")


def set_the_clock(monkeypatch, ahead, true_time=time.time_ns):
    """This process's, by milliseconds. A SQLite store goes by it."""
    monkeypatch.setattr(time, "time_ns", lambda: true_time() + ahead * 10**6)


def cut_log(store, game, length):
    if isinstance(store, SqliteStore):
        with closing(sqlite3.connect(store.description)) as db, db:
            db.execute("DELETE FROM entries WHERE game = ? AND position >= ?", (game, length))
    else:
        kept = store.read(game, 0)[:length]
        store._redis.delete(f"roundkeeper:log:{game}")
        for position, entry in enumerate(kept):
            store.append(game, position, entry)


def append_bytes(store, game, entry):
    length = len(store.read(game, 0))
    if isinstance(store, SqliteStore):
        with closing(sqlite3.connect(store.description)) as db, db:
            db.execute(
                "INSERT INTO entries VALUES (?, ?, CAST(? AS TEXT), 0)", (game, length, entry)
            )
    else:
        store._redis.xadd(f"roundkeeper:log:{game}", {"entry": entry}, id=f"{length + 1}-0")
