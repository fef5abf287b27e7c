"""A lost card, and a seat that changes hands."""

import pytest

from tests.support.pdfs import qr_texts
from tests.support.servers import Client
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


def test_a_walk_ins_resend_never_gets_a_later_card(small_game):
    poster = small_game.hub.admin.get(small_game.path)["factions"][0]["code"]

    def join():
        body = {"code": poster, "id": "x" * 16, "name": "Wren"}
        return Client(small_game.hub.url, None).request("POST", "/api/v1/join", json=body)

    first = join().json()
    assert join().json() == first
    handed_on = reissue(small_game, small_game.seat("Wren"), name="Finch")
    resent = join()
    assert error_of(resent) == (401, "unauthorised")
    assert handed_on["code"] not in f"{resent.headers}{resent.text}"


def test_a_replaced_card_and_its_cookie_are_not_traded_for_the_new_one(small_game):
    old, browser = small_game.seat("Ada"), Client(small_game.hub.url, None)
    reissue(small_game, old, name="Wren")
    jar = {"Cookie": f"roundkeeper_seat_{old['id']}={old['code']}"}
    entered = browser.request("POST", "/api/v1/session", jar, json={"code": old["code"]})
    assert (error_of(entered)[0], "Set-Cookie" in entered.headers) == (401, False)
    assert browser.request("GET", "/api/v1/session", jar).json()["seats"] == []


def test_a_no_shows_seat_goes_to_someone_else_with_its_part_and_a_new_card(small_game):
    seat = reissue(small_game, small_game.seat("Ada"), name="Wren")
    assert small_game.client("Wren").record("part", seat["id"])["goal"] == "Find her brother."
    cards = small_game.hub.admin.request("GET", f"{small_game.path}/cards.pdf?seat={seat['id']}")
    assert qr_texts(cards.content) == [seat["url"]]
