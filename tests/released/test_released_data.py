"""What a release has stored opens, whole, in every later one. Never rewrite the kept files."""

import gzip
import json
import shutil
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from roundkeeper.kernel.entries import FORMAT
from roundkeeper.rulesets import installed
from roundkeeper.store import StoreDamagedError, open_store
from roundkeeper.store.redis_migration import migrate
from roundkeeper.store.sqlite import FILE
from tests.store.damaging import zero_page_of
from tests.support.pdfs import qr_texts
from tests.support.servers import Client, HubProcess, RedisServer

FORMATS = [Path(__file__).parent / f"format-{number}" for number in range(1, FORMAT + 1)]


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def kept(request):
    return request.param


@pytest.fixture
def expected(kept):
    return json.loads(gzip.decompress((kept / "expected.json.gz").read_bytes()))


@pytest.fixture(params=["sqlite", "redis", "backup"])
def hub(request, kept, tmp_path, started):
    if request.param == "sqlite":
        shutil.unpack_archive(kept / "data.zip", tmp_path / "data")
        return started(HubProcess(tmp_path))
    if request.param == "backup":
        empty, backup = started(HubProcess(tmp_path)), (kept / "backup.roundkeeper").read_bytes()
        assert empty.admin.request("PUT", "/api/v1/restore?targets=true", data=backup).ok
        return empty
    hub = HubProcess(tmp_path, redis_url=started(redis_holding(kept, tmp_path)).url)
    hub.environment["ROUNDKEEPER_ALLOW_LOSSY_REDIS"] = "1"
    return started(hub)


def redis_holding(kept, folder):
    redis = RedisServer(folder, "--appendonly", "no")  # Or it would not read the snapshot.
    (redis.folder / "dump.rdb").write_bytes(gzip.decompress((kept / "dump.rdb.gz").read_bytes()))
    return redis


def as_far_as(old, new):
    """The new value without any field that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def by_ref(records):
    return {(record["kind"], record["id"]): record for record in records}


def whole_story(client):
    story, page = [], {"next": None}
    while page["next"] or not story:
        page = client.get("/api/v1/history", before=page["next"])
        story += page["story"]
    return story


def check_what_seats_see(hub, expected):
    """Returns a GM's client."""
    for seat in expected["seats"]:
        client = Client(hub.url, seat["code"])
        old, new = by_ref(seat["records"]), by_ref(client.get("/api/v1/view")["records"])
        assert new.keys() == old.keys()
        assert as_far_as(old, new) == old
        assert as_far_as(seat["story"], whole_story(client)) == seat["story"]
    return Client(hub.url, next(seat["code"] for seat in expected["seats"] if seat["role"] == "gm"))


def check_paper_and_scenario(hub, gm, kept, game):
    nobody = Client(hub.url, None)
    cards = [urlsplit(url).path for url in qr_texts((kept / "cards.pdf").read_bytes())]
    assert len(cards) == len(hub.admin.get(f"/api/v1/games/{game}/seats")["seats"])
    for path in cards:
        assert nobody.request("GET", path).ok
        assert nobody.request("POST", "/api/v1/session", json={"code": path.removeprefix("/c/")}).ok
    props = [url.rpartition("/")[2] for url in qr_texts((kept / "props.pdf").read_bytes())]
    assert {gm.get(f"/api/v1/props/{code}")["key"] for code in props} == {
        prop["key"] for prop in gm.records("prop")
    }
    assert hub.new_game(toml=(kept / "scenario.toml").read_text()).seats()


def test_a_finished_game_opens_whole_and_plays_on(hub, kept, expected):
    gm = check_what_seats_see(hub, expected)
    nobody = Client(hub.url, None)
    assert nobody.request("POST", "/api/v1/session", json={"code": expected["poster"]}).ok
    for code in expected["revoked"]:
        assert Client(hub.url, code).request("GET", "/api/v1/view").status_code == 401
    if kept == FORMATS[0]:
        check_paper_and_scenario(hub, gm, kept, expected["game"])
    picture = nobody.request("GET", f"/media/{expected['picture']['file']}")
    assert picture.content.hex() == expected["picture"]["hex"]
    (target,) = hub.admin.get(f"/api/v1/games/{expected['game']}/targets")["targets"]
    assert as_far_as(expected["target"], target) == expected["target"]

    gm.send("entry.undo", entry=expected["ending"])
    gm.send("game.resume")
    assert gm.record("game", "game")["status"] == "running"
    assert hub.admin.get("/api/v1/damage")["damage"] == []


def test_a_file_that_was_damaged_before_it_could_be_migrated_is_repaired(tmp_path):
    shutil.unpack_archive(FORMATS[0] / "data.zip", tmp_path / "damaged")
    shutil.unpack_archive(FORMATS[0] / "data.zip", tmp_path / "sound")
    zero_page_of(tmp_path / "damaged" / FILE, "entries")
    with pytest.raises(StoreDamagedError, match="the games' logs"):
        open_store(None, tmp_path / "damaged")
    with (
        closing(open_store(None, tmp_path / "damaged", even_damaged=True)) as store,
        closing(open_store(None, tmp_path / "sound")) as sound,
    ):
        store.rebuild()
        (game,) = sound.game_ids()
        assert (store.inspect(), store.salvage(game)) == ([], sound.salvage(game))
        assert store.outbox.queues(game) == sound.outbox.queues(game) != {}
        assert store.files.of_game(game) == sound.files.of_game(game) != {}


def test_a_second_migration_of_a_redis_that_is_in_use_undoes_nothing(tmp_path, started):
    url = started(redis_holding(FORMATS[0], tmp_path)).url
    with closing(open_store(url, tmp_path)) as store:
        (game,) = store.game_ids()
        assert store.append(game, len(store.read(game, 0)), "a later move")
        store.put_setting("address", "a later address")
        before = store.salvage(game)
        migrate(store._redis, store._binary)
        assert (store.inspect(), store.salvage(game)) == ([], before)
        assert store.setting("address") == "a later address"


OTHERS = [folder for kept in FORMATS for folder in sorted(kept.iterdir()) if folder.is_dir()]


def test_every_other_game_has_been_kept():
    assert {folder.name for folder in OTHERS} == set(installed()) - {"warrens"}


@pytest.mark.parametrize("kept", OTHERS, ids=lambda folder: f"{folder.parent.name}-{folder.name}")
def test_another_games_backup_scenario_and_sheet_open(sqlite_hub, kept, expected):
    admin, backup = sqlite_hub.admin, (kept / "backup.roundkeeper").read_bytes()
    assert admin.request("PUT", "/api/v1/restore", data=backup).ok
    gm = check_what_seats_see(sqlite_hub, expected)
    gm.send("game.resume")
    gm.send("game.end", title="Years later")
    assert gm.get("/api/v1/debrief")

    later = sqlite_hub.new_game(toml=(kept / "scenario.toml").read_text("utf-8"))
    if installed()[kept.name].sheets:
        place = admin.get(f"{later.path}/sheets")["sheets"][0]["id"]
        file = json.loads((kept / "sheet.json").read_bytes())
        admin.send("sheet.bring", path=f"{later.path}/commands", to=place, file=file)
        brought = admin.get(f"{later.path}/sheets/{place}.json")["sheet"]
        assert as_far_as(file["sheet"], brought) == file["sheet"]
