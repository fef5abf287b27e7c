"""Every command of every installed ruleset, from everyone who may not send it, through a hub.

Who may is taken from the command itself. Each ruleset's own tests hold that to a written list.
"""

from random import Random
from uuid import uuid4

import pytest

from roundkeeper.rulesets import installed
from tests.drills.nonsense import Inventor
from tests.support.servers import Client, eventually, one_store
from tests.support.small_game import error_of
from tests.support.wire import Wire


def with_every_role(hub, ruleset):
    """A running game, and by standing a card for it."""
    game = hub.new_game(ruleset)
    poster = hub.admin.get(game.path)["factions"][0]
    gm, cards = game.client("gm"), {role: game.seat(role)["code"] for role in ("gm", "screen")}
    gm.send("game.start")
    for standing in ("player", "watcher", "waiting", "revoked"):
        walk_in = {"code": poster["code"], "id": uuid4().hex, "name": f"The {standing}"}
        assert hub.admin.request("POST", "/api/v1/join", json=walk_in).ok
        seat = game.seat(walk_in["name"])
        cards[standing] = seat["code"]
        if standing != "waiting":
            gm.send("seat.admit", seat=seat["id"])
        if change := {"watcher": "seat.watch", "revoked": "seat.revoke"}.get(standing):
            gm.send(change, seat=seat["id"])
    return game, cards


@one_store
@pytest.mark.parametrize("ruleset", installed())
def test_nobody_else_changes_a_game_by_any_command(shared_hub, ruleset, started):
    game, cards = with_every_role(shared_hub, ruleset)
    gm, revoked = Client(shared_hub.url, cards["gm"]), Client(shared_hub.url, cards.pop("revoked"))
    gm.send("game.pause")
    view, story = gm.get("/api/v1/view"), gm.get("/api/v1/history")
    inventor = Inventor(Random(1), view["records"])
    wires = {standing: started(Wire(shared_hub.url, code)) for standing, code in cards.items()}
    elsewhere = shared_hub.new_game(ruleset)
    stranger = elsewhere.client("gm")
    stranger.send("game.start")

    def patiently(wire, name, fields):
        return eventually(
            lambda: (code := wire.send(name, **fields)["error"]["code"]) != "too_fast" and code
        )

    for name, command in installed()[ruleset].command_types.items():
        fields = inventor.fields(command)
        for standing in wires.keys() - command.senders:
            assert patiently(wires[standing], name, fields) == "forbidden", (name, standing)
        if "organiser" not in command.senders:
            refused = shared_hub.admin.post(name, path=f"{game.path}/commands", **fields)
            assert error_of(refused) == (403, "forbidden"), name
        assert error_of(revoked.post(name, **fields)) == (401, "unauthorised"), name
        # It names this game's records, and can only ever reach its own game's.
        assert stranger.post(name, **fields).status_code < 500, name
    assert (gm.get("/api/v1/view"), gm.get("/api/v1/history")) == (view, story)
