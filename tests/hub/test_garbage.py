"""Nonsense gets a refusal or a closed connection: no 500, and not a line in the terminal."""

import json
import socket
from contextlib import suppress

import pytest

from roundkeeper.rulesets import installed
from tests.support.servers import ADMIN_KEY, PATIENCE_SECONDS, Client, one_store
from tests.support.small_game import error_of
from tests.support.wire import TurnedAwayError, Wire, wire_to

ODD_VALUES = [None, True, -1, 10**40, 0.5, float("nan"), "", "\ud800", "\0", "é" * 3_000, [[]], {}]


@pytest.fixture(autouse=True)
def _quiet_terminal(small_game):
    hub = small_game.hub
    before = len(hub.output())
    yield
    assert small_game.client("gm").get("/api/v1/view")
    assert hub.output()[before:] == ""


def nested(depth):
    return "[" * depth + "]" * depth


@one_store
def test_bodies_that_are_no_json_object(small_game):
    admin, gm = small_game.hub.admin, small_game.client("gm")
    bodies = [b"", b"{", b"[]", b"null", b"\xff\xfe\0", b"{}", "9" * 5_000, nested(30_000)]
    routes = [(gm, "commands"), (gm, "preview"), (gm, "session"), (gm, "join"), (admin, "games")]
    for client, route in [*routes, (admin, f"games/{small_game.id}/commands")]:
        for body in bodies:
            response = client.request("POST", f"/api/v1/{route}", data=body)
            assert error_of(response) == (400, "malformed"), (route, body[:20])


@one_store
def test_nesting_that_the_parser_only_just_survives(small_game):
    gm = small_game.client("gm")
    gm.send("game.pause", id="1")
    for depth in range(930, 1_000):
        body = f'{{"id": "1", "type": "game.pause", "x": {nested(depth)}}}'
        assert error_of(gm.request("POST", "/api/v1/commands", data=body))[0] == 400


def test_odd_values_in_the_hubs_own_fields(small_game):
    admin = small_game.hub.admin
    poster = admin.get(small_game.path)["factions"][0]["code"]
    sound = {
        "/api/v1/session": {"code": poster},
        "/api/v1/join": {"code": poster, "id": "x" * 16, "name": "Wanda"},
        "/api/v1/games": {"scenario": "first-night", "title": "Tonight"},
    }
    for path, body in sound.items():
        for field in body:
            for value in ODD_VALUES:
                response = admin.request("POST", path, data=json.dumps(body | {field: value}))
                assert response.status_code < 500, (path, field, value)


@one_store
def test_odd_values_in_every_field_of_every_command(small_game, started):
    gm = started(wire_to(small_game, "gm"))
    for name, command in installed()["warrens"].command_types.items():
        fields = [field.alias or key for key, field in command.model_fields.items()]
        for value in ODD_VALUES:
            reply = gm.call("preview", {"type": name} | dict.fromkeys(fields, value))
            assert reply["ok"] or reply["error"]["code"] != "fault", (name, value)
    for value in ODD_VALUES:
        for body in (value, {"id": value, "type": "game.start"}, {"id": "1", "type": value}):
            assert gm.call("command", body)["error"]["code"] in ("malformed", "out_of_phase")


def test_odd_paths_queries_and_headers(small_game):
    hub, gm = small_game.hub, small_game.client("gm")
    for odd in ("%00", "%ff", "..%2f..%2fapp.py", "é" * 199 + ".js", "é" * 150 + ".js", "a%0d%0ab"):
        paths = [f"/assets/{odd}", f"/api/v1/games/{odd}", f"/api/v1/games/{odd}/cards.pdf"]
        for path in [*paths, f"{small_game.path}/cards.pdf?seat={odd}"]:
            assert error_of(hub.admin.request("GET", path))[0] == 404, path
        assert error_of(gm.request("GET", f"/api/v1/history?before={odd}"))[0] == 404
        assert gm.request("DELETE", f"/api/v1/session/{odd}").status_code < 500
    assert error_of(gm.request("PATCH", "/api/v1/view"))[0] == 405
    names = ("Authorization", "Cookie", "Host", "Origin", "Roundkeeper-Seat", "Accept-Encoding")
    for odd in ("Bearer \xff", "[", 'roundkeeper_seat_é="\\377', "a:b:c;q=x", "x" * 9_000):
        for name in names:
            for route in ("GET /", "GET /api/v1/session", "POST /api/v1/commands"):
                response = Client(hub.url, None).request(*route.split(), {name: odd})
                assert response.status_code < 500, (route, name, odd)


@one_store
def test_requests_that_are_not_http(small_game):
    code = small_game.seat("Ada")["code"]
    post = f"POST /api/v1/commands HTTP/1.1\r\nAuthorization: Bearer {code}\r\n"
    engine = "/socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: a\r\n"
    upgrade = "Upgrade: websocket\r\nConnection: upgrade\r\n"
    for request in (
        "\x16\x03\x01\x02\x00\x01\xff\xfe\r\n\r\n",
        f"GET /c/{code} HTTP/9.9 and more\r\n\r\n",
        f"GET /c/{code}{'x' * 70_000} HTTP/1.1\r\n\r\n",
        f"GET /c/{code} HTTP/1.1\r\n" + "A: b\r\n" * 200 + "\r\n",
        f"GET /c/{code} HTTP/1.1\r\nA: {'b' * 70_000}\r\n\r\n",
        f"GET http://[/c/{code} HTTP/1.1\r\n\r\n",
        f"{post}Content-Length: -1\r\n\r\n",
        f"{post}Content-Length: many\r\n\r\n",
        f"{post}Content-Length: 50\r\n\r\n{{",
        f"{post}Transfer-Encoding: chunked\r\n\r\nzz\r\n",
        f"GET {engine}{upgrade}\r\n",
        f"GET {engine}{upgrade}Sec-WebSocket-Key: x\r\nSec-WebSocket-Version: 1\r\n\r\n",
        f"GET {engine}Upgrade: websocket\r\n\r\n",
        f"GET /socket.io/?EIO=4&sid={ADMIN_KEY} HTTP/1.1\r\n\r\n",
        "BREW /socket.io/?EIO=4 HTTP/1.1\r\n\r\n",
    ):
        answer = b""
        address = ("127.0.0.1", small_game.hub.port)
        with socket.create_connection(address, PATIENCE_SECONDS) as raw, suppress(OSError):
            raw.sendall(request.encode("latin-1"))
            raw.shutdown(socket.SHUT_WR)
            answer = raw.recv(100)
        assert not answer.startswith(b"HTTP/1.1 5"), request[:200]


def test_packets_that_are_not_socketio(small_game):
    url, code = small_game.hub.url, small_game.seat("Ada")["code"]
    packets = ["", "x", "9", "b!", "4", "4x", "42", "42{", "42[]", "42[[]]", '42["nothing"]', "43"]
    packets += ['42["connect",1,2]', "44", '451-["command"]', f"42{nested(5_000)}", f"4{code}"]
    frames = [b"\x81\x82\0\0\0\0\xff\xfe", b"\x8f\x00", b"\x82\x81\0\0\0\0x", b"\x88\x81\0\0\0\0x"]
    for garbage in packets + frames:
        with Wire(url, code) as wire:
            send = wire.socket.send if isinstance(garbage, str) else wire.socket.sock.sendall
            send(garbage)
            with suppress(ConnectionError):
                wire.socket.send("1")
            wire.until_closed()
    for value in ODD_VALUES:
        with pytest.raises(TurnedAwayError, match="unauthorised"):
            Wire(url, auth={"code": value, "seat": value})
    polling = Client(url, None)
    for garbage in (*packets, "\x1e" * 100):
        sid = json.loads(polling.request("GET", "/socket.io/?EIO=4").text[1:])["sid"]
        response = polling.request("POST", f"/socket.io/?EIO=4&sid={sid}", data=garbage)
        assert response.status_code < 500
