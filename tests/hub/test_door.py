"""What a device at the door can do, and the side routes that it cannot take."""

import pytest

from roundkeeper.rulesets import installed
from tests.support.pairing import paired
from tests.support.pdfs import qr_texts
from tests.support.servers import Client, one_store
from tests.support.small_game import begin, error_of

THE_DOORS = {"seat.admit", "seat.turn_away", "seat.add", "seat.reissue"}


@pytest.fixture
def door(small_game):
    return at_the_door(small_game)


def at_the_door(game):
    device = paired(game)
    device.order = lambda kind, **fields: device.post(
        kind, path=f"{game.path}/door/commands", **fields
    )
    device.people = lambda: {
        seat["name"]: seat for seat in device.get(f"{game.path}/door")["seats"]
    }
    device.files = lambda seat: [
        device.request("GET", f"{game.path}/door/{seat['id']}/{name}")
        for name in ("qr.svg", "card.pdf")
    ]
    return device


def test_the_door_finds_players_and_is_shown_no_code(small_game, door):
    assert {name: seat["code"] for name, seat in door.people().items()} == dict.fromkeys(
        ("Ada", "Abe", "Bea")
    )
    known, shown = small_game.hub.admin.get(small_game.path), door.get(f"{small_game.path}/door")
    assert not [each for each in known["seats"] + known["factions"] if each["code"] in str(shown)]
    assert {error_of(file) for file in door.files(small_game.seat("Ada"))} == {(403, "forbidden")}


def test_the_door_shows_and_prints_a_card_that_it_made_until_another_replaces_it(small_game, door):
    lost, other = small_game.seat("Ada"), at_the_door(small_game)
    for _ in range(2):
        assert door.order("seat.reissue", id="resent", seat=lost["id"]).ok
    new = small_game.seat("Ada")
    assert (new["reissued"], door.people()["Ada"]["code"]) == (1, new["code"])
    picture, card = door.files(new)
    assert picture.text.startswith("<svg")
    assert qr_texts(card.content) == [new["url"]]
    assert new["id"] not in small_game.hub.admin.get(small_game.path)["unprinted"]
    assert (
        small_game.client("gm").get("/api/v1/history")["story"][0]["by"] == "The door (Front door)"
    )
    assert other.people()["Ada"]["code"] is None

    assert other.order("seat.reissue", seat=lost["id"], name="Wren").ok
    assert door.order("seat.reissue", id="resent", seat=lost["id"]).ok
    assert door.people()["Wren"]["code"] is None
    assert {error_of(file) for file in door.files(new)} == {(403, "forbidden")}


@one_store
def test_the_door_lets_walk_ins_in_with_or_without_a_poster(small_game, door):
    poster = small_game.hub.admin.get(small_game.path)["factions"][0]["code"]
    for name, command in (("Wren", "seat.admit"), ("Finch", "seat.turn_away")):
        body = {"code": poster, "id": name * 4, "name": name}
        door.request("POST", "/api/v1/join", json=body)
        assert door.order(command, seat=door.people()[name]["id"]).ok
    assert door.order("seat.add", name="Dot", faction="voles").ok
    people = door.people()
    assert (people["Wren"]["status"], people["Wren"]["code"]) == ("playing", None)
    assert "Finch" not in people
    assert (
        Client(door.url, people["Dot"]["code"]).get("/api/v1/view")["seat"] == people["Dot"]["id"]
    )


@one_store
def test_the_door_cannot_reach_a_gm_a_projector_or_another_game(small_game, door):
    before, elsewhere = small_game.seats(), begin(small_game.hub)
    for role in ("gm", "screen"):
        seat = small_game.seat(role)
        assert error_of(door.order("seat.add", name="Me", role=role)) == (403, "forbidden")
        refused = [door.order("seat.reissue", seat=seat["id"]), *door.files(seat)]
        assert {error_of(response) for response in refused} == {(404, "not_found")}
    assert error_of(door.order("seat.reissue", seat=["gm"])) == (400, "malformed")
    ada = small_game.seat("Ada")["id"]
    for kind in installed()["warrens"].command_types.keys() - THE_DOORS:
        assert error_of(door.order(kind, seat=ada))[0] == 403, kind
    assert error_of(door.request("GET", f"{elsewhere.path}/door")) == (403, "forbidden")
    assert small_game.seats() == before


@one_store
def test_an_id_that_the_door_has_used_carries_no_other_command(small_game, door):
    assert door.order("seat.reissue", id="used", seat=small_game.seat("Ada")["id"]).ok
    again = door.order("seat.reissue", id="used", seat=small_game.seat("gm")["id"])
    assert error_of(again) == (409, "id_reused")


@one_store
def test_the_door_cannot_learn_every_code_by_replacing_every_card(small_game, door):
    players = [seat["id"] for seat in door.people().values()]
    assert [door.order("seat.reissue", seat=seat).ok for seat in players] == [True, True, False]
    assert door.get(f"{small_game.path}/door")["cards_left"] == 0
    assert error_of(door.order("seat.add", name="Dot", faction="voles")) == (409, "limit")
    assert door.order("seat.reissue", seat=players[0]).ok
