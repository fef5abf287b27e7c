"""What a bad disk or bad memory does to a store."""

import sqlite3
import subprocess
import sys
from contextlib import closing

PAGE = 4096

# In a process of its own: closing a file drops every lock that this process's SQLite has on it.
_WRITE = """
import sys
with open(sys.argv[1], "r+b") as file:
    file.seek(int(sys.argv[2]))
    file.write(bytes.fromhex(sys.argv[3]))
"""


def flipped(content, at, bit=0):
    return content[:at] + bytes([content[at] ^ 1 << bit]) + content[at + 1 :]


def overwrite(file, at, content):
    subprocess.run([sys.executable, "-SIc", _WRITE, file, str(at), content.hex()], check=True)


def first_page_of(file, name):
    """Where a table or an index begins, once the journal has been written into the file."""
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        found = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (name,)).fetchone()
    return 0 if name == "sqlite_master" else (found[0] - 1) * PAGE


def zero_page_of(file, name):
    overwrite(file, first_page_of(file, name), bytes(PAGE))


def alter(store, table, old, new):
    """Changes some text in a live store, and leaves its checksum. `table` is as SQLite names it."""
    if store.is_shared:
        return alter_in_redis(store._redis, table, old, new)
    column = {"entries": "entry", "games": "header", "codes": "code", "targets": "target"}
    column = column.get(table, "value")
    with closing(sqlite3.connect(store.description)) as db, db:
        query = f"UPDATE {table} SET {column} = replace({column}, ?1, ?2) WHERE instr({column}, ?1)"
        assert db.execute(query, (old, new)).rowcount
    return None


def alter_in_redis(redis, table, old, new):
    pattern = {
        "entries": "log:*",
        "games": "headers",
        "codes": "holders:*",
        "targets": "targets:*",
        "game_settings": "settings:*",
        "server_settings": "server-settings",
    }[table]
    altered = 0
    for key in redis.keys(f"roundkeeper:{pattern}"):
        with redis.pipeline() as together:
            if table == "entries":
                together.delete(key)
                for number, fields in redis.xrange(key):
                    altered += old in fields["entry"]
                    fields["entry"] = fields["entry"].replace(old, new)
                    together.xadd(key, fields, id=number)
            else:
                for name, value in redis.hgetall(key).items():
                    altered += old in value
                    together.hset(key, name, value.replace(old, new))
            together.execute()
    assert altered
