import pytest

from tests.support.burrow import Burrow


@pytest.fixture
def game():
    return Burrow()


def declare(game, action):
    return game.send("moles", "flashback.declare", action=action, text="We left ropes").created


def accepted(game, action, contempt=1):
    flashback = declare(game, action)
    game.gm("flashback.price", action=flashback, contempt=contempt, position="risky")
    game.send("moles", "flashback.accept", action=flashback)
    return flashback


@pytest.mark.parametrize("price", [0, 1, 2])
def test_the_price_is_taken_on_accepting_however_much_contempt_the_faction_has(game, price):
    game.gm("contempt.adjust", faction="moles", by=9)
    flashback = declare(game, game.staked())
    assert game.refused("moles", "flashback.accept", action=flashback).code == "conflict"
    game.gm("flashback.price", action=flashback, contempt=price)
    assert game.contempt() == 9
    game.send("moles", "flashback.accept", action=flashback)
    assert game.contempt() == 9 + price
    assert game.refused("moles", "flashback.accept", action=flashback).code == "conflict"
    assert game.refused("gm", "flashback.price", action=flashback, contempt=0).code == "conflict"


def test_the_price_is_two_at_most_and_only_a_flashback_has_one(game):
    action = game.staked()
    assert game.refused("gm", "flashback.price", action=action, contempt=1).code == "conflict"
    flashback = declare(game, action)
    assert game.refused("gm", "flashback.price", action=flashback, contempt=3).code == "malformed"


def test_a_flashback_is_not_rolled_before_its_price_is_accepted(game):
    flashback = declare(game, game.staked())
    game.gm("action.stakes", action=flashback)
    assert game.refused("moles", "action.roll", action=flashback).code == "conflict"


def test_it_is_a_roll_of_its_own_that_adds_no_dice_and_uses_no_action_slot(game):
    action = game.staked()
    flashback = accepted(game, action)
    game.send("moles", "action.spend", action=flashback)
    game.assist(flashback, "tools")
    game.roll(flashback, 1, 2, 6)
    game.settle(flashback)
    assert (game.action(action)["pool"], game.slots("actions")) == (1, 1)
    game.roll(action, 4)


@pytest.mark.parametrize(
    ("face", "position", "effect", "ticks"),
    [(6, "controlled", "great", 0), (4, "risky", "great", 1), (1, "risky", "standard", 2)],
)
def test_it_betters_the_stakes_and_takes_its_own_consequence(game, face, position, effect, ticks):
    action = game.staked()
    flashback = accepted(game, action)
    game.roll(flashback, face)
    game.settle(flashback)
    assert (game.action(action)["position"], game.action(action)["effect"]) == (position, effect)
    assert game.filled() == ticks


def test_after_a_bad_roll_a_partial_flashback_betters_position(game):
    action = game.rolled(1, position="desperate")
    flashback = accepted(game, action)
    game.roll(flashback, 4)
    game.settle(flashback)
    assert game.outlook(action) == ([], ["Blight +2"])


def test_the_interrupted_action_waits(game):
    staked, rolled = game.staked(), game.rolled(4)
    game.gm("allowance.adjust", faction="moles", slot="flashbacks", by=5)
    declare(game, staked), declare(game, rolled)
    for refusal in (
        game.refused("moles", "action.roll", action=staked),
        game.refused("moles", "flashback.declare", action=staked, text="And again"),
        game.refused("gm", "action.settle", action=rolled),
    ):
        assert refusal.code == "conflict"


def test_there_is_none_inside_another_or_after_the_settling(game):
    settled, flashback = game.rolled(6), declare(game, game.staked())
    game.settle(settled)
    for action in (flashback, settled):
        assert game.refused("gm", "flashback.declare", action=action, text="x").code == "conflict"


def test_a_faction_has_one_a_round(game):
    declare(game, game.staked())
    refusal = game.refused("moles", "flashback.declare", action=game.staked(), text="x")
    assert refusal.code == "unaffordable"


@pytest.mark.parametrize("whole_action", [False, True])
def test_one_that_comes_to_nothing_returns_its_price_and_its_slot(game, whole_action):
    action = game.staked()
    flashback = accepted(game, action, 2)
    game.send("moles", "action.withdraw", action=action if whole_action else flashback)
    assert game.action(flashback)["stage"] == "withdrawn"
    assert game.action(action)["waiting_on"] is None
    assert (game.contempt(), game.slots("flashbacks")) == (0, 1)


def test_a_faction_cannot_escape_a_rolled_flashback_by_withdrawing_its_action(game):
    action = game.staked()
    game.roll(accepted(game, action), 1)
    assert game.refused("moles", "action.withdraw", action=action).code == "conflict"


def test_a_routine_roll_waits_while_its_flashback_is_written_and_no_longer(game):
    action = game.propose(site="midden")
    assert game.refused("moles", "flashback.wait", action=action).code == "conflict"
    game.roll(action, 4)
    game.wait(seconds=15)
    assert game.refused("voles", "flashback.wait", action=action).code == "not_found"
    game.send("moles", "flashback.wait", action=action)
    assert game.refused("moles", "flashback.wait", action=action).code == "conflict"
    game.wait(seconds=59)
    assert game.action(action)["stage"] == "rolled"
    game.wait(seconds=1)
    assert game.action(action)["stage"] == "settled"


def test_a_faction_with_no_flashback_left_cannot_make_a_roll_wait(game):
    game.gm("allowance.adjust", faction="moles", slot="flashbacks", by=-1)
    action = game.propose(site="midden")
    game.roll(action, 4)
    assert game.refused("moles", "flashback.wait", action=action).code == "unaffordable"
