"""The backups folder, damaged games, and copies for a rehearsal."""

import io
from contextlib import closing
from uuid import uuid4

import pytest

from roundkeeper.backups import archive, shelf
from roundkeeper.backups.restoring import Restoration, copy_for_rehearsal, delete_game
from roundkeeper.backups.shelf import Shelf
from roundkeeper.engine.actor import TIMEKEEPER
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.parts.uploads import Upload
from roundkeeper.engine.refusal import Refusal
from roundkeeper.games.library import Library
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.support import burrow
from tests.support.media import picture


@pytest.fixture
def library(tmp_path):
    with closing(open_store(None, tmp_path / "data")) as store:
        yield Library(store, installed())


@pytest.fixture
def live(library):
    return library.create(burrow.scenario())


def send(live, command, sender=None, **fields):
    gm = next(seat.id for seat in live.game.state.open(Seat) if seat.role == "gm")
    return live.submit(sender or gm, {"id": uuid4().hex, "type": command, **fields})


def test_the_oldest_go_past_a_limit_but_two_always_stay(library, live, tmp_path, monkeypatch):
    folder = Shelf(library, tmp_path / "backups")
    monkeypatch.setattr(shelf, "MOST_KEPT", 3)
    for number in range(5):
        folder.back_up(live.id, f"round-{number}")
    assert [each.occasion for each in folder.of_game(live.id)] == ["round-4", "round-3", "round-2"]
    monkeypatch.setattr(shelf, "KEPT_BYTES", 1)
    folder.back_up(live.id, "round-5")
    assert [each.occasion for each in folder.of_game(live.id)] == ["round-5", "round-4"]


def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(library, live, tmp_path):
    (tmp_path / "stick").touch()
    folder = Shelf(library, tmp_path / "stick/backups")
    library.listeners.append(folder)
    send(live, "game.start")
    folder.tend()
    assert "--backups" in folder.trouble
    (tmp_path / "stick").unlink()
    send(live, "game.end")
    folder.tend()
    assert (folder.trouble, [each.occasion for each in folder.of_game(live.id)]) == (None, ["end"])


def test_a_backup_mends_a_damaged_game_which_is_kept_as_it_was(library, live, tmp_path):
    content = b"".join(shelf.whole_backup(library, live.id))
    assert library.store.append(live.id, 1, "{torn")
    with pytest.raises(Refusal, match="damaged"):
        live.catch_up()
    Shelf(library, tmp_path).back_up(live.id, "before-restore")
    with archive.opened(io.BytesIO(content)) as backup:
        mended = Restoration(library, backup).finish(with_targets=False)
    send(mended, "game.start")
    assert library.unreadable() == {}


def test_a_rehearsals_copy_shares_no_code_seat_or_file_and_goes_with_its_game(library, live):
    file = f"{uuid4().hex}.png"
    library.store.files.put(live.id, file, picture(), 0)
    send(live, "upload.keep", TIMEKEEPER, name="plan", medium="image", file=file, title="Plan")
    send(live, "game.start")
    codes, copy = library.all_codes(live), copy_for_rehearsal(library, live)
    play, copied = copy.game.state.get(Play, PLAY), library.all_codes(copy)
    assert (play.title, play.status) == ("Rehearsal: The Burrow", "paused")
    assert len(copied) == len(codes)
    assert set(copied.values()).isdisjoint(codes.values())
    assert {seat.id for seat in copy.game.state.open(Seat)}.isdisjoint(codes)
    assert library.store.files.piece(copy.game.state.get(Upload, "plan").file, 0) == picture()
    send(copy, "game.resume")
    assert len(live.game.history) == 3

    delete_game(library, copy.id)
    assert library.store.files.piece(file, 0) == picture()
    copy_for_rehearsal(library, copy_for_rehearsal(library, live))
    delete_game(library, live.id)
    assert (library.store.game_ids(), library.opened()) == ([], [])
