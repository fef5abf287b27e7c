"""Before a roll, its preview says what each outcome would bring."""

from itertools import product

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.rulesets.warrens.terms import POSITIONS
from tests.support.burrow import Burrow
from tests.support.fair import Fair

FACES = {"6": 6, "4 or 5": 4, "1 to 3": 1}


def foreseen(game, action, who="moles"):
    return game.preview(who, "action.roll", action=action)["lines"]


def suggested(game, action):
    lines = []
    for faces, face in FACES.items():
        rolled = game.roll(action, *[face] * game.action(action)["pool"])
        reward, cost = game.outlook(action)
        lines.append(f"{faces}: {' · '.join([*reward, *cost]) or 'Nothing'}")
        game.undo(rolled)
    return lines


@pytest.mark.parametrize(
    ("activity", "site"),
    [*product(["scavenge", "build"], ["cellar", "well"]), ("strike", "breach"), ("hurry", None)],
)
@pytest.mark.parametrize("spend", [False, True], ids=["one die", "with the last resource"])
def test_the_preview_foresees_what_is_then_suggested(activity, site, spend):
    game = Fair(balanced_for=9, rules={"actions": 9})
    project = game.start() if activity == "hurry" else None
    game.give(tools=1, supplies=1, security=1)
    for position in POSITIONS:
        action = game.staked(activity, site, project=project, position=position)
        if spend:
            game.send("moles", "action.spend", action=action)
        assert foreseen(game, action) == suggested(game, action)
        game.send("moles", "action.withdraw", action=action)


def test_a_flashback_foresees_its_gift_and_a_free_action_that_it_is_done():
    game = Burrow()
    action = game.staked("free", None)
    assert foreseen(game, action)[0] == "6: You do it"
    flashback = game.send("moles", "flashback.declare", action=action, text="Earlier").created
    game.gm("flashback.price", action=flashback, contempt=0, position="risky")
    game.send("moles", "flashback.accept", action=flashback)
    assert foreseen(game, flashback) == suggested(game, flashback)


def test_it_tells_nothing_of_a_hidden_clock_however_full():
    game = Burrow()
    action = game.staked(site="well")
    before = foreseen(game, action)
    game.gm("clock.tick", clock="plot", by=4)
    assert foreseen(game, action) == before
    assert before[-1] == "1 to 3: Something unseen shifts"


def test_a_faction_that_is_asked_to_help_cannot_read_the_others_stock_from_it():
    game = Burrow()
    action = game.staked()
    game.send("moles", "action.ask", action=action)
    with pytest.raises(Refusal, match="another faction"):
        foreseen(game, action, "voles")
