"""Timed phases, and fitting them to a hard stop."""

import pytest

from roundkeeper.features.phases.rounds import FINALE, Phase, present_phase
from roundkeeper.kernel.deadlines import due
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled, installed
from tests.support.burrow import Burrow


def seconds_to_go(game):
    later = game.record("schedule", "schedule")["steps"][game.phase["step"] + 1 :]
    return game.left(game.phase) + sum(step["length"] for step in later) / 1000


def test_phases_rounds_and_seasons_turn_by_themselves_but_only_a_gm_ends_the_game():
    game, seen = Burrow("council"), []
    for _ in range(10):
        seen.append((game.phase["season"], game.phase["id"]))
        game.wait(game.left(game.phase))
    assert seen[2:4] == [("Spring", "1-reckoning"), ("Spring", "2-council")]
    assert (seen[6], seen[9]) == (("Summer", "3-council"), ("Summer", "3-finale"))
    game.wait(minutes=60)
    assert game.record("game", "game")["status"] == "running"
    assert game.refused("gm", "phase.next").code == "out_of_phase"


def test_a_phase_that_does_not_turn_by_itself_goes_into_overtime_until_extended():
    game = Burrow("council", phases={"council": {"minutes": 1, "auto": False}})
    game.wait(minutes=5)
    assert (game.phase["id"], game.phase["overtime"]) == ("1-council", True)
    assert game.refused("gm", "phase.extend", seconds=-30).code == "conflict"
    game.gm("phase.extend", seconds=30)
    assert (game.phase["overtime"], game.left(game.phase)) == (False, 30)


def test_two_gms_skipping_the_same_phase_skip_it_once():
    game = Burrow("council")
    game.gm("phase.next", **{"from": "1-council"})
    for name in ("1-council", "council"):
        assert game.refused("gm", "phase.next", **{"from": name}).code == "conflict"
    assert game.phase["id"] == "1-action"


def test_a_late_timekeeper_does_not_make_the_evening_late():
    game = Burrow("council")
    game.wall += 303_000
    game.send("timekeeper", "countdown.end", records=due(game.game, game.now))
    assert game.left(game.phase) == 20 * 60 - 3


def test_holding_a_phase_leaves_projects_running():
    game = Burrow("council")
    project = game.start("Garden")
    game.gm("phase.hold")
    game.wait(minutes=10)
    assert (game.left(game.phase), game.project(project)["status"]) == (300, "done")


def test_a_phase_is_shortened_by_no_more_than_it_has():
    game = Burrow("council")
    game.gm("phase.extend", seconds=-3600)
    assert game.story("screen")[-1] == "The Council phase is 5 min shorter."


def test_there_is_no_phase_to_run_in_the_lobby():
    game = Burrow("lobby")
    for command in ("phase.next", "phase.hold", "phase.release"):
        assert game.refused("gm", command).code == "out_of_phase"


def test_a_refit_scales_what_is_left_and_never_overruns():
    game = Burrow()
    game.wait(minutes=7)
    game.gm("schedule.refit", seconds=2000)
    assert 1999 < seconds_to_go(game) <= 2000
    game.wait(2000)
    assert game.phase["phase"] == "finale"


def test_a_refit_can_drop_rounds_but_not_one_that_has_begun():
    game = Burrow()
    game.go_to("council", 2)
    assert game.refused("gm", "schedule.refit", seconds=810, last_round=1).code == "conflict"
    game.gm("schedule.refit", seconds=810, last_round=2)
    assert (game.left(game.phase), seconds_to_go(game)) == (150, 810)


def test_a_refit_that_leaves_no_time_to_play_is_refused():
    assert Burrow().refused("gm", "schedule.refit", seconds=60).code == "conflict"


def test_a_game_can_be_refitted_in_the_lobby():
    game = Burrow("lobby")
    game.gm("schedule.refit", seconds=81 * 30)
    game.gm("game.start")
    assert game.left(game.phase) == 150


def test_a_phase_is_shown_by_its_own_name_or_its_usual_one():
    game = Burrow("council", phases={"council": {"minutes": 1, "name": "Veillée"}})
    assert (game.phase["phase"], game.phase["name"]) == ("council", "Veillée")
    assert "Spring, round 1: the Veillée phase opens." in game.story("screen")
    steps = game.record("schedule", "schedule")["steps"]
    assert [step["name"] for step in steps[:3]] == ["Veillée", "Action", "Reckoning"]


def test_a_phase_that_was_stored_without_a_name_is_shown_by_its_id():
    stored = {key: value for key, value in Burrow().phase.items() if key != "name"}
    assert Phase.from_sent(stored | {"phase": "tea"}).name == "Tea"


UNTIMED = {"council": {"minutes": 1, "timed": False}}


def test_an_untimed_phase_lasts_until_a_gm_ends_it():
    game = Burrow("council", phases=UNTIMED)
    game.wait(minutes=600)
    (phase,) = game.view("screen", "phase")
    assert (phase["phase"], phase["timed"], phase["overtime"]) == ("council", False, False)
    assert game.refused("gm", "phase.extend", seconds=60).code == "conflict"
    game.undo(game.gm("phase.next"))
    assert game.view("screen", "phase") == [phase]


def test_a_round_can_be_added_before_the_end_or_after_it():
    game = Burrow("council", seasons=[{"name": "Spring", "rounds": 1}])
    game.gm("round.add")
    for _ in range(6):
        game.gm("phase.next")
    assert [(p["round"], p["phase"]) for p in game.view("gm", "phase")] == [(2, "finale")]
    added = game.gm("round.add")
    assert [(p["round"], p["phase"]) for p in game.view("gm", "phase")] == [(3, "council")]
    game.undo(added)
    assert [(p["round"], p["phase"]) for p in game.view("gm", "phase")] == [(2, "finale")]


def test_undoing_a_hold_does_not_turn_a_phase_whose_time_was_up():
    game = Burrow()
    action = game.send("moles", "action.propose", activity="free", text="Dig").created
    game.gm("phase.next")
    game.wait(minutes=30)
    held = game.gm("phase.hold")
    game.gm("action.decline", action=action)
    game.undo(held)
    assert due(game.game, game.now) == []


@pytest.mark.parametrize("name", installed())
def test_a_season_gives_its_news_once_as_it_opens_in_every_game(name):
    seasons = [
        {"name": "Ebb", "rounds": 2, "text": "Out."},
        {"name": "Flood", "rounds": 1, "text": "In."},
    ]
    game = InMemoryGame(installed()[name], bundled()[name].but(seasons=seasons))
    heard = []
    entry = game.send("gm", "game.start")
    while (phase := present_phase(game.game.state)).phase != FINALE:
        heard += [(phase.round, line.text) for line in entry.lines if line.text in ("Out.", "In.")]
        entry = game.send("gm", "phase.next")
    assert heard == [(1, "Out."), (3, "In.")]
