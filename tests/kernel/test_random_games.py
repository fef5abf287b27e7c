"""What holds after every entry of every game, however it is played."""

from functools import cache

import pytest

from tests.rulesets.warrens.invariants import check_after
from tests.rulesets.warrens.random_play import WarrensPlayer, has_crews, random_game
from tests.support.properties import (
    check_game,
    check_previews,
    check_replay,
    check_undoing_the_last_entry,
    ground_covered,
    ground_to_cover,
)

SEEDS = (0, 2, 5, 21, 27)
SPARE_SEEDS = range(1, 60)
MOVES = 1600


def player_for(seed):
    return WarrensPlayer(random_game(seed), seed)


@cache
def played(seed):
    return check_game(player_for(seed), MOVES, check_after)


@pytest.mark.parametrize("seed", SEEDS)
def test_views_stocks_and_time_stay_true_through_a_random_game(seed):
    assert len(played(seed).entries) > MOVES / 5


@pytest.mark.parametrize("seed", SEEDS)
def test_replay_equals_live_state(seed):
    check_replay(played(seed).game)


@pytest.mark.parametrize("crews", [False, True], ids=["whole factions", "crews"])
def test_the_random_games_reach_every_command_record_deadline_and_happening(crews):
    missing = ground_to_cover(random_game(2)) - {("deadline", "fuse")}
    missing |= {*(("dice", pool) for pool in (1, 2, 3)), ("chain", True), ("full shelf", True)}
    # Any change to the rules deals the games afresh, so more are played until luck has no say.
    for seed in (*SEEDS, *SPARE_SEEDS):
        if missing and has_crews(seed) == crews:
            missing -= set(ground_covered(played(seed)))
    assert not missing


@pytest.mark.parametrize("seed", range(101, 103))
def test_undoing_the_last_entry_restores_the_records(seed):
    assert check_undoing_the_last_entry(player_for(seed), MOVES) > 20


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_preview_changes_nothing_and_raises_only_refusals(seed):
    check_previews(WarrensPlayer(played(seed).game.twin(), seed))
