"""A GM who looks through another seat's eyes."""

import pytest

from tests.support.small_game import error_of
from tests.support.wire import TurnedAwayError, Wire, wire_to


def through(game, looker, seat):
    return Wire(game.hub.url, auth={"code": game.seat(looker)["code"], "as": game.seat(seat)["id"]})


def test_a_gm_is_sent_just_what_the_seat_is_sent(small_game):
    with through(small_game, "gm", "Ada") as onlooker, wire_to(small_game, "Ada") as ada:
        small_game.client("Ada").send("action.propose", activity="free", text="Dig")
        small_game.client("Bea").send("action.propose", activity="free", text="Steal")
        assert onlooker.drain().records == ada.drain().records
        assert onlooker.heard("patch") == ada.heard("patch")
    as_ada = {"as": small_game.seat("Ada")["id"]}
    for path in ("/api/v1/history", "/api/v1/clocks/blight"):
        assert small_game.client("gm").get(path, **as_ada) == small_game.client("Ada").get(path)


def test_an_onlooker_sends_nothing_and_is_not_counted_as_the_seat(small_game):
    gm, ada = small_game.client("gm"), small_game.seat("Ada")["id"]
    with through(small_game, "gm", "Ada") as onlooker:
        assert onlooker.send("call.raise")["error"]["code"] == "forbidden"
        assert not gm.get("/api/v1/presence")["seats"].get(ada)
    assert error_of(gm.post("game.pause", path=f"/api/v1/commands?as={ada}")) == (403, "forbidden")


@pytest.mark.parametrize("looker", ["Bea", "screen"])
def test_nobody_else_can_look(small_game, looker):
    with pytest.raises(TurnedAwayError, match="forbidden"):
        through(small_game, looker, "Ada")
    as_gm = {"as": small_game.seat("gm")["id"]}
    for path in ("/api/v1/view", "/api/v1/history", "/api/v1/clocks/blight"):
        refused = small_game.client(looker).request("GET", path, params=as_gm)
        assert error_of(refused) == (403, "forbidden")


@pytest.mark.parametrize("revoked", ["gm", "Ada"])
def test_revoking_either_card_ends_the_look(small_game, revoked):
    with through(small_game, "gm", "Ada") as onlooker:
        seat, commands = small_game.seat(revoked)["id"], f"{small_game.path}/commands"
        small_game.hub.admin.send("seat.revoke", path=commands, seat=seat)
        assert onlooker.until(lambda: onlooker.heard("revoked"))
