"""What open sockets are sent, and what they are not."""

import json
from uuid import uuid4

import pytest

from tests.support.servers import Client
from tests.support.small_game import begin, error_of, gift
from tests.support.wire import TurnedAwayError, Wire, by_ref, wire_to


def fresh_view(game, who):
    return by_ref(game.client(who).get("/api/v1/view")["records"])


def seats_online(wire):
    return wire.heard("presence")[-1]["seats"]


def test_a_view_and_its_patches_equal_a_fresh_view(small_game, started):
    wires = {who: started(wire_to(small_game, who)) for who in ("gm", "Ada", "Bea", "screen")}
    gm, ada, bea, _ = wires.values()

    def play(wire, command, /, **fields):
        reply = wire.send(command, **fields)
        assert reply["ok"], reply
        for who, each in wires.items():
            assert each.drain().records == fresh_view(small_game, who), (command, who)
        return reply

    action = play(ada, "action.propose", activity="free", text="Dig")["created"]
    play(gm, "action.stakes", action=action, position="risky", effect="great", resource="tools")
    play(ada, "action.ask", action=action, faction="voles")
    play(bea, "action.assist", action=action, pay="contempt")
    play(ada, "action.roll", action=action)
    play(gm, "entry.undo", entry=play(gm, "action.settle", action=action)["entry"])
    play(gm, "entry.undo", entry=play(bea, "project.start", name="Wall", public=True)["entry"])
    play(gm, "game.pause")
    assert any(patch["removed"] for patch in ada.heard("patch"))
    assert ada.heard("patch")[-1]["paused"] is True
    assert all(len(wire.heard("view")) == 1 for wire in wires.values())


def test_a_private_command_sends_outsiders_nothing(small_game, started):
    other_game = begin(small_game.hub)
    outsiders = [started(wire_to(small_game, who)) for who in ("Bea", "screen")]
    outsiders.append(started(wire_to(other_game, "Ada")))
    ada, abe, gm = (started(wire_to(small_game, who)) for who in ("Ada", "Abe", "gm"))
    ada.send("action.propose", activity="free", text="Dig")
    ada.send("project.start", name="Wall")
    gm.send("entry.undo", entry=gm.send("resource.adjust", **gift())["entry"])
    assert len(abe.drain().heard("patch")) == 4
    assert "Find her brother" not in json.dumps(abe.events)
    for outsider in outsiders:
        assert [event for event, _ in outsider.drain().events] == ["view"]
    assert "Own the well" not in json.dumps([outsider.events for outsider in outsiders[:2]])


def test_one_sockets_commands_are_carried_out_in_order(small_game, started):
    gm = started(wire_to(small_game, "gm"))
    types = ["game.pause", "game.resume"] * 25
    numbers = [gm.emit("command", {"id": uuid4().hex, "type": each}) for each in types]
    assert all(gm.answer(number)["ok"] for number in numbers)


def test_sync_sends_a_fresh_view(small_game, started):
    ada = started(wire_to(small_game, "Ada"))
    assert ada.call("sync") == {"ok": True}
    small_game.client("gm").send("game.pause")
    assert [event for event, _ in ada.drain().events] == ["view", "view", "patch"]


def test_a_moved_seat_swaps_one_factions_secrets_for_the_others(small_game, started):
    ada, gm = started(wire_to(small_game, "Ada")), small_game.client("gm")
    gm.send("seat.move", seat=small_game.seat("Ada")["id"], faction="voles")
    assert ada.drain().records == fresh_view(small_game, "Ada")
    assert (bool(ada.record("stock", "voles")), ada.record("stock", "moles")) == (True, {})
    gm.send("resource.adjust", **gift(faction="moles"))
    assert ada.drain().events[-1][0] == "view"


def test_a_watcher_is_refused_at_once(small_game, started):
    ada = started(wire_to(small_game, "Ada"))
    small_game.client("gm").send("seat.watch", seat=small_game.seat("Ada")["id"])
    assert ada.send("project.start", name="Wall")["error"]["code"] == "forbidden"


def test_revoking_closes_every_socket_of_the_seat(small_game, started):
    phones = [started(wire_to(small_game, "Ada")) for _ in range(2)]
    small_game.client("gm").send("seat.revoke", seat=small_game.seat("Ada")["id"])
    for phone in phones:
        phone.until_closed()
        assert [event for event, _ in phone.events] == ["view", "revoked"]


def test_presence_counts_connections_and_reaches_gms_alone(small_game, started):
    gm, bea, screen = (started(wire_to(small_game, who)) for who in ("gm", "Bea", "screen"))
    ada = small_game.seat("Ada")["id"]
    old, new = (started(wire_to(small_game, "Ada")) for _ in range(2))
    gm.until(lambda: gm.heard("presence") and seats_online(gm).get(ada) == 2)
    old.close()
    gm.until(lambda: seats_online(gm)[ada] == 1)
    assert small_game.client("gm").get("/api/v1/presence")["seats"][ada] == 1
    new.socket.send("not a packet")
    gm.until(lambda: ada not in seats_online(gm))
    assert bea.drain().heard("presence") == screen.drain().heard("presence") == []


@pytest.fixture
def join(small_game):
    poster = small_game.hub.admin.get(small_game.path)["factions"][0]["code"]

    def ask(**changes):
        body = {"code": poster, "id": "x" * 16, "name": "Wanda"} | changes
        return Client(small_game.hub.url, None).request("POST", "/api/v1/join", json=body)

    return ask


def test_a_walk_in_sees_no_secret_until_a_teammate_lets_them_in(small_game, join, started):
    seat = join().json()
    assert join().json() == seat
    wanda = started(Wire(small_game.hub.url, seat["code"]))
    small_game.client("gm").send("resource.adjust", **gift())
    assert wanda.send("project.start", name="Wall")["error"]["code"] == "forbidden"
    assert wanda.send("seat.admit", seat=seat["seat"])["error"]["code"] == "forbidden"
    assert error_of(small_game.client("Bea").post("seat.admit", seat=seat["seat"]))[0] == 404
    assert {kind for kind, _ in wanda.records}.isdisjoint({"stock", "brief"})
    assert wanda.heard("patch") == []

    small_game.client("Ada").send("seat.admit", seat=seat["seat"])
    assert "Own the well" in json.dumps(list(wanda.drain().records.values()))


def test_joining_needs_a_poster_a_name_and_an_unguessable_id(small_game, join):
    assert error_of(join(code=small_game.seat("Ada")["code"]))[0] == 409
    assert error_of(join(id="1"))[0] == error_of(join(name=" "))[0] == 400
    seat = join().json()["seat"]
    small_game.client("Ada").send("seat.turn_away", seat=seat)
    assert error_of(join())[0] == 401


@pytest.mark.parametrize(("language", "start"), [("en-XA", "Šçááñ"), ("xx", "Scan"), ([], "Scan")])
def test_a_socket_with_no_game_is_refused_in_its_pages_language(small_game, language, start):
    with pytest.raises(TurnedAwayError) as refused:
        Wire(small_game.hub.url, auth={"seat": "nobody", "language": language})
    assert refused.value.message.startswith(start)
