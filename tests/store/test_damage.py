"""No store gives back anything but what it was given, and a rebuild saves all that is sound."""

import os
import sys
from contextlib import closing, suppress
from random import Random
from types import SimpleNamespace

import pytest

from roundkeeper.store import Damage, StoreDamagedError, StoredGame, checksums, disk
from roundkeeper.store.sqlite import FILE, SqliteStore, peek_at_setting
from roundkeeper.store.sqlite_rebuilding import rebuild
from tests.store.damaging import PAGE, alter, flipped, zero_page_of

GAME = "0123456789abcdef"
LOG = [f"entry {number} of 5 Tools {'long ' * 1500 * (number % 20 == 1)}" for number in range(60)]
STORED = StoredGame("the header", LOG, {"ada": "CODE-A", "bea": "CODE-B"}, {"printed": "here"})


def fill(store):
    store.put_game(GAME, STORED, "first")
    store.put_setting("admin_key", "the key")
    store.outbox.put_target(GAME, "lights", "the desk")
    store.files.put(GAME, "plan.png", b"a picture", 0)


def all_in(store):
    stored = StoredGame(
        store.header(GAME), store.read(GAME, 0), store.codes_of(GAME), store.game_settings(GAME)
    )
    return (
        *(stored, store.game_ids(), store.generations(), store.setting("admin_key")),
        *(store.holder_of("CODE-A"), store.outbox.queues(GAME), store.files.of_game(GAME)),
    )


@pytest.mark.parametrize(
    ("table", "old", "new", "named"),
    [
        ("entries", "7 of 5", "7 of 1", "entry 8 of its log"),
        ("games", "header", "leader", "its scenario"),
        ("codes", "CODE-B", "CODE-C", "the cards' codes"),
        ("game_settings", "here", "hare", "what was printed"),
        ("targets", "desk", "disk", "targets for lights"),
    ],
)
def test_a_changed_character_is_found_named_and_never_read(store, caplog, table, old, new, named):
    fill(store)
    assert store.inspect() == []
    alter(store, table, old, new)
    (found,) = store.inspect()
    assert named in found.words
    assert named in caplog.text
    with pytest.raises(StoreDamagedError, match=named):
        all_in(store)


def test_a_changed_setting_is_found_and_a_changed_upload_too(store, tmp_path):
    fill(store)
    if store.is_shared:
        store._redis.hset("roundkeeper:file:plan.png", "0", "a pisture")
    else:
        (tmp_path / "data/uploads" / GAME / "plan.png").write_bytes(b"a pisture")
    assert [each.is_upload for each in store.inspect()] == [True]
    alter(store, "server_settings", "the key", "the kay")
    assert "settings" in store.inspect()[0].part


def test_a_game_is_replaced_only_if_its_log_has_not_grown(store):
    fill(store)
    assert not store.put_game(GAME, STORED._replace(log=["other"]), "2", if_length=len(LOG) - 1)
    assert store.read(GAME, 0) == LOG
    assert store.put_game(GAME, STORED._replace(log=["other"]), "3", if_length=len(LOG))
    assert store.read(GAME, 0) == ["other"]


@pytest.fixture
def sound(tmp_path, monkeypatch):
    """A data file, and all that it holds."""
    monkeypatch.setattr(disk, "sync", lambda _: None)
    with closing(SqliteStore(tmp_path)) as store:
        fill(store)
        held = all_in(store)
    return (tmp_path / FILE).read_bytes(), held


def after_damage(folder, content, held):
    """Returns what a rebuild saves of the game, or None if the damage does no harm."""
    (folder / FILE).write_bytes(content)
    with closing(SqliteStore(folder, even_damaged=True)) as store:
        if not (store.damage() or store.inspect()):
            assert all_in(store) == held
            return None
        with suppress(StoreDamagedError):
            assert all(text in LOG for text in store.read(GAME, 0))
        kept = store.rebuild()
        assert len((kept / FILE).read_bytes()) == len(content)
        saved = store.salvage(GAME)
        # No entry is wrong, and none is missing without a trace.
        assert [own and LOG[at] for at, own in enumerate(saved.log)] == saved.log
        assert len(saved.log) == len(LOG)
        is_whole = saved.header is not None and None not in saved.log
        assert [each.game for each in store.inspect()] == ([] if is_whole else [GAME])
        return saved


def test_any_page_can_be_lost_and_costs_only_its_own_rows(tmp_path, sound):
    content, held = sound
    lost = []
    for at in range(0, len(content), PAGE):
        saved = after_damage(tmp_path, content[:at] + bytes(PAGE) + content[at + PAGE :], held)
        lost.append(saved.log.count(None))
    assert 0 < max(lost) < len(LOG)
    assert lost[0] == 0  # The first page, without which SQLite opens nothing.


def test_no_flipped_bit_changes_anything_unnoticed(tmp_path, sound):
    content, held = sound
    rng, used = Random(1), [at for at, byte in enumerate(content) if byte and byte not in b"long "]
    flips = int(os.environ.get("FLIPS", 60))
    damaged = (flipped(content, at, rng.randrange(8)) for at in rng.sample(used, flips))
    assert any([after_damage(tmp_path, each, held) for each in damaged])  # noqa: C419


def test_a_page_that_is_lost_in_use_is_found_though_a_cache_hides_it(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        fill(store)
        held = all_in(store)
        zero_page_of(tmp_path / FILE, "server_settings")
        assert store.inspect()[0] == Damage(None, checksums.SETTINGS)
        store.rebuild()
        assert (store.inspect(), all_in(store)) == ([], held)


def test_a_rebuild_takes_in_the_journal_that_a_crash_left(tmp_path):
    with closing(SqliteStore(tmp_path / "live")) as store:
        fill(store)
        store.append(GAME, len(LOG), "the last")
        (tmp_path / FILE).write_bytes(bytes(PAGE) + (tmp_path / "live" / FILE).read_bytes()[PAGE:])
        journal = (tmp_path / "live" / f"{FILE}-wal").read_bytes()
    (tmp_path / f"{FILE}-wal").write_bytes(journal)
    rebuild(tmp_path / FILE, {})
    with closing(SqliteStore(tmp_path)) as store:
        assert store.read(GAME, 0) == [*LOG, "the last"]


def test_the_key_can_be_read_while_a_hub_has_the_folder(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        store.put_setting("admin_key", "the key")
        assert peek_at_setting(tmp_path, "admin_key") == "the key"


def test_both_connections_ask_macos_for_a_full_sync(tmp_path):
    with closing(SqliteStore(tmp_path)) as store:
        asked = [db.execute("PRAGMA fullfsync").fetchone() for db in (store._db, store._unsynced)]
    assert asked == [(1,), (1,)]


@pytest.mark.parametrize("has_full_sync", [True, False])
def test_on_macos_a_file_and_its_name_get_a_full_sync(tmp_path, monkeypatch, has_full_sync):
    calls = []

    def fcntl(descriptor, operation):
        if not has_full_sync:
            raise OSError("Operation not supported")
        calls.append(operation)

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    disk.write_file(tmp_path / "new" / "file", [b"a", b"b"])
    assert calls == ["full" if has_full_sync else "plain"] * 3  # The folder, the file, its name.
    assert [path.read_bytes() for path in (tmp_path / "new").iterdir()] == [b"ab"]


def test_a_large_store_is_first_inspected_a_while_after_the_start(store, monkeypatch):
    fill(store)
    alter(store, "entries", "7 of 5", "7 of 1")
    monkeypatch.setattr("roundkeeper.store.base.LARGE_BYTES", 1)
    for seconds, is_found in ((3_600, False), (0, True)):
        monkeypatch.setattr("roundkeeper.store.base.FIRST_INSPECTION_SECONDS", seconds)
        store.inspect_unless_large()
        store.inspect_if_due()
        assert bool(store.damage()) == is_found
