"""A lost card, and a seat that changes hands."""

import pytest

from tests.support.pdfs import qr_texts
from tests.support.small_game import error_of
from tests.support.wire import TurnedAwayError, Wire, wire_to


def reissue(game, seat, **fields):
    game.hub.admin.send("seat.reissue", path=f"{game.path}/commands", seat=seat["id"], **fields)
    return next(each for each in game.seats() if each["id"] == seat["id"])


def test_a_lost_card_stops_at_once_on_open_sockets_too(small_game):
    first, lost = small_game.seat("Ada"), small_game.client("Ada")
    with wire_to(small_game, "Ada") as finder, wire_to(small_game, "Abe") as teammate:
        second = reissue(small_game, first)
        finder.until_closed()
        assert "replaced" in finder.heard("revoked")[0]["message"]
        assert teammate.send("call.raise")["ok"]
    assert error_of(lost.post("call.raise")) == (401, "unauthorised")
    third = reissue(small_game, first)
    for old in (first, second):
        with pytest.raises(TurnedAwayError, match="unauthorised"):
            Wire(small_game.hub.url, old["code"])
    Wire(small_game.hub.url, third["code"]).close()


def test_a_no_shows_seat_goes_to_someone_else_with_its_part_and_a_new_card(small_game):
    seat = reissue(small_game, small_game.seat("Ada"), name="Wren")
    assert small_game.client("Wren").record("part", seat["id"])["goal"] == "Find her brother."
    cards = small_game.hub.admin.request("GET", f"{small_game.path}/cards.pdf?seat={seat['id']}")
    assert qr_texts(cards.content) == [seat["url"]]
