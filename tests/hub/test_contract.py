"""The names that outside scripts rely on, used as such a script would use them."""

import queue

import requests
import socketio

from tests.support.servers import PATIENCE_SECONDS, Client, eventually
from tests.support.small_game import error_of, gift, supplies


def test_the_bundled_game_has_every_role_and_the_promised_records(shared_hub):
    assert Client(shared_hub.url, None).request("GET", "/healthz").status_code == 200
    game = shared_hub.new_game("warrens")
    seats = game.seats()
    assert {seat["role"] for seat in seats} == {"player", "gm", "screen"}
    assert all(seat.keys() >= {"id", "name", "role", "faction", "code", "url"} for seat in seats)
    assert len({seat["code"] for seat in seats + shared_hub.new_game().seats()}) == 2 * len(seats)

    gm = game.client("gm")
    view = gm.get("/api/v1/view")
    assert (view["now"], view["paused"]) == (0, True)
    assert all(isinstance(record["id"], str) and record["kind"] for record in view["records"])
    for clock in ("blight", "army"):
        assert gm.record("clock", clock).keys() >= {"name", "filled", "segments"}
    factions = gm.records("faction")
    assert all(faction.keys() >= {"name", "contempt"} for faction in factions)
    assert {seat["faction"] for seat in seats} == {None, *(faction["id"] for faction in factions)}
    (stock,) = game.client("player").records("stock")
    assert stock["faction"] == game.seat("player")["faction"]
    assert stock["resources"].keys() == {"supplies", "tools", "security"}


def test_a_gm_runs_time_phases_clocks_and_undo(small_game):
    gm = small_game.client("gm")
    assert gm.send("game.pause") | {"entry": ""} == {"ok": True, "entry": "", "created": None}
    stopped = gm.get("/api/v1/view")
    assert stopped["paused"] is True
    assert gm.get("/api/v1/view")["now"] == stopped["now"]
    gm.send("game.resume")
    assert gm.get("/api/v1/view")["paused"] is False

    over = {"from": gm.records("phase")[0]["id"]}
    gm.send("phase.next", **over)
    assert error_of(gm.post("phase.next", **over))[0] == 409

    first = gm.send("clock.tick", clock="army", by=3)["entry"]
    gm.send("clock.tick", clock="blight", by=2)
    gm.send("clock.tick", clock="blight", by=-1)
    gm.send("entry.undo", entry=first)
    assert [gm.record("clock", clock)["filled"] for clock in ("army", "blight")] == [0, 1]


def test_an_action_goes_from_proposal_to_settling(small_game):
    gm, ada, bea = map(small_game.client, ("gm", "Ada", "Bea"))
    action = ada.send("action.propose", activity="free", text="Dig")["created"]
    promised = {"faction": "moles", "text": "Dig", "stage": "proposed"}
    assert ada.record("action", action).items() >= promised.items()
    assert bea.records("action") == []

    gm.send("action.stakes", action=action, position="risky", effect="standard", resource="tools")
    stock = ada.records("stock")[0]["resources"]
    ada.send("action.spend", action=action)
    assert ada.records("stock")[0]["resources"] == stock
    assert error_of(bea.post("action.assist", action=action, pay="contempt"))[0] == 404
    ada.send("action.ask", action=action, faction=None)
    bea.send("action.assist", action=action, pay="contempt")
    assert ada.record("action", action).items() >= {"stage": "staked", "pool": 3}.items()

    flashback = ada.send("flashback.declare", action=action, text="We hid a map")["created"]
    gm.send("flashback.price", action=flashback, contempt=1)
    ada.send("flashback.accept", action=flashback)
    assert ada.record("faction", "moles")["contempt"] == 1
    gm.send("action.stakes", action=flashback, position="risky", effect="limited", resource="tools")
    ada.send("action.roll", action=flashback)
    gm.send("action.settle", action=flashback)

    pool = ada.record("action", action)["pool"]
    assert error_of(ada.post("action.roll", action=action, dice=[6] * pool))[0] == 403
    gm.send("action.roll", action=action, dice=[6] * pool)
    rolled = {"stage": "rolled", "dice": [6] * pool, "outcome": "critical"}
    assert ada.record("action", action).items() >= rolled.items()
    gm.send("action.settle", action=action)
    assert ada.record("action", action)["stage"] == "settled"


def test_a_player_pays_for_a_project_and_a_gm_does_not(small_game):
    gm, ada, bea = map(small_game.client, ("gm", "Ada", "Bea"))
    stock = ada.records("stock")
    quick = gm.send("project.start", name="Ramp", faction="moles", seconds=0.05)["created"]
    eventually(lambda: ada.record("project", quick)["status"] == "done")
    done = ada.record("project", quick)
    assert (done["faction"], done["name"]) == ("moles", "Ramp")
    assert done["finished_at"] >= done["ends_at"]
    assert ada.records("stock")[0]["resources"] == stock[0]["resources"]

    slow = ada.record("project", ada.send("project.start", name="Wall")["created"])
    assert (slow["status"], slow["finished_at"]) == ("running", None)
    assert ada.records("stock")[0]["resources"] != stock[0]["resources"]
    assert bea.records("project") == []


def test_a_view_holds_only_the_latest_closed_records_and_history_the_rest(small_game):
    gm = small_game.client("gm")
    for number in range(25):
        project = gm.send("project.start", name=f"P{number}", faction="moles")["created"]
        gm.send("project.finish", project=project)
    assert len(gm.records("project")) == 20
    first = gm.get("/api/v1/history")
    last = gm.get("/api/v1/history", before=first["next"])
    assert last["next"] is None
    assert len({told["id"] for told in first["story"] + last["story"]}) == 53


def test_a_stock_socketio_client_gets_a_view_patches_and_answers(small_game):
    for transport in ("polling", "websocket"):
        heard = queue.Queue()
        with requests.Session() as session:
            session.trust_env = False
            client = socketio.Client(http_session=session, reconnection=False, handle_sigint=False)
            client.on("view", heard.put)
            client.on("patch", heard.put)
            gm = small_game.client("gm")
            client.connect(
                gm.url,
                auth={"code": gm.secret},
                transports=[transport],
                wait_timeout=PATIENCE_SECONDS,
            )
            try:
                assert heard.get(timeout=PATIENCE_SECONDS).keys() >= {"now", "paused", "records"}
                body = {"id": transport, "type": "resource.adjust", **gift()}
                reply = client.call("command", body)
                patch = heard.get(timeout=PATIENCE_SECONDS)
            finally:
                client.disconnect()
        assert reply == gm.request("POST", "/api/v1/commands", json=body).json()
        assert patch.keys() >= {"now", "paused", "records", "removed"}
        assert gm.record("stock", "moles") in patch["records"]


def test_an_id_is_answered_once_and_refused_for_another_body(small_game):
    gm = small_game.client("gm")
    before = supplies(gm)
    replies = [gm.send("resource.adjust", id="1", **gift()) for _ in range(2)]
    assert replies[0] == replies[1]
    assert error_of(gm.post("resource.adjust", id="1", **gift(2))) == (409, "id_reused")
    assert supplies(gm) == before + 1


def test_a_preview_changes_nothing(small_game):
    ada = small_game.client("Ada")
    reply = ada.send("project.start", path="/api/v1/preview", name="Wall")
    assert "project" in {record["kind"] for record in reply["records"]}
    assert ada.records("project") == []


def test_a_refusal_tells_a_script_which_field_was_wrong(small_game):
    reply = small_game.client("gm").post("vote.open", question="Dig?", options=["Aye", " "])
    assert reply.json()["error"] == {
        "code": "malformed",
        "message": "Option 2 is empty. Write something.",
        "field": "options[2]",
    }
