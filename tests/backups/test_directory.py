"""The backups folder, damaged games, and copies for a rehearsal."""

import io
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from uuid import uuid4

import pytest

from roundkeeper.backups import archive, directory
from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.backups.restoring import Restoration, copy_for_rehearsal, delete_game
from roundkeeper.common.refusal import Refusal
from roundkeeper.features.media.uploads import Upload
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.errors import EvictedError
from roundkeeper.games.registry import GameRegistry
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.support import burrow
from tests.support.media import picture


@pytest.fixture
def registry(tmp_path):
    with closing(open_store(None, tmp_path / "data")) as store:
        yield GameRegistry(store, installed())


@pytest.fixture
def live(registry):
    return registry.create(burrow.scenario())


def send(live, command, sender=None, **fields):
    gm = next(seat.id for seat in live.game.state.open(Seat) if seat.role == "gm")
    return live.submit(sender or gm, {"id": uuid4().hex, "type": command, **fields})


def test_the_oldest_go_past_a_limit_but_two_always_stay(registry, live, tmp_path, monkeypatch):
    folder = BackupDirectory(registry, tmp_path / "backups")
    monkeypatch.setattr(directory, "MOST_KEPT", 3)
    for number in range(5):
        folder.back_up(live.id, f"round-{number}")
    assert [each.occasion for each in folder.of_game(live.id)] == ["round-4", "round-3", "round-2"]
    monkeypatch.setattr(directory, "KEPT_BYTES", 1)
    folder.back_up(live.id, "round-5")
    assert [each.occasion for each in folder.of_game(live.id)] == ["round-5", "round-4"]


def test_a_backup_that_fails_is_reported_and_tried_again(registry, live, tmp_path, monkeypatch):
    monkeypatch.setattr(directory, "RETRY_SECONDS", 0)
    (tmp_path / "stick").touch()
    folder = BackupDirectory(registry, tmp_path / "stick/backups")
    registry.listeners.append(folder)
    send(live, "game.start")
    folder.run_due()
    assert "--backups" in folder.trouble
    (tmp_path / "stick").unlink()
    folder.run_due()
    assert (folder.trouble, occasions(folder, live)) == (None, ["round-1"])


def occasions(folder, live):
    return sorted(each.occasion for each in folder.of_game(live.id))


def restore(registry, content, folder):
    with archive.opened(io.BytesIO(content)) as backup:
        return Restoration(registry, backup).finish(folder, with_targets=False)


def test_a_spare_laptop_that_once_deleted_a_game_leaves_its_backups_alone(registry, live, tmp_path):
    stick = BackupDirectory(registry, tmp_path / "stick")
    with closing(open_store(None, tmp_path / "spare")) as store:
        spare = GameRegistry(store, installed())
        restore(spare, b"".join(archive.whole_backup(registry, live.id)), stick)
        delete_game(spare, live.id)
        stick.back_up(live.id, "round-1")
        BackupDirectory(spare, stick.folder).run_due()
    assert occasions(stick, live) == ["round-1"]


def test_no_backup_overwrites_another_and_a_replayed_round_gets_its_own(registry, live, tmp_path):
    folder, lobby = (
        BackupDirectory(registry, tmp_path / "stick"),
        b"".join(archive.whole_backup(registry, live.id)),
    )
    registry.listeners.append(folder)
    for _ in range(2):
        send(live, "game.start")
        folder.run_due()
        live = restore(registry, lobby, folder)
    assert occasions(folder, live) == ["before-restore"] * 2 + ["round-1"] * 2


def test_half_a_file_is_left_out_of_a_backup_and_mended_by_a_restore(registry, live, tmp_path):
    file, folder = f"{uuid4().hex}.png", BackupDirectory(registry, tmp_path / "stick")
    registry.store.files.put(live.id, file, picture(), 0)
    whole = b"".join(archive.whole_backup(registry, live.id))
    (tmp_path / "data/uploads" / live.id / file).write_bytes(picture()[:20])
    with archive.opened(io.BytesIO(b"".join(archive.whole_backup(registry, live.id)))) as backup:
        assert backup.manifest.files == ()
    restore(registry, whole, folder)
    assert registry.store.files.piece(file, 0) == picture()


def test_a_move_made_during_a_restore_is_refused_and_not_lost(registry, live, tmp_path):
    with ThreadPoolExecutor(1) as phone:
        moves = []

        class Watched(BackupDirectory):
            def back_up(self, game, occasion):
                super().back_up(game, occasion)
                moves.append(phone.submit(send, live, "game.start"))
                wait(moves, timeout=0.2)

        restore(
            registry,
            b"".join(archive.whole_backup(registry, live.id)),
            Watched(registry, tmp_path),
        )
    assert [type(move.exception()) for move in moves] == [EvictedError]


def test_a_card_that_was_good_when_shown_is_checked_again_when_used(registry, live):
    seat = live.game.state.open(Seat)[0].id
    bearer = registry.holder(registry.all_codes(live)[seat]).id
    send(live, "seat.reissue", ORGANISER, seat=seat)
    with pytest.raises(Refusal, match="replaced"):
        send(live, "call.raise", bearer)


def test_a_backup_mends_a_damaged_game_which_is_kept_as_it_was(registry, live, tmp_path):
    content = b"".join(archive.whole_backup(registry, live.id))
    assert registry.store.append(live.id, 1, "{torn")
    with pytest.raises(Refusal, match="damaged"):
        live.catch_up()
    folder = BackupDirectory(registry, tmp_path)
    with archive.opened(io.BytesIO(content)) as backup:
        mended = Restoration(registry, backup).finish(folder, with_targets=False)
    assert [each.occasion for each in folder.of_game(live.id)] == ["damaged"]
    send(mended, "game.start")
    assert registry.unreadable() == {}


def test_a_rehearsals_copy_shares_no_code_seat_or_file_and_goes_with_its_game(registry, live):
    file = f"{uuid4().hex}.png"
    registry.store.files.put(live.id, file, picture(), 0)
    send(live, "upload.keep", TIMEKEEPER, name="plan", medium="image", file=file, title="Plan")
    send(live, "game.start")
    codes, copy = registry.all_codes(live), copy_for_rehearsal(registry, live)
    play, copied = copy.game.state.get(Play, PLAY), registry.all_codes(copy)
    assert (play.title, play.status) == ("Rehearsal: The Burrow", "paused")
    assert len(copied) == len(codes)
    assert set(copied.values()).isdisjoint(codes.values())
    assert {seat.id for seat in copy.game.state.open(Seat)}.isdisjoint(codes)
    assert registry.store.files.piece(copy.game.state.get(Upload, "plan").file, 0) == picture()
    send(copy, "game.resume")
    assert len(live.game.history) == 3

    delete_game(registry, copy.id)
    assert registry.store.files.piece(file, 0) == picture()
    copy_for_rehearsal(registry, copy_for_rehearsal(registry, live))
    delete_game(registry, live.id)
    assert (registry.store.game_ids(), registry.opened()) == ([], [])
