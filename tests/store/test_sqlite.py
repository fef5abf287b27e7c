import sys
import time
from contextlib import closing

import pytest

from roundkeeper.store import StoreDamagedError, StoredGame, StoreError
from roundkeeper.store.sqlite import BATCH, FILE, SqliteStore
from roundkeeper.store.sqlite_inspection import STRUCTURE


def test_a_folder_serves_one_server_at_a_time(tmp_path):
    with closing(SqliteStore(tmp_path)), pytest.raises(StoreError, match="already using"):
        SqliteStore(tmp_path)
    SqliteStore(tmp_path).close()


def test_only_its_owner_can_read_the_codes(tmp_path):
    with closing(SqliteStore(tmp_path)):
        assert {file.stat().st_mode & 0o077 for file in tmp_path.glob(f"{FILE}*")} == {0}


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE).write_text("Not a database at all. " * 100)
    with pytest.raises(StoreDamagedError) as raised:
        SqliteStore(tmp_path)
    assert list(raised.value.damage) == [STRUCTURE]
    assert (tmp_path / FILE).read_text() == "Not a database at all. " * 100


def long_game(text):
    return StoredGame("{}", [f"{text} {number}" for number in range(3 * BATCH)], {}, {})


def test_other_games_play_on_through_a_deletion_and_no_rewrite_holds_them_up(tmp_path, monkeypatch):
    with closing(SqliteStore(tmp_path)) as store:
        store.put_game("gone", long_game("Wanda"), "1")
        store.create_game("kept", "{}", "first")
        statements = []
        store._db.set_trace_callback(statements.append)
        monkeypatch.setattr(
            time, "sleep", lambda _: store.append("kept", len(store.read("kept", 0)), "move")
        )
        store.delete_game("gone")
        store.scrub()
        assert (store.read("gone", 0), store.read("kept", 1)) == ([], ["move"] * 3)
        assert "VACUUM" not in statements


def test_the_next_start_finishes_a_deletion_that_a_crash_cut_short(tmp_path, monkeypatch):
    with closing(SqliteStore(tmp_path)) as store:
        store.put_game("gone", long_game("Wanda " * 50), "1")
        monkeypatch.setattr(time, "sleep", sys.exit)
        with pytest.raises(SystemExit):
            store.delete_game("gone")
    size = (tmp_path / FILE).stat().st_size
    with closing(SqliteStore(tmp_path)):
        assert not [file for file in tmp_path.iterdir() if b"Wanda" in file.read_bytes()]
        assert (tmp_path / FILE).stat().st_size < size / 2


def test_a_game_restored_while_it_is_being_deleted_stays_whole(tmp_path, monkeypatch):
    with closing(SqliteStore(tmp_path)) as store:
        store.put_game("g", long_game("old"), "1")
        monkeypatch.setattr(time, "sleep", lambda _: store.put_game("g", long_game("new"), "2"))
        store.delete_game("g")
        assert store.read("g", 0) == long_game("new").log
