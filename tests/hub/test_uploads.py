import http.client
import json
from contextlib import closing

import pytest

from roundkeeper.common import limits
from roundkeeper.media.formats import HEAD_BYTES
from roundkeeper.store.files import PIECE_BYTES
from tests.support.media import SVG, opened, picture, sound, wav
from tests.support.servers import PATIENCE_SECONDS, Client, HubProcess, eventually
from tests.support.small_game import begin, error_of
from tests.support.wire import wire_to


def put(client, name, content, **query):
    return client.request("PUT", f"/api/v1/uploads/{name}", data=content, params=query)


def fetch(hub, file, method="GET", **headers):
    return Client(hub.url, None).request(method, f"/media/{file}", headers)


def begun(client, name, head, length):
    """An upload of which only the first bytes have been sent."""
    line = http.client.HTTPConnection(client.url.removeprefix("http://"), timeout=PATIENCE_SECONDS)
    headers = {"Authorization": f"Bearer {client.secret}", "Content-Length": str(length)}
    line.request("PUT", f"/api/v1/uploads/{name}", head, headers)
    return closing(line)


def refusal_on(line):
    return json.loads(line.getresponse().read())["error"]


@pytest.fixture
def game(sqlite_hub):
    return begin(sqlite_hub)


def test_an_upload_is_named_served_replaced_and_removed(small_game, started):
    hub, gm = small_game.hub, small_game.client("gm")
    phone = started(wire_to(small_game, "Ada"))
    first = put(gm, "map", picture("WEBP"), title="map.mp3").json()["file"]
    shown = {"medium": "image", "file": first, "title": "map.mp3", "width": 64, "height": 48}
    assert gm.record("upload", "map").items() >= shown.items()
    assert first not in str(phone.drain().events)

    served = fetch(hub, first)
    assert opened(served.content).size == (64, 48)
    assert served.headers["Content-Type"] == "image/jpeg"
    assert served.headers["X-Content-Type-Options"] == "nosniff"
    assert "immutable" in served.headers["Cache-Control"]
    assert served.headers["Content-Security-Policy"].endswith("sandbox")
    assert fetch(hub, first, **{"If-None-Match": served.headers["ETag"]}).status_code == 304

    again = hub.admin.request("PUT", f"{small_game.path}/uploads/map", data=sound())
    (listed,) = hub.admin.get(small_game.path)["uploads"]
    assert (listed["file"], listed["title"]) == (again.json()["file"], "map")
    eventually(lambda: not fetch(hub, first).ok)
    assert fetch(hub, listed["file"]).content == sound()

    gm.send("upload.remove", upload="map")
    eventually(lambda: not fetch(hub, listed["file"]).ok)
    for file in (first, "..%5Croundkeeper.sqlite3", "%00.png"):
        gone = fetch(hub, file)
        assert (error_of(gone), gone.headers["Cache-Control"]) == ((404, "not_found"), "no-store")


def test_the_largest_sound_comes_back_whole_or_by_range(small_game):
    hub, gm, size = small_game.hub, small_game.client("gm"), limits.AUDIO_BYTES
    content = wav(size)
    file = put(gm, "wind", content).json()["file"]
    assert fetch(hub, file).content == content
    assert fetch(hub, file, "HEAD").headers["Content-Length"] == str(size)
    for asked, start, stop in (
        ("0-1", 0, 2),
        (f"{PIECE_BYTES - 1}-{2 * PIECE_BYTES}", PIECE_BYTES - 1, 2 * PIECE_BYTES + 1),
        (f"{size - 5}-", size - 5, size),
        (f"{size - 5}-{size + 5}", size - 5, size),
        ("-3", size - 3, size),
    ):
        part = fetch(hub, file, Range=f"bytes={asked}")
        assert (part.status_code, part.content) == (206, content[start:stop])
        assert part.headers["Content-Range"] == f"bytes {start}-{stop - 1}/{size}"
    assert fetch(hub, file, Range=f"bytes={size}-").status_code == 416
    for asked in ("bytes=0-1,5-6", "bytes=5-1", "pages=1-2"):
        assert fetch(hub, file, "HEAD", Range=asked).status_code == 200
    gm.send("upload.remove", upload="wind")


@pytest.mark.parametrize(
    ("name", "head", "length", "words"),
    [
        ("map", picture(), limits.IMAGE_BYTES + 1, "A picture can be 10 MB"),
        ("map", sound(), limits.AUDIO_BYTES + 1, "A sound can be 30 MB"),
        ("map", SVG, 100_000, "format is SVG"),
        ("map?medium=image", sound(), 100_000, "a picture is needed"),
        ("map?medium=film", sound(), 100_000, "image or audio"),
        ("My%20map", picture(), 100_000, "The name should start with a to z"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_refused_before_the_rest_of_it_comes(game, name, head, length, words):
    with begun(game.client("gm"), name, head.ljust(HEAD_BYTES), length) as line:
        assert words in refusal_on(line)["message"]


def test_a_refused_file_leaves_nothing_behind(game):
    gm, endless = game.client("gm"), iter([picture(), bytes(limits.IMAGE_BYTES)])
    assert error_of(put(gm, "map", endless)) == (413, "too_large")
    assert error_of(put(gm, "map", b"")) == (400, "malformed")
    assert error_of(put(gm, "map", picture()[:60])) == (400, "malformed")
    with begun(gm, "map", sound().ljust(HEAD_BYTES), 100_000) as line:
        line.sock.shutdown(1)
        assert refusal_on(line)["code"] == "malformed"
    assert gm.records("upload") == []

    with begun(gm, "map", sound(), len(sound()) + 1) as line:
        gm.send("game.pause")  # An upload that is on its way holds nothing up.
        game.hub.admin.send("seat.revoke", path=f"{game.path}/commands", seat=game.seat("gm")["id"])
        line.send(b"\0")
        assert refusal_on(line)["code"] == "unauthorised"
    assert not list(game.hub.data.glob(f"uploads/{game.id}/*"))


def test_a_folder_that_cannot_be_written_is_said_so(tmp_path, started):
    game = begin(started(HubProcess(tmp_path)))
    (game.hub.data / "uploads").write_text("In the way.")
    assert error_of(put(game.client("gm"), "wind", sound())) == (503, "unavailable")
    assert game.client("gm").records("upload") == []
    assert "Traceback" not in game.hub.output()
