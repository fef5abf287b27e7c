"""Routine actions need no GM."""

import pytest

from tests.support.burrow import Burrow


def stage(game, action):
    return game.action(action)["stage"]


def rolled_at_the_midden(game):
    action = game.propose("scavenge", "midden")
    game.roll(action, 4)
    return action


def test_a_routine_action_takes_standing_stakes_and_settles_after_twenty_seconds():
    game = Burrow()
    action = rolled_at_the_midden(game)
    game.wait(19.999)
    assert stage(game, action) == "rolled"
    game.wait(0.001)
    assert (stage(game, action), game.stock()["supplies"], game.filled("army")) == ("settled", 4, 1)


def test_a_scenario_or_a_gm_marks_kinds_of_action_and_sites():
    game = Burrow(rules={"routine": ["build"], "actions": 9})
    assert stage(game, game.propose("build", None)) == "staked"
    game.gm("routine.mark", activity="build", routine=False)
    assert stage(game, game.propose("build", None)) == "proposed"
    game.gm("site.edit", site="cellar", routine=True)
    assert stage(game, game.propose("build", "cellar")) == "staked"
    game.gm("routine.mark", activity="scavenge")
    assert stage(game, game.propose()) == "staked"


def test_desperate_and_free_form_actions_always_wait_for_a_gm():
    game = Burrow()
    assert stage(game, game.propose("scavenge", "breach")) == "proposed"
    assert stage(game, game.propose("free", "midden")) == "proposed"
    assert game.refused("gm", "routine.mark", activity="free").code == "conflict"


def test_a_routine_action_that_is_made_desperate_waits_for_a_gm():
    game = Burrow()
    action = game.rolled(1, "scavenge", "midden", position="desperate")
    game.wait(60)
    assert stage(game, action) == "rolled"


@pytest.mark.parametrize("command", ["action.take_over", "action.amend"])
def test_a_gm_can_stop_one_from_settling_by_itself(command):
    game = Burrow()
    action = rolled_at_the_midden(game)
    game.gm(command, action=action)
    game.wait(60)
    assert stage(game, action) == "rolled"


def test_a_flashback_stops_the_wait_which_then_starts_afresh():
    game = Burrow()
    action = rolled_at_the_midden(game)
    game.wait(15)
    flashback = game.send("moles", "flashback.declare", action=action, text="Ropes").created
    game.wait(60)
    game.send("moles", "action.withdraw", action=flashback)
    game.wait(19)
    assert stage(game, action) == "rolled"
    game.wait(1)
    assert stage(game, action) == "settled"
