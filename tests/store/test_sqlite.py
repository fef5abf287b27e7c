from contextlib import closing

import pytest

from roundkeeper.store import StoreError
from roundkeeper.store.sqlite import FILE, SqliteStore


def test_a_folder_serves_one_server_at_a_time(tmp_path):
    with closing(SqliteStore(tmp_path)), pytest.raises(StoreError, match="already using"):
        SqliteStore(tmp_path)
    SqliteStore(tmp_path).close()


def test_only_its_owner_can_read_the_codes(tmp_path):
    with closing(SqliteStore(tmp_path)):
        assert {file.stat().st_mode & 0o077 for file in tmp_path.glob(f"{FILE}*")} == {0}


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE).write_text("Not a database at all. " * 100)
    with pytest.raises(StoreError, match="Restore a backup"):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE).read_text() == "Not a database at all. " * 100
