import json

import pytest

from tests.support.burrow import Burrow
from tests.support.fair import Fair, factions


def ending(game, who="screen"):
    return game.view(who, "ending")[0]


@pytest.fixture
def game():
    moles, voles, shrews = factions(voles=6)
    game = Fair(factions=[moles, voles | {"secret_goal": "Flood the cellar."}, shrews])
    game.end = game.gm("game.end", ending="dawn")
    return game


@pytest.mark.parametrize("command", ["goal.reveal", "debrief.share", "replay.show"])
def test_nothing_is_shown_before_the_end(command):
    assert Burrow().refused("gm", command).code == "out_of_phase"


def test_goals_are_revealed_one_at_a_time_and_then_all_that_are_left(game):
    assert "Own the well" not in json.dumps(game.view("screen"))
    game.gm("goal.reveal", faction="voles-2")
    assert [(g["faction"], g["text"]) for g in ending(game)["goals"]] == [
        ("voles", "Flood the cellar.")
    ]
    assert "Find her brother" not in json.dumps(game.view("Bea"))
    assert game.refused("gm", "goal.reveal", faction="voles").code == "conflict"
    assert game.refused("gm", "goal.reveal", faction="shrews").code == "conflict"
    assert game.refused("gm", "goal.judge", faction="moles", met=True).code == "conflict"

    game.gm("goal.reveal")
    game.gm("goal.judge", faction="moles", met=False)
    voles, moles = ending(game, "Bea")["goals"]
    assert (voles["met"], moles["met"]) == (None, False)
    assert moles["parts"][0] == {"part": "Ada", "goal": "Find her brother."}


def test_undoing_the_ending_takes_back_what_was_revealed(game):
    game.gm("goal.reveal")
    game.gm("debrief.share")
    game.gm("replay.show", frame=3)
    assert game.refused("gm", "entry.undo", entry=game.end.id).code == "depended_on"
    game.undo(game.end, chain=True)
    assert "Own the well" not in json.dumps(game.view("screen"))
    game.gm("game.end")
    assert (ending(game)["goals"], ending(game)["shared"]) == ([], False)


def test_the_replay_sets_nothing_off_and_gives_way_to_a_goal(game):
    entries = [game.gm("replay.show", frame=2, playing=True) for _ in range(2)]
    assert not any(entry.happenings or entry.lines for entry in entries)
    (replay,) = game.view("screen", "replay")
    assert (replay["frame"], replay["playing"], replay["nth"]) == (2, True, 2)
    game.gm("goal.reveal")
    assert not game.view("screen", "replay")
