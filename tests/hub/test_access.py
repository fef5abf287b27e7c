"""Every route, asked by everyone."""

from contextlib import closing

import pytest

from roundkeeper.games.codes import new_code
from roundkeeper.games.library import Library
from roundkeeper.hub.app import build
from roundkeeper.hub.hub import Hub
from roundkeeper.store import open_store
from roundkeeper_tasks.local import LocalJobs
from tests.support.servers import ADMIN_KEY, Client
from tests.support.small_game import begin, error_of, gift, supplies
from tests.support.wire import TurnedAwayError, Wire

ORGANISERS = {
    "GET /api/v1/scenarios",
    "GET /api/v1/address",
    "PUT /api/v1/address",
    "GET /api/v1/games",
    "POST /api/v1/games",
    "GET /api/v1/games/<game>",
    "GET /api/v1/games/<game>/seats",
    "POST /api/v1/games/<game>/commands",
    "GET /api/v1/games/<game>/proof",
    "GET /api/v1/games/<game>/cards.pdf",
    "GET /api/v1/games/<game>/posters.pdf",
    "GET /api/v1/games/<game>/props.pdf",
    "GET /api/v1/games/<game>/address.pdf",
    "PUT /api/v1/games/<game>/uploads/<name>",
    "GET /api/v1/games/<game>/targets",
    "PUT /api/v1/games/<game>/targets/<target>",
    "DELETE /api/v1/games/<game>/targets/<target>",
    "POST /api/v1/games/<game>/targets/<target>/test",
}
SEATS = {
    "GET /api/v1/view",
    "GET /api/v1/history",
    "GET /api/v1/clocks/<clock>",
    "GET /api/v1/props/<code>",
    "POST /api/v1/commands",
    "POST /api/v1/preview",
}
GMS = {"GET /api/v1/presence", "PUT /api/v1/uploads/<name>"}
ANYONES = {
    "GET /healthz",
    "GET /api/v1/session",
    "POST /api/v1/session",
    "DELETE /api/v1/session/<seat>",
    "POST /api/v1/join",
    "GET /",
    "GET /c/<_code>",
    "GET /seat/<_seat>",
    "GET /seat/<_seat>/as/<_other>",
    "GET /organiser",
    "GET /organiser/<_game>",
    "GET /assets/<name>",
    "GET /media/<file>",
}


@pytest.fixture
def secrets(small_game):
    admin, abe = small_game.hub.admin, small_game.seat("Abe")
    admin.send("seat.revoke", path=f"{small_game.path}/commands", seat=abe["id"])
    return {role: small_game.seat(role)["code"] for role in ("player", "gm", "screen")} | {
        "organiser": ADMIN_KEY,
        "nobody": None,
        "wrong key": ADMIN_KEY[:-1],
        "unknown card": new_code(),
        "revoked card": abe["code"],
        "poster": admin.get(small_game.path)["factions"][0]["code"],
    }


def test_this_file_knows_every_route(tmp_path):
    with closing(open_store(None, tmp_path)) as store:
        app, _ = build(Hub(Library(store, {}), LocalJobs(), ADMIN_KEY, None, None))
    routes = {
        f"{method} {rule.rule}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == ORGANISERS | SEATS | GMS | ANYONES


def test_each_route_admits_only_its_own_people(small_game, secrets):
    seated = {"player", "gm", "screen"}
    for routes, admitted in ((ORGANISERS, {"organiser"}), (SEATS, seated), (GMS, {"gm"})):
        for route in routes:
            method, path = route.replace("<game>", small_game.id).split()
            for who, secret in secrets.items():
                # Those who are let in are refused for the body or the paper, so nothing is done.
                response = Client(small_game.hub.url, secret).request(
                    method, path, params={"paper": "none"}, json={"url": 1}
                )
                if who in admitted:
                    expected = (
                        (404,) if route.endswith(("/test", "<clock>", "<code>")) else (200, 400)
                    )
                    assert response.status_code in expected, (route, who)
                elif routes is GMS and who in seated:
                    assert error_of(response) == (403, "forbidden"), (route, who)
                else:
                    assert error_of(response) == (401, "unauthorised"), (route, who)


def test_only_a_seats_code_opens_a_socket(small_game, secrets):
    for who, secret in secrets.items():
        if who in ("player", "gm", "screen"):
            Wire(small_game.hub.url, secret).close()
        else:
            with pytest.raises(TurnedAwayError, match="unauthorised"):
                Wire(small_game.hub.url, secret)


def test_commands_are_refused_to_the_wrong_roles(small_game):
    gm, admin = small_game.client("gm"), small_game.hub.admin
    story = gm.get("/api/v1/history")
    refused = [
        small_game.client("Ada").post("resource.adjust", **gift()),
        small_game.client("screen").post("action.propose", activity="free", text="Dig"),
        gm.post("seat.add", name="Di", role="gm"),
        gm.post("game.stall"),
        gm.post("countdown.end", records=[]),
        admin.post("game.pause", path=f"{small_game.path}/commands"),
    ]
    assert {error_of(response) for response in refused} == {(403, "forbidden")}
    assert gm.get("/api/v1/history") == story


def test_a_card_of_another_game_reaches_nothing_in_this_one(small_game):
    gm, stranger = small_game.client("gm"), begin(small_game.hub).client("gm")
    entry, before = gm.send("resource.adjust", **gift())["entry"], supplies(gm)
    ada = small_game.seat("Ada")["id"]
    stranger.send("resource.adjust", **gift(5))
    refused = [
        stranger.post("entry.undo", entry=entry),
        stranger.post("seat.revoke", seat=ada),
        stranger.request("GET", "/api/v1/history", params={"before": entry}),
    ]
    assert {error_of(response) for response in refused} == {(404, "not_found")}
    assert error_of(stranger.request("GET", f"{small_game.path}/seats"))[0] == 401
    assert ada not in stranger.request("GET", "/api/v1/view", {"Roundkeeper-Seat": ada}).text
    assert supplies(gm) == before


def test_wrong_codes_lock_nobody_out(small_game):
    for _ in range(50):
        Client(small_game.hub.url, new_code()).request("GET", "/api/v1/view")
    small_game.client("Ada").get("/api/v1/view")
