"""A scenario's own pictures and music, from the editor to a game and to another server."""

import io
import tomllib
import zipfile

import pytest

from roundkeeper.editing.drafts import Draft, Drafts
from roundkeeper.editing.uploads import OWNER, UNUSED_SECONDS, ScenarioUploads
from roundkeeper.media.formats import Checked
from tests.support.media import SVG, picture, sound
from tests.support.servers import RemoteGame
from tests.support.small_game import TOML, error_of

EDITOR = "/api/v1/editor"
ZIP = {"Content-Type": "application/zip"}


def upload(hub, content, **query):
    return hub.admin.request("PUT", f"{EDITOR}/uploads", data=content, params=query)


def post(hub, route, scenario):
    return hub.admin.request("POST", f"{EDITOR}/{route}", json={"scenario": scenario})


def contents(hub, uploads):
    """By name, of a scenario's uploads or a game's."""
    named = uploads.items() if isinstance(uploads, dict) else ((u["id"], u) for u in uploads)
    return {name: hub.admin.request("GET", f"/media/{u['file']}").content for name, u in named}


def with_uploads(**uploads):
    return tomllib.loads(TOML) | {"map": {"image": "coast"}, "uploads": uploads}


def test_a_game_and_its_next_episode_have_copies_of_their_own(shared_hub):
    hub = shared_hub
    scenario = with_uploads(coast=upload(hub, picture(), title="The coast").json()["upload"])
    drawn = contents(hub, scenario["uploads"])
    game = hub.new_game(toml=post(hub, "write", scenario).json()["toml"])
    chart = game.client("Ada").record("map", "map")
    assert (chart["width"], chart["height"]) == (64, 48)
    assert chart["file"] != scenario["uploads"]["coast"]["file"]
    assert contents(hub, {"coast": chart}) == drawn

    game.client("gm").send("game.start")
    game.client("gm").send("game.end")
    draft = hub.admin.request("POST", f"{game.path}/next-episode").json()["draft"]
    assert hub.admin.request("DELETE", game.path).ok
    following = hub.admin.get(f"{EDITOR}/drafts/{draft}")["scenario"]
    assert contents(hub, following["uploads"]) == drawn
    assert following["uploads"]["coast"]["title"] == "The coast"
    assert post(hub, "check", following).json()["problems"] == []


@pytest.mark.long
def test_one_file_takes_it_whole_to_another_server(sqlite_hub, redis_hub):
    here, there = sqlite_hub, redis_hub
    scenario = with_uploads(
        coast=upload(here, picture(), title="The coast").json()["upload"],
        theme=upload(here, sound()).json()["upload"],
    )
    packed, kept = post(here, "pack", scenario).content, contents(here, scenario["uploads"])
    members = zipfile.ZipFile(io.BytesIO(packed)).namelist()
    assert members == ["archive.json", "uploads/coast.png", "uploads/theme.mp3", "scenario.toml"]

    opened = there.admin.request("POST", f"{EDITOR}/read", data=packed).json()["scenario"]
    assert contents(there, opened["uploads"]) == kept
    for name, each in opened["uploads"].items():
        each["file"] = scenario["uploads"][name]["file"]
    assert post(here, "write", opened).json() == post(here, "write", scenario).json()

    made = there.admin.request("POST", "/api/v1/games", ZIP, data=packed).json()
    assert contents(there, there.admin.get(RemoteGame(there, made["id"]).path)["uploads"]) == kept


def test_a_file_that_is_not_here_is_a_problem_and_makes_no_game(sqlite_hub):
    hub, scenario = sqlite_hub, with_uploads(coast={"file": "uploads/coast.png"})
    (problem,) = post(hub, "check", scenario).json()["problems"]
    assert problem["path"] == ["uploads", "coast"]
    games, toml = hub.admin.get("/api/v1/games")["games"], post(hub, "write", scenario).json()
    made = hub.admin.request("POST", "/api/v1/games", ZIP, data=toml["toml"].encode())
    for refused in (made, post(hub, "pack", scenario)):
        assert refused.json()["error"]["message"] == problem["words"]
    assert len(hub.admin.get("/api/v1/games")["games"]) == len(games)


def test_an_upload_gets_the_checks_that_a_games_does(sqlite_hub):
    assert error_of(upload(sqlite_hub, SVG)) == (400, "malformed")
    assert error_of(upload(sqlite_hub, sound(), medium="image")) == (400, "malformed")
    assert error_of(upload(sqlite_hub, picture().ljust(11 * 2**20))) == (413, "too_large")


def test_a_file_goes_an_hour_after_the_last_draft_that_names_it(store):
    uploads, drafts, hour = ScenarioUploads(store), Drafts(store), UNUSED_SECONDS * 1000
    shared, undone, stray = (uploads.put(Checked(b"x", "png")) for _ in range(3))

    def save(draft, **named):
        drafts.put(draft, Draft(revision="a", scenario={"uploads": named}), after=["a"])

    def left_at(time):
        uploads.sweep(time)
        return [each for each in (shared, undone, stray) if store.files.size(each["file"])]

    save("one", map=shared)
    save("copy", map=shared)
    assert left_at(1) == left_at(hour) == [shared, undone, stray]
    save("copy", map=shared, back=undone)
    drafts.delete("one")
    assert left_at(hour + 1) == [shared, undone]
    drafts.delete("copy")
    assert left_at(2 * hour) == [shared, undone]
    assert left_at(3 * hour) == []
    assert store.files.of_game(OWNER) == {}
