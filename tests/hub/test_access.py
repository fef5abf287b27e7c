"""Every route, asked by everyone."""

import pytest

from roundkeeper.games.codes import new_code
from tests.support import fair
from tests.support.pairing import paired
from tests.support.routes import served_routes
from tests.support.servers import ADMIN_KEY, Client, one_store
from tests.support.small_game import begin, error_of, gift, supplies
from tests.support.wire import TurnedAwayError, Wire

SEATS = {
    "GET /api/v1/view",
    "GET /api/v1/history",
    "GET /api/v1/clocks/<clock>",
    "GET /api/v1/cast",
    "GET /api/v1/articles",
    "GET /api/v1/votes/<vote>",
    "GET /api/v1/meetings/<digits>/qr.svg",
    "GET /api/v1/props/<code>",
    "GET /api/v1/tags/<code>",
    "GET /api/v1/debrief",
    "GET /api/v1/debrief.pdf",
    "GET /api/v1/replay",
    "GET /api/v1/sheets/<sheet>.pdf",
    "GET /api/v1/sheets/<sheet>.json",
    "POST /api/v1/commands",
    "POST /api/v1/preview",
}
NOT_AT_THE_DOOR = {"GET /api/v1/debrief", "GET /api/v1/debrief.pdf"}
GMS = {
    "GET /api/v1/presence",
    "GET /api/v1/rules/form",
    "POST /api/v1/rules/check",
    "GET /api/v1/log.csv",
    "GET /api/v1/log.json",
    "PUT /api/v1/uploads/<name>",
}
ANYONES = {
    "GET /healthz",
    "GET /api/v1/session",
    "POST /api/v1/session",
    "DELETE /api/v1/session/<seat>",
    "POST /api/v1/session/link",
    "POST /api/v1/join",
    "GET /api/v1/languages",
    "GET /",
    "GET /c/<code>",
    "GET /meet/<_digits>",
    "GET /seat/<seat>",
    "GET /seat/<seat>/as/<_other>",
    "GET /seat/<seat>/debrief",
    "GET /organiser",
    "GET /organiser/<path:_page>",
    "GET /assets/<name>",
    "GET /guides/",
    "GET /guides/<name>",
    "GET /media/<file>",
}
THE_DOORS = {
    "GET /api/v1/games/<game>/door",
    "POST /api/v1/games/<game>/door/commands",
    "GET /api/v1/games/<game>/door/<seat>/qr.svg",
    "GET /api/v1/games/<game>/door/<seat>/card.pdf",
}
AT_A_CONSOLE = {"gm", "another game's gm"}
SEATED = {"player", "screen", "watcher", "waiting", *AT_A_CONSOLE}
"""A seat's routes name no game, so another game's card is let in, but only to its own."""


@pytest.fixture
def secrets(small_game):
    elsewhere = small_game.hub.new_game(toml=fair.TEXT)
    admin, abe = small_game.hub.admin, small_game.seat("Abe")
    bea, commands = small_game.seat("Bea"), f"{small_game.path}/commands"
    admin.send("seat.revoke", path=commands, seat=abe["id"])
    admin.send("seat.reissue", path=commands, seat=bea["id"])
    admin.send("seat.watch", path=commands, seat=bea["id"])
    poster = admin.get(small_game.path)["factions"][0]["code"]
    admin.request("POST", "/api/v1/join", json={"code": poster, "id": "x" * 16, "name": "Wren"})
    senders = {"player": "Ada", "gm": "gm", "screen": "screen", "watcher": "Bea", "waiting": "Wren"}
    return {role: small_game.seat(who)["code"] for role, who in senders.items()} | {
        "organiser": ADMIN_KEY,
        "nobody": None,
        "wrong key": ADMIN_KEY[:-1],
        "unknown card": new_code(),
        "revoked card": abe["code"],
        "replaced card": bea["code"],
        "poster": poster,
        "prop": admin.get(elsewhere.path)["props"][0]["code"],
        "another game's gm": elsewhere.seat("gm")["code"],
    }


@pytest.fixture
def routes(tmp_path):
    return {f"{method} {rule.rule}" for method, rule in served_routes(tmp_path)}


@one_store
def test_each_route_admits_only_its_own_people(small_game, secrets, routes):
    """A route that this file does not name must be the organiser's alone."""
    assert routes >= SEATS | GMS | ANYONES
    assert not [route for route in SEATS | GMS | ANYONES if "<game>" in route]
    for route in routes - ANYONES:
        admitted = SEATED if route in SEATS else AT_A_CONSOLE if route in GMS else {"organiser"}
        for who, secret in secrets.items():
            # Those who are let in are refused for the game or the body, so nothing is done.
            game = "nosuchgame" if who == "organiser" else small_game.id
            method, path = route.replace("<game>", game).split()
            response = Client(small_game.hub.url, secret).request(method, path, json={"url": 1})
            if who == "waiting" and route in NOT_AT_THE_DOOR:
                assert error_of(response) == (403, "forbidden"), route
            elif who in admitted:
                assert response.status_code in (200, 400, 404, 409), (route, who)
                assert who != "another game's gm" or "A Small Game" not in response.text, route
            elif route in GMS and who in SEATED:
                assert error_of(response) == (403, "forbidden"), (route, who)
            else:
                assert error_of(response) == (401, "unauthorised"), (route, who)


@one_store
def test_a_device_at_the_door_is_refused_every_route_but_its_own(small_game, routes):
    """So a new route is closed to it until this file names the route."""
    assert routes >= THE_DOORS
    door, granted = paired(small_game), paired(small_game)
    small_game.hub.admin.request("PUT", granted.path, json={"powers": "full"})
    for route in routes - ANYONES - THE_DOORS:
        method, path = route.replace("<game>", small_game.id).split()
        needs_a_bearer = route in SEATS | GMS | {"GET /metrics"}
        refusal = (401, "unauthorised") if needs_a_bearer else (403, "forbidden")
        assert error_of(door.request(method, path, json={})) == refusal, route
        if "/devices" in route:
            assert error_of(granted.request(method, path, json={})) == refusal, route


def test_only_a_seats_code_opens_a_socket(small_game, secrets):
    for who, secret in secrets.items():
        if who in SEATED:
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
