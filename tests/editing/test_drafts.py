"""Drafts on both stores, and the routes on a real hub."""

import json
from contextlib import closing

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.editing.drafts import MOST_DRAFTS, Draft, Drafts
from roundkeeper.store import open_store
from tests.support.refusals import refused
from tests.support.small_game import error_of

EDITOR = "/api/v1/editor"


def titled(title):
    return Draft(revision=title, scenario={"title": title})


def test_a_draft_is_saved_only_over_the_revision_that_its_writer_saw(store):
    here, there = Drafts(store), Drafts(store)
    here.put("mine", titled("one"), after=[])
    there.put("mine", titled("two"), after=["one"])
    for after in (["one"], []):
        with refused("conflict"):
            here.put("mine", titled("rival"), after)
    assert here.get("mine") == titled("two")

    # A writer that heard no reply sends the same again, or goes on from either.
    there.put("mine", titled("two"), after=["one"])
    there.put("mine", titled("three"), after=["one", "two"])
    here.put("other", titled("other"), after=["never-landed"])
    assert [(each.id, each.title) for each in there.listed()] == [
        ("other", "other"),
        ("mine", "three"),
    ]

    here.delete("mine")
    with refused("conflict"):
        there.put("mine", titled("four"), after=["three"])
    with refused("not_found"):
        there.get("mine")
    assert [each.id for each in there.listed()] == ["other"]


def test_the_limit_stops_only_new_drafts_and_a_newer_format_is_left_alone(tmp_path):
    with closing(open_store(None, tmp_path)) as store:
        drafts = Drafts(store)
        for number in range(MOST_DRAFTS):
            drafts.put(f"d{number}", titled("one"), after=[])
        with pytest.raises(Refusal, match="keeps 50 scenarios"):
            drafts.put("more", titled("one"), after=[])
        drafts.put("d0", titled("two"), after=["one"])

        store.put_setting("draft:d1", newer := json.dumps({"format": 2, "revision": "one"}))
        with pytest.raises(Refusal, match="newer Roundkeeper"):
            drafts.put("d1", titled("two"), after=["one"])
        assert store.setting("draft:d1") == newer


def test_a_copy_is_scaled_kept_and_played(shared_hub):
    admin = shared_hub.admin

    def post(path, **body):
        return admin.request("POST", f"{EDITOR}/{path}", json=body).json()

    copy = admin.get(f"{EDITOR}/bundled/first-night")["scenario"]
    scaled = post("scale", scenario=copy, players=36)
    body = {"scenario": scaled["scenario"], "revision": "a"}
    assert admin.request("PUT", f"{EDITOR}/drafts/scaled", json=body).ok
    kept = admin.get(f"{EDITOR}/drafts/scaled")["scenario"]
    assert list(kept["phases"]) == ["council", "action", "reckoning"]
    assert post("check", scenario=kept) == {
        "problems": [],
        "warnings": [],
        "remarks": [],
        "comes_to": scaled["comes_to"],
    }

    game = shared_hub.new_game(toml=post("write", scenario=kept)["toml"])
    roles = [seat["role"] for seat in game.seats()]
    assert (roles.count("player"), roles.count("gm")) == (36, scaled["comes_to"]["gms"])
    clock = game.client("gm").record("clock", "blight")
    assert clock["segments"] == scaled["comes_to"]["figures"][0]["value"]


def test_an_ended_game_has_one_next_episode_which_keeps_its_changes(shared_hub):
    admin, game = shared_hub.admin, shared_hub.new_game()
    gm, path = game.client("gm"), f"/api/v1/games/{game.id}/next-episode"
    gm.send("game.start")
    assert error_of(admin.request("POST", path))[1] == "out_of_phase"
    gm.send("game.end")
    first = admin.request("POST", path).json()
    draft = f"{EDITOR}/drafts/{first['draft']}"
    kept = admin.get(draft)
    mine = {"scenario": kept["scenario"] | {"title": "Mine"}, "revision": "a"}
    assert admin.request("PUT", draft, json=mine | {"after": [kept["revision"]]}).ok
    assert (first["new"], admin.request("POST", path).json()) == (True, first | {"new": False})
    assert admin.get(draft)["scenario"]["title"] == "Mine"

    admin.request("DELETE", draft)
    assert admin.request("POST", path).json() == first
    assert admin.get(draft)["scenario"] == kept["scenario"]


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("POST check", b"{", 400),
        ("POST check", b"[]", 400),
        ("POST check", b"[" * 100_000, 400),
        ("POST write", b'{"scenario": 1}', 400),
        ("POST scale", b'{"scenario": {}, "players": 1.5}', 400),
        ("POST read", b"\xff\xfe\xff", 400),
        ("PUT drafts/Bad Id", b'{"scenario": {}, "revision": "a"}', 400),
        ("PUT drafts/new", b'{"scenario": {}}', 400),
        ("PUT drafts/new", b'{"scenario": {"a": [' + b"1," * 50_000 + b"1]}}", 413),
        ("GET bundled/nothing", None, 404),
        ("GET forms/nothing", None, 404),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_bad_requests_are_refused(sqlite_hub, route, body, status):
    method, path = route.split(" ", 1)
    before = len(sqlite_hub.output())
    assert error_of(sqlite_hub.admin.request(method, f"{EDITOR}/{path}", data=body))[0] == status
    assert "Traceback" not in sqlite_hub.output()[before:]
