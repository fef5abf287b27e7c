"""Random games of Warrens, which also cover the standard features."""

import pytest

from roundkeeper.kit.testing import check_random_games
from tests.rulesets.warrens.invariants import invariants
from tests.rulesets.warrens.random_play import WarrensPlayer, has_crews, random_game
from tests.support.coverage import CAST, everything_in, part_of, play_until_covered


def played(seed):
    (checked,) = check_random_games(
        random_game, seeds=[seed], moves=1200, player=WarrensPlayer, invariants=invariants
    )
    return checked


@pytest.mark.parametrize(
    "crews", [pytest.param(False, marks=pytest.mark.long), True], ids=["whole factions", "crews"]
)
def test_the_properties_hold_in_games_that_reach_everything(crews):
    wanted = everything_in(random_game(2)) - {("deadline", "fuse")} - part_of(CAST)
    wanted |= {*(("dice", pool) for pool in (1, 2, 3)), ("long undo", True), ("full window", True)}
    seeds = [seed for seed in range(1, 80) if has_crews(seed) == crews]
    play_until_covered(played, wanted, secrets=15, seeds=seeds)
