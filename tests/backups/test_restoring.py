"""Whole games out of one real server and into another."""

import io
import json
import zipfile
from contextlib import suppress
from uuid import uuid4

import pytest

from roundkeeper.backups import archive
from roundkeeper.common import limits
from tests.support import fair
from tests.support.listeners import Desk
from tests.support.media import SVG, picture, wav
from tests.support.servers import Client, HubProcess, RemoteGame, eventually
from tests.support.small_game import error_of, gift, supplies
from tests.support.wire import TurnedAwayError, Wire, wire_to


def played(hub):
    game = hub.new_game(toml=fair.TEXT)
    game.gm = game.client("gm")
    game.gm.send("game.start")
    game.gm.send("phase.next")
    game.client("Ada").send("action.propose", activity="free", text="Dig\u2028deep")
    for name, content in {"plan": picture(), "dirge": wav(600_000)}.items():
        assert game.gm.request("PUT", f"/api/v1/uploads/{name}", data=content).ok
    return game


def backup(game):
    response = game.hub.admin.request("GET", f"{game.path}/backup")
    assert response.ok, response.text
    return response.content


def restore(hub, content, **query):
    return hub.admin.request("PUT", "/api/v1/restore", data=content, params=query)


def backup_file(game):
    """But for the lobby's, which a game gets only if it waits there a moment."""
    backups = game.hub.admin.get(f"{game.path}/backups")["backups"]
    return [each for each in backups if each["occasion"] != "lobby"]


def but_for_the_game(client):
    return [each for each in client.get("/api/v1/view")["records"] if each["kind"] != "game"]


@pytest.fixture
def game(shared_hub):
    return played(shared_hub)


@pytest.fixture
def other_hub(shared_hub, sqlite_hub, redis_hub):
    return redis_hub if shared_hub is sqlite_hub else sqlite_hub


def test_a_game_moves_to_the_other_store_with_its_cards_props_and_uploads(game, other_hub):
    content, now = backup(game), game.gm.get("/api/v1/view")["now"]
    assert game.hub.admin.request("GET", f"{game.path}/address.pdf").ok
    moved = RemoteGame(other_hub, restore(other_hub, content).json()["id"])
    for seat in game.seats():
        there, here = (Client(hub.url, seat["code"]) for hub in (other_hub, game.hub))
        assert but_for_the_game(there) == but_for_the_game(here)
    for kind in ("props", "factions"):
        codes = [[each["code"] for each in g.hub.admin.get(g.path)[kind]] for g in (game, moved)]
        assert codes[0] == codes[1]
    gm = moved.client("gm")
    assert gm.request("GET", f"/media/{gm.record('upload', 'dirge')['file']}").content == wav(
        600_000
    )
    view = gm.get("/api/v1/view")
    assert view["paused"]
    assert view["now"] <= now
    gm.send("game.resume")


def test_beside_its_original_it_is_refused_or_replaces_it(game):
    content = backup(game)
    game.gm.send("resource.adjust", **gift(5))
    late = game.hub.admin.send("seat.add", path=f"{game.path}/commands", name="Di", role="gm")
    bea = game.client("Bea")
    game.gm.send("seat.revoke", seat=game.seat("Bea")["id"])
    di, refused = game.client("Di"), restore(game.hub, content)
    assert error_of(refused) == (409, "already_here")
    assert refused.json()["error"]["details"][1:] == ["The game here: round 1, Action."]
    assert supplies(game.gm) == 7
    assert di.get("/api/v1/view")["seat"] == late["created"]

    with wire_to(game, "Ada") as phone:
        restored = restore(game.hub, content, replace="true").json()
        assert (restored["stopped"], restored["revived"]) == ([], [])
        phone.until_closed()
        assert not phone.heard("revoked")
    assert supplies(game.gm) == 2
    assert supplies(di) == 2
    assert error_of(bea.request("GET", "/api/v1/view")) == (401, "unauthorised")

    before = next(
        each["name"] for each in backup_file(game) if each["occasion"] == "before-restore"
    )
    assert game.hub.admin.request("POST", f"{game.path}/backups/{before}/restore").ok
    assert supplies(di) == 7


def test_no_other_hub_or_worker_puts_back_what_a_restore_took_away(redis_hub, tmp_path, started):
    second = started(HubProcess(tmp_path, redis_url=redis_hub.redis_url))
    game = redis_hub.new_game(toml=fair.TEXT)
    content, code = backup(game), game.seat("gm")["code"]
    there = Client(second.url, code)
    there.send("resource.adjust", **gift(5))
    with Wire(second.url, code) as console:
        assert restore(redis_hub, content, replace="true").ok
        console.until_closed()
    there.send("game.start")
    assert supplies(there) == supplies(game.client("gm")) == 2
    assert there.get("/api/v1/presence")["alarms"] == []

    with Wire(second.url, code) as console:
        eventually(lambda: list((second.data / "backups" / game.id).glob("*round-1*")))
        assert redis_hub.admin.request("DELETE", game.path).ok
        assert "deleted" in console.until(lambda: console.heard("revoked"))[0]["message"]
    eventually(lambda: not (second.data / "backups" / game.id).exists())
    assert second.admin.get("/api/v1/games")["unreadable"] == []


def test_targets_come_only_when_asked_for_and_hear_nothing_old(game, other_hub, started):
    desk = started(Desk())
    target = {
        "type": "osc",
        "host": "127.0.0.1",
        "port": desk.port,
        "happenings": ["clock.advanced"],
    }
    assert game.hub.admin.request("PUT", f"{game.path}/targets/lights", json=target).ok
    game.gm.send("clock.tick", clock="army", by=1)
    assert desk.hear()[1:3] == ("army", 1)
    content = backup(game)
    assert restore(other_hub, content).ok
    assert other_hub.admin.get(f"{game.path}/targets")["targets"] == []
    assert restore(other_hub, content, replace="true", targets="true").ok
    RemoteGame(other_hub, game.id).client("gm").send("clock.tick", clock="army", by=2)
    assert desk.hear()[1:3] == ("army", 3)

    # Going back to before the cues that were sent must not silence the next.
    for by in (1, 1):
        game.gm.send("clock.tick", clock="army", by=by)
        desk.hear()
    assert restore(game.hub, content, replace="true").ok
    game.gm.send("clock.tick", clock="army", by=3)
    assert desk.hear()[1:3] == ("army", 4)


def test_each_round_and_the_end_are_backed_up_by_themselves(game):
    def occasions(count):
        return eventually(lambda: len(kept := backup_file(game)) == count and kept)

    occasions(1)
    game.gm.send("action.lapse_all")
    game.gm.send("phase.next")
    game.gm.send("phase.next")
    occasions(2)
    game.gm.send("game.end")
    kept = occasions(3)
    assert [each["occasion"] for each in kept] == ["end", "round-2", "round-1"]
    content = game.hub.admin.request("GET", f"{game.path}/backups/{kept[1]['name']}").content
    assert restore(game.hub, content, replace="true").ok
    assert game.gm.records("phase")[0]["round"] == 2


def altered(content, **changes):
    """With some members changed: each function takes the old bytes, and None removes one."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            change = changes.get(name.partition(".")[0].partition("/")[0], lambda same: same)
            if change:
                new.writestr(name, change(old.read(name)))
    return out.getvalue()


def with_fields(**fields):
    return lambda manifest: json.dumps(json.loads(manifest) | fields)


def with_header(**fields):
    def change(manifest):
        header = json.loads(json.loads(manifest)["header"]) | fields
        return with_fields(header=json.dumps(header))(manifest)

    return change


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


SPOILT = {
    "not a backup": lambda _: b"Name,Faction\n",
    "is not a backup": lambda content: altered(content, backup=None),
    "its end is missing": lambda content: content[:-100],
    "cannot be unpacked": flipped,
    "log.jsonl is missing": lambda content: altered(content, log=None),
    "is missing": lambda content: altered(content, uploads=None),
    "some of its log": lambda content: altered(content, log=lambda log: log.partition(b"\n")[2]),
    "Entry 1 ": lambda content: altered(content, log=lambda log: log.replace(b'"seat"', b'"sofa"')),
    "has been edited": lambda content: altered(
        content, log=lambda log: log.replace(b"Ada", b"Ida")
    ),
    "neither a picture": lambda content: altered(content, uploads=lambda _: SVG),
    "newer Roundkeeper. Up": lambda content: altered(content, backup=with_fields(format=99)),
    "Upgrade, and try": lambda content: altered(content, backup=with_header(format=99)),
    "Install the ruleset": lambda content: altered(content, backup=with_header(ruleset="chess")),
    "its scenario": lambda content: altered(content, backup=with_header(scenario={})),
    "scenario cannot": lambda content: altered(content, backup=with_header(id="\ud800")),
    "json cannot be read": lambda content: altered(content, backup=with_fields(game="../up")),
    "backup.json cannot": lambda content: altered(content, backup=with_fields(files=["../a.png"])),
    "codes cannot": lambda content: altered(content, backup=with_fields(codes={"a": "O0"})),
    "targets cannot": lambda content: altered(content, backup=with_fields(targets={"a": "{}"})),
    "Another game": lambda content: altered(content, backup=with_fields(game="0" * 16)),
    "over 16 MB": lambda content: altered(
        content, backup=lambda _: " " * (archive.MANIFEST_BYTES + 1)
    ),
}


def test_a_picture_that_was_kept_larger_than_an_upload_may_be_is_read(sqlite_hub):
    large = picture() + bytes(limits.IMAGE_BYTES)
    content = altered(backup(played(sqlite_hub)), uploads=lambda _: large)
    with archive.opened(io.BytesIO(content)) as read:
        assert [read.upload(each) for each in read.manifest.files] == [large, large]


def test_a_damaged_or_newer_file_is_refused_and_harms_nothing(game):
    content = backup(game)
    game.gm.send("resource.adjust", **gift(5))
    games, story = game.hub.admin.get("/api/v1/games"), game.gm.get("/api/v1/history")
    for words, spoil in SPOILT.items():
        refused = restore(game.hub, spoil(content), replace="true")
        assert words in refused.json()["error"]["message"]
    assert [each["id"] for each in game.hub.admin.get("/api/v1/games")["games"]] == [
        each["id"] for each in games["games"]
    ]
    assert game.gm.get("/api/v1/history") == story


def test_deleting_a_game_leaves_its_names_in_no_file(start_hub, tmp_path):
    hub, name = start_hub(), f"Zed {uuid4().hex}"
    game, kept = played(hub), played(hub)
    ada = game.seat("Ada")
    game.gm.send("seat.rename", seat=ada["id"], name=name)
    game.gm.send("game.end")
    assert hub.admin.request("GET", f"{game.path}/cards.pdf").ok
    eventually(lambda: any(each["occasion"] == "end" for each in backup_file(game)))
    content, file = backup(game), game.gm.record("upload", "plan")["file"]

    def holding_it():
        files = [path for path in tmp_path.rglob("*") if path.is_file()]
        with suppress(FileNotFoundError):  # Redis is in the middle of its rewrite.
            return [p for p in files if game.id in p.parts or name.encode() in p.read_bytes()]
        return files

    assert holding_it()
    assert hub.admin.request("DELETE", game.path).ok
    eventually(lambda: not holding_it())
    with pytest.raises(TurnedAwayError, match="unauthorised"):
        Wire(hub.url, ada["code"])
    assert hub.admin.request("GET", f"/media/{file}").status_code == 404
    assert [each["id"] for each in hub.restart().admin.get("/api/v1/games")["games"]] == [kept.id]

    assert restore(hub, content).ok
    assert Client(hub.url, ada["code"]).record("seat", ada["id"])["name"] == name
