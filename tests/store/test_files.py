from roundkeeper.hub.background.sweeper import STRAY_SECONDS, Sweeper
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.store.files import PIECE_BYTES
from tests.games.stored import registry_on, running_game
from tests.support.media import wav


def test_a_file_comes_back_in_pieces_after_a_restart(reopen):
    content, store = wav(2 * PIECE_BYTES + 7), reopen()
    store.files.put("g", "a.wav", content, 5)
    store.close()
    files = reopen().files
    assert files.size("a.wav") == len(content)
    assert b"".join(files.piece("a.wav", number) for number in range(3)) == content
    assert [files.piece("a.wav", 3), files.piece("b.wav", 0), files.size("b.wav")] == [None] * 3


def test_a_file_belongs_to_its_game(store):
    files = store.files
    files.put("g", "a.png", b"a", 5)
    files.put("h", "b.png", b"b", 6)
    files.remove("g", "b.png")
    assert (files.of_game("g"), files.of_game("h")) == ({"a.png": 5}, {"b.png": 6})
    for _ in range(2):
        files.remove("g", "a.png")
    assert (files.of_game("g"), files.size("a.png"), files.piece("a.png", 0)) == ({}, None, None)
    assert files.piece("b.png", 0) == b"b"


def test_a_file_that_a_crash_left_unnamed_is_swept_up_in_time(store):
    live, registry = running_game(store), registry_on(store)
    registry.open_all()
    for name in ("named.png", "stray.png"):
        store.files.put(live.id, name, b"a", store.now() - STRAY_SECONDS * 1000 - 1)
    upload = {"name": "map", "medium": "image", "file": "named.png", "title": "Map"}
    live.submit(TIMEKEEPER, {"id": "1", "type": "upload.keep", **upload})
    store.files.put(live.id, "arriving.png", b"a", store.now())
    Sweeper(registry).sweep_strays()
    assert store.files.of_game(live.id).keys() == {"named.png", "arriving.png"}
