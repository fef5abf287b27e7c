"""Calling for help and stopping the game work whatever else is going on."""

import pytest

from tests.support.fair import Fair, happenings

WAYS_THERE = {
    "lobby": [],
    "running": ["game.start"],
    "paused": ["game.start", "game.pause"],
    "halted": ["game.start", "game.halt"],
    "ended": ["game.start", "game.end"],
}


def game_that_is(status):
    game = Fair("lobby")
    game.send("poster:moles", "seat.join", name="Wren")
    for command in WAYS_THERE[status]:
        game.gm(command)
    return game


def status_of(game):
    return game.record("game", "game")["status"]


@pytest.mark.parametrize("status", WAYS_THERE)
def test_any_phone_can_call_for_safety_at_any_time_and_only_gms_see_it(status):
    game = game_that_is(status)
    game.gm("seat.watch", seat=game.seat("Abe"))
    phones = ("Ada", "Abe", "Wren")
    before = [(game.view(who), game.story(who)) for who in (*phones, "screen")]
    for who in phones:
        assert game.send(who, "safety.raise").final
    assert {call["by"] for call in game.view("GM 2", "safety_call")} == set(phones)
    assert [(game.view(who), game.story(who)) for who in (*phones, "screen")] == before


def test_asking_again_keeps_a_calls_place_and_words_and_sounds_again():
    game = Fair()
    game.send("Ada", "safety.raise", text="By the stairs")
    game.wait(30)
    game.send("Ada", "safety.raise")
    (call,) = game.view("gm", "safety_call")
    assert (call["at"], call["text"], call["times"]) == (0, "By the stairs", 2)


def test_turning_a_newcomer_away_does_not_silence_their_call():
    game = Fair()
    seat = game.send("poster:moles", "seat.join", name="Wren").created
    game.send(seat, "safety.raise")
    game.send("Ada", "seat.turn_away", seat=seat)
    assert game.ids("gm", "safety_call") == {seat}


@pytest.mark.parametrize("status", WAYS_THERE)
def test_a_halt_covers_every_screen_and_stops_time_until_it_is_lifted(status):
    game = game_that_is(status)
    stopped = "paused" if status == "running" else status_of(game)
    entry = game.gm("game.halt", text="Fire drill.")
    paused = [("game.paused", "game")] if status == "running" else []
    assert happenings(entry) == [*paused, ("game.halted", "halt")]
    game.wait(minutes=30)
    for who in ("Ada", "Wren", "screen", "GM 2"):
        assert [halt["text"] for halt in game.view(who, "halt")] == ["Fire drill."]
    game.other_gm("halt.lift")
    assert (game.view("Ada", "halt"), status_of(game), game.now) == ([], stopped, 0)


@pytest.mark.parametrize(("status", "command"), [("lobby", "start"), ("running", "resume")])
def test_only_lifting_the_notice_lets_play_go_on(status, command):
    game = game_that_is(status)
    game.gm("game.halt")
    assert game.refused("GM 2", f"game.{command}").code == "conflict"
    game.other_gm("halt.lift", resume=status == "running")
    assert (game.view("screen", "halt"), status_of(game)) == ([], status)


def test_a_safety_call_made_again_is_unclaimed_and_cannot_be_closed_unread():
    game = Fair()
    ada = game.seat("Ada")
    game.send("Ada", "safety.raise")
    game.gm("request.claim", about="safety_call", request=ada)
    assert len(game.view("gm", "claim")) == 1
    game.send("Ada", "safety.raise", text="It is getting worse")
    assert game.view("gm", "claim") == []
    assert game.refused("gm", "safety.close", call=ada, times=1).code == "conflict"
    game.gm("safety.close", call=ada, times=2)


def test_calling_a_gm_again_keeps_the_words():
    game = Fair()
    game.send("Ada", "call.raise", text="By the stage")
    game.send("Ada", "call.raise")
    assert game.view("gm", "call")[0]["text"] == "By the stage"


def test_undoing_the_end_does_not_restart_a_halted_game():
    game = game_that_is("running")
    ended = game.gm("game.end")
    game.gm("game.halt")
    game.undo(ended)
    assert (status_of(game), game.ids("screen", "halt")) == ("paused", {"halt"})
