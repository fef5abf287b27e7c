"""Simulated players at real sockets."""

import os
import re
import signal
from contextlib import suppress
from operator import itemgetter

import pytest

from roundkeeper.simulation.load import LoadMonitor, judged
from roundkeeper.simulation.rehearsals import Rehearsals
from tests.support.pairing import Browser
from tests.support.servers import (
    PROGRAM,
    Client,
    HubProcess,
    Process,
    RemoteGame,
    eventually,
    free_port,
)
from tests.support.small_game import TOML, error_of

QUICK = TOML.replace("minutes = 600", "minutes = 0.2").replace("rounds = 2", "rounds = 9")


def rehearse(game, **choices):
    return game.hub.admin.request("POST", f"{game.path}/rehearsal", json=choices)


def standing(game):
    return game.hub.admin.get(f"{game.path}/rehearsal")["rehearsal"]


def present(copy):
    return set(copy.hub.admin.get(copy.path)["presence"]["seats"])


def test_players_fill_a_copy_answer_to_any_hub_and_end_with_their_own(redis_hub, tmp_path, started):
    other = started(HubProcess(tmp_path, redis_url=redis_hub.redis_url))
    game = redis_hub.new_game(
        toml="nod = true\n" + QUICK.replace('"Abe"}', '"Abe"}, {name = "Al"}')
    )
    seen_from_afar = RemoteGame(other, game.id)
    assert standing(seen_from_afar) is None
    begun = rehearse(game, pace="brisk", room="keen").json()["rehearsal"]
    copy = RemoteGame(other, begun["game"])
    assert begun["guest"] == copy.seat("Al")["id"]
    simulated = {copy.seat(name)["id"] for name in ("Ada", "Abe", "Bea")}
    eventually(lambda: present(copy) == simulated, "every other seat to be taken")

    gm = copy.client("gm")
    gm.send("seat.move", seat=copy.seat("Bea")["id"], faction="moles")
    for command in ("game.start", "phase.next", "phase.hold"):
        gm.send(command)
    action = eventually(lambda: gm.records("action"), "a proposal")[0]
    gm.send("action.stakes", action=action["id"])
    answers = itemgetter("spend", "asked")
    eventually(lambda: any(answers(gm.record("action", action["id"]))) or rolled(gm), "an answer")
    eventually(lambda: standing(seen_from_afar)["figures"]["moves"], "the figures to be shared")
    assert standing(game)["status"] == "playing"
    assert error_of(rehearse(redis_hub.new_game(toml=TOML))) == (409, "limit")

    stopped = other.admin.request("POST", f"{copy.path}/rehearsal/stop").json()["rehearsal"]
    assert (stopped["status"], stopped["figures"]["connected"]) == ("stopped", 3)
    eventually(lambda: not present(copy), "the players to leave")
    assert game.client("gm").records("game")[0]["status"] == "lobby"

    rehearse(seen_from_afar)
    eventually(lambda: standing(game)["figures"], "the other hub's players")
    other.process.kill()
    other.process.wait()
    eventually(lambda: has_ended(other.process.pid), "the players to end with their hub")
    assert "Traceback" not in other.output()
    assert redis_hub.admin.request("DELETE", copy.path).ok
    assert standing(game) is None


def has_ended(group):
    with suppress(ProcessLookupError):
        os.killpg(group, 0)
        return False
    return True


def rolled(gm):
    return any(action["dice"] for action in gm.records("action"))


def test_a_simulated_gm_plays_to_an_ending_after_which_a_start_is_refused(sqlite_hub):
    toml = 'ending_if_survived = "dawn"\ngms = 4\n' + TOML.replace(
        "minutes = 600", "minutes = 0.002"
    )
    game = sqlite_hub.new_game(toml=toml)
    copy = RemoteGame(sqlite_hub, rehearse(game, gm="simulated").json()["rehearsal"]["game"])
    eventually(lambda: standing(game)["status"] == "stopped", "the end")
    assert copy.client("screen").records("ending")[0]["title"] == "Dawn"
    assert error_of(rehearse(game)) == (409, "out_of_phase")


def test_a_refusal_leaves_no_copy(sqlite_hub):
    empty = sqlite_hub.new_game(toml=re.sub(r"parts = .*", "", TOML))
    assert error_of(rehearse(empty)) == (409, "conflict")
    for choices in ({"pace": "wild"}, {"address": "elsewhere"}):
        assert error_of(rehearse(empty, **choices)) == (400, "malformed")
    assert standing(empty) is None


@pytest.mark.parametrize(
    ("listening", "reached"),
    [("0.0.0.0", "127.0.0.1:8"), ("::", "[::1]:8"), ("127.0.0.2", "127.0.0.2:8")],
)
def test_players_are_sent_to_the_hubs_own_socket(listening, reached):
    rehearsals = Rehearsals()
    rehearsals.play_against(listening, 8)
    assert rehearsals._address == reached


@pytest.mark.parametrize(
    ("waits", "connected", "seconds", "verdict"),
    [
        ([0.01] * 40, 9, 30, "good"),
        ([0.01] * 39 + [5], 9, 30, "good"),
        ([0.01] * 5, 9, 30, "waiting"),
        ([0.01] * 40, 8, 30, "waiting"),
        ([0.01] * 40, 8, 90, "bad"),
        ([0.01] * 36 + [0.5] * 4, 9, 30, "doubtful"),
        ([0.01] * 36 + [2] * 4, 9, 30, "bad"),
    ],
)
def test_the_verdict_goes_by_the_slower_replies(waits, connected, seconds, verdict):
    load = LoadMonitor()
    for wait in waits:
        load.note({"ok": True}, wait, is_move=True)
    assert judged(load.measurements(9, connected, seconds))["verdict"] == verdict
    load.note({"ok": False, "error": {"code": "unavailable"}}, 0.01, is_move=True)
    assert judged(load.measurements(9, connected, seconds))["verdict"] == "bad"


def test_an_idle_room_proves_nothing():
    load = LoadMonitor()
    for _ in range(100):
        load.note({"ok": True}, 0.01, is_move=False)
    assert judged(load.measurements(9, 9, 300))["verdict"] == "waiting"


def test_the_demo_plays_itself_and_leaves_nothing_behind(tmp_path, started):
    port, temporary = free_port(), tmp_path / "temporary"
    temporary.mkdir()
    command = [*PROGRAM, "demo", "--scenario", "first-night", "--host", "127.0.0.1", "--port", port]
    demo = started(Process(command, tmp_path / "demo.log", TMPDIR=str(temporary)))
    eventually(lambda: "Ctrl+C" in demo.output(), "the links")
    url = f"http://127.0.0.1:{port}"
    seats = [Client(url, code) for code in re.findall(rf"{url}/c/(\S+)", demo.output())]
    views = [seat.get("/api/v1/view") for seat in seats]
    own = [seat.record("seat", view["seat"]) for seat, view in zip(seats, views, strict=True)]
    assert [seat["role"] for seat in own] == ["screen", "gm", "player"]
    eventually(lambda: seats[0].records("game")[0]["status"] == "running", "the game to start")
    (link,) = re.findall(rf"{url}/organiser/demo#link=(\S+)", demo.output())
    assert [Browser(url).enter(link).ok for _ in range(2)] == [True, False]
    assert list(temporary.iterdir())
    assert demo.stop(signal.SIGINT) == 0
    assert (list(temporary.iterdir()), "Traceback" in demo.output()) == ([], False)
