import pytest

from roundkeeper.common import limits
from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


def walk_in(game, name="Wren"):
    return game.send("poster:moles", "seat.join", name=name).created


def kinds(game, who):
    return {record["kind"] for record in game.view(who)}


def test_a_players_goal_is_their_own_and_the_brief_their_factions(game):
    assert [part["goal"] for part in game.view("Abe", "part")] == ["Be thanked."]
    assert [brief["secret_goal"] for brief in game.view("Abe", "brief")] == ["Own the well."]
    assert {seat["name"] for seat in game.view("Abe", "seat")} == {"Ada", "Abe"}
    assert [stock["faction"] for stock in game.view("Abe", "stock")] == ["moles"]


def test_the_projector_holds_no_secret(game):
    game.start(), game.rolled(4)
    assert kinds(game, "screen") == {
        *("game", "schedule", "phase", "round_start", "primer", "routine", "news", "seat"),
        *("faction", "clock", "site", "map", "community", "dilemma"),
    }
    assert not game.sees("screen", "plot")
    assert not game.sees("screen", "shortcut")


@pytest.mark.parametrize("host", ["Ada", "gm", "organiser"])
def test_a_walk_in_sees_no_more_than_the_projector_until_let_in(game, host):
    game.propose()
    seat = walk_in(game)
    assert kinds(game, seat) == kinds(game, "screen")
    assert [each["id"] for each in game.view(seat, "seat")] == [seat]
    assert game.story(seat) == [*game.story("screen"), "Wren asks to join Moles."]
    assert game.refused(seat, "seat.admit", seat=seat).code == "forbidden"
    assert game.refused("voles", "seat.admit", seat=seat).code == "not_found"
    game.send(host, "seat.admit", seat=seat)
    assert kinds(game, seat) == kinds(game, "Ada")
    assert game.view(seat, "part")[0]["name"] == "A stray"


def test_a_walk_in_who_is_turned_away_sees_only_that(game):
    seat = walk_in(game)
    game.send(seat, "call.raise")
    game.send("Ada", "seat.turn_away", seat=seat)
    assert [(each["kind"], each["status"]) for each in game.view(seat)] == [("seat", "revoked")]
    assert not game.view("gm", "call")


def test_a_teammate_who_is_in_cannot_be_turned_away(game):
    assert game.refused("Ada", "seat.turn_away", seat=game.seat("Abe")).code == "conflict"


@pytest.mark.parametrize("who", ["Ada", "gm", "screen"])
def test_a_revoked_seat_sees_and_does_nothing(game, who):
    seat = game.seat(who)
    game.send("organiser", "seat.revoke", seat=seat)
    assert kinds(game, seat) == {"seat"}
    assert game.refused(seat, "call.raise").code == "unauthorised"
    assert game.refused("organiser", "seat.watch", seat=seat).code == "conflict"


def test_only_the_organiser_revokes_a_gm_or_a_projector(game):
    for who in ("gm", "screen"):
        assert game.refused("gm", "seat.revoke", seat=game.seat(who)).code == "forbidden"


def test_a_moved_player_keeps_their_part_and_loses_the_old_factions_secrets(game):
    action = game.staked(who="Abe")
    game.gm("seat.move", seat=game.seat("Abe"), faction="voles")
    assert [stock["faction"] for stock in game.view("Abe", "stock")] == ["voles"]
    assert game.view("Abe", "part")[0]["goal"] == "Be thanked."
    assert game.refused("Abe", "action.roll", action=action).code == "not_found"
    assert not game.sees("Ada", game.seat("Abe"))


def test_a_watcher_sees_their_faction_but_cannot_play(game):
    game.gm("seat.watch", seat=game.seat("Abe"))
    assert game.view("Abe", "stock")
    assert game.refused("Abe", "project.start", name="Tunnel").code == "forbidden"
    game.gm("seat.watch", seat=game.seat("Abe"), watching=False)
    assert game.start(who="Abe")


def test_a_player_renames_only_their_own_seat(game):
    assert game.refused("Ada", "seat.rename", seat=game.seat("Abe"), name="x").code == "forbidden"
    game.send("Ada", "seat.rename", seat=game.seat("Ada"), name=" Ada\n\u202eLee ")
    assert game.story("Abe")[-1] == "Ada now goes by Ada Lee."


def test_only_a_players_seat_has_a_faction(game):
    for fields in ({"role": "player"}, {"role": "gm", "faction": "moles"}):
        assert game.refused("organiser", "seat.add", name="x", **fields).code == "malformed"
    assert game.actor(game.send("organiser", "seat.add", name="x", role="gm").created).is_gm


def test_only_so_many_walk_ins_wait_for_one_faction(game):
    for _ in range(limits.WALK_INS_WAITING):
        walk_in(game)
    assert game.refused("poster:moles", "seat.join", name="Wren").code == "limit"
    game.send("poster:voles", "seat.join", name="Wren")


def test_a_full_game_takes_no_more_seats_until_one_is_revoked(game, monkeypatch):
    monkeypatch.setattr(limits, "SEATS", len(game.view("gm", "seat")))
    assert game.refused("organiser", "seat.add", name="x", faction="moles").code == "limit"
    assert game.refused("poster:moles", "seat.join", name="Wren").code == "limit"
    game.gm("seat.revoke", seat=game.seat("Abe"))
    walk_in(game)


def test_a_seat_has_one_call_for_a_gm_and_keeps_its_place_in_the_queue(game):
    game.send("Ada", "call.raise")
    game.wait(5)
    call = game.send("Ada", "call.raise", text="Help").created
    assert [(each["at"], each["text"]) for each in game.view("gm", "call")] == [(0, "Help")]
    assert game.refused("Abe", "call.close", call=call).code == "not_found"
    game.gm("call.close", call=call)
    assert not game.view("Ada", "call")
