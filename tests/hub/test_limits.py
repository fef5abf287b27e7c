import json
import socket
from contextlib import suppress

import pytest

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.hub import throttle
from roundkeeper.hub.realtime import websocket
from roundkeeper.kernel.actor import ORGANISER, walk_in
from tests.support.servers import eventually
from tests.support.small_game import TOML, begin, error_of
from tests.support.wire import wire_to

TOML_TYPE = {"Content-Type": "application/toml"}


@pytest.fixture
def game(sqlite_hub):
    return begin(sqlite_hub)


def command_of(size):
    body = {"id": "1", "type": "game.pause", "filler": ""}
    return body | {"filler": "x" * (size - len(compact(body)))}


def compact(body):
    return json.dumps(body, separators=(",", ":")).encode()


@pytest.mark.parametrize(("over", "code"), [(0, "malformed"), (1, "too_large")])
def test_a_command_may_be_64_kb_however_it_comes(game, started, over, code):
    gm, body = game.client("gm"), command_of(limits.COMMAND_BYTES + over)
    for data in (compact(body), iter([compact(body)])):
        assert error_of(gm.request("POST", "/api/v1/commands", data=data))[1] == code
    assert started(wire_to(game, "gm")).call("command", body)["error"]["code"] == code


def test_a_scenario_may_be_1_mb(sqlite_hub):
    full = (TOML + "\n#").ljust(limits.SCENARIO_BYTES, "x")
    sqlite_hub.new_game(toml=full)
    response = sqlite_hub.admin.request("POST", "/api/v1/games", TOML_TYPE, data=full + "x")
    assert error_of(response) == (413, "too_large")


def test_a_bad_scenario_is_answered_with_file_key_and_mend(sqlite_hub):
    bad = TOML.replace("#aa5500", "brown")
    response = sqlite_hub.admin.request("POST", "/api/v1/games?file=ours.toml", TOML_TYPE, data=bad)
    assert error_of(response) == (400, "malformed")
    assert response.json()["error"]["details"][0].startswith("ours.toml: factions[1].colour: ")


def test_a_full_game_takes_no_more_seats(shared_hub):
    game = shared_hub.new_game(toml=f"crew_size = 20\n{TOML}extra_seats = {limits.SEATS - 5}")
    assert len({seat["code"] for seat in game.seats()}) == limits.SEATS
    added = shared_hub.admin.post("seat.add", path=f"{game.path}/commands", name="Di", role="gm")
    assert error_of(added) == (409, "limit")


def test_a_seat_has_a_burst_and_then_a_rate():
    now = 0.0
    gate = throttle.Throttle(clock=lambda: now)

    def admitted(actor, game="a"):
        for number in range(1_000):
            try:
                gate.admit(game, actor)
            except Refusal:
                return number
        return None

    assert admitted(walk_in("moles")) == pytest.approx(throttle.BURST, abs=1)
    now += 1
    assert admitted(walk_in("moles")) == pytest.approx(throttle.PER_SECOND, abs=1)
    assert admitted(walk_in("voles")) == admitted(walk_in("moles"), game="b") >= throttle.BURST - 1
    assert admitted(ORGANISER) is None


def test_a_flooding_player_is_slowed_but_not_a_teammate_or_a_gm(game, started):
    def codes_for_a_flood(who):
        wire = started(wire_to(game, who))
        numbers = [wire.emit("command", {}) for _ in range(5 * throttle.BURST)]
        return {wire.answer(number)["error"]["code"] for number in numbers}

    assert codes_for_a_flood("Ada") == {"malformed", "too_fast"}
    game.client("Abe").send("project.start", name="Wall")
    assert codes_for_a_flood("gm") == {"malformed"}


def test_an_endless_websocket_message_is_cut_off_before_its_end(game, started):
    wire = started(wire_to(game, "Ada"))
    text_of_one_terabyte = b"\x81\xff" + (2**40).to_bytes(8) + bytes(4)
    with suppress(ConnectionError):
        wire.socket.sock.sendall(text_of_one_terabyte + b"x" * 2 * websocket.LARGEST_MESSAGE)
    wire.until_closed()


def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(sqlite_hub, started):
    game = sqlite_hub.new_game(toml=TOML + "extra_seats = 1000")
    gm, seat = game.client("gm"), game.seat("gm")["id"]
    stalled = started(wire_to(game, "gm"))
    stalled.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
    eventually(lambda: seat in gm.get("/api/v1/presence")["seats"])
    # Enough to overflow the system's buffers too.
    for _ in range(4 * websocket.MOST_UNSENT // len(compact(stalled.heard("view")))):
        stalled.emit("sync")
    ada = started(wire_to(game, "Ada"))
    gm.send("game.start")
    ada.until(lambda: ada.heard("patch"))
    eventually(lambda: seat not in gm.get("/api/v1/presence")["seats"])
    stalled.until_closed()


def test_a_view_is_compressed_and_counts_against_a_seats_rate(game):
    ada = game.client("Ada")
    assert ada.request("GET", "/api/v1/view").headers["Content-Encoding"] == "gzip"
    with wire_to(game, "Ada") as wire:

        def is_refused_after_a_flood():
            wire.answer([wire.emit("command", {}) for _ in range(2 * throttle.BURST)][-1])
            return ada.request("GET", "/api/v1/view").status_code == 429

        eventually(is_refused_after_a_flood)
