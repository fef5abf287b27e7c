"""The lobby, the pause, and game time."""

import pytest

from tests.support.burrow import Burrow


def test_one_pause_freezes_the_phase_projects_and_routine_actions():
    game = Burrow()
    project, action = game.start(), game.propose("scavenge", "midden")
    game.roll(action, 4)
    game.wait(10)
    game.gm("game.pause")
    game.wait(minutes=90)
    game.gm("game.resume")
    assert (game.now, game.left(game.phase)) == (10_000, 20 * 60 - 10)
    assert game.left(game.project(project)) == 15 * 60 - 10
    assert game.action(action)["stage"] == "rolled"


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ([], "The game has not started yet."),
        (["game.start", "game.pause"], "The game is paused."),
        (["game.start", "game.end"], "The game is over."),
    ],
)
def test_while_the_game_is_stopped_players_only_call_a_gm_who_can_do_anything(commands, words):
    game = Burrow("lobby")
    for command in commands:
        game.gm(command)
    action = game.staked(who="gm", faction="moles")
    assert game.refused("moles", "project.start", name="Tunnel").message == words
    assert game.refused("moles", "action.roll", action=action).message == words
    game.send("moles", "call.raise")
    game.gm("action.roll", action=action)
    game.settle(action)


def test_a_game_starts_pauses_and_resumes_only_in_order():
    game = Burrow("lobby")
    for command, too_soon_or_late in [
        ("game.start", ["game.pause", "game.resume", "game.end"]),
        ("game.pause", ["game.start", "game.resume"]),
        ("game.end", ["game.start", "game.pause"]),
        (None, ["game.start", "game.pause", "game.resume", "game.end"]),
    ]:
        assert {game.refused("gm", each).code for each in too_soon_or_late} == {"out_of_phase"}
        if command:
            game.gm(command)


def test_nothing_runs_out_after_the_end():
    game = Burrow()
    project = game.start("Garden")
    game.gm("game.end", title="Dusk")
    game.wait(minutes=60)
    assert (game.project(project)["status"], game.now) == ("running", 0)


def test_a_wall_clock_that_is_set_back_does_not_take_game_time_with_it():
    game = Burrow()
    game.wait(60)
    game.gm("news.announce", text="Hark")
    game.wall -= 3_600_000
    assert game.gm("news.announce", text="Hark").at == 60_000
    game.wait(1)
    assert game.now == 61_000


@pytest.mark.parametrize(("catch_up", "now"), [(False, 10_000), (True, 610_000)])
def test_after_an_outage_the_gm_resumes_or_catches_up(catch_up, now):
    game = Burrow()
    game.wait(10)
    game.send("timekeeper", "game.stall")
    game.wait(minutes=10)
    game.gm("game.resume", catch_up=catch_up)
    assert game.now == now


def test_time_before_the_last_entry_is_not_caught_up_twice():
    game = Burrow()
    game.wait(10)
    game.gm("news.announce", text="Hark")
    game.wall -= 4_000
    game.send("timekeeper", "game.stall")
    game.wall += 64_000
    game.gm("game.resume", catch_up=True)
    assert game.now == 70_000


def test_a_gms_pause_cannot_be_caught_up():
    game = Burrow()
    game.gm("game.pause")
    assert game.refused("gm", "game.resume", catch_up=True).code == "conflict"
