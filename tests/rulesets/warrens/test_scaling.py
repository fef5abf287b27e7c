"""Clocks, sites and the Scar limit grow with the actions in a round."""

import pytest

from roundkeeper.kernel.game import Game
from roundkeeper.rulesets.warrens import WARRENS
from tests.support import burrow
from tests.support.fair import SETTINGS, Fair

RULES = {"actions": 2, "scar_limit": 6, "scars_per_scale": 2}
THRICE = {"balanced_for": 2, "rules": RULES}
"""Three factions with two actions each."""


@pytest.fixture
def game():
    return Fair(**THRICE)


def test_clocks_grow_and_their_triggers_and_scenes_keep_their_places(game):
    assert game.record("clock", "blight")["segments"] == 24
    assert [trigger["at"] for trigger in game.view("gm", "trigger")] == [18, 24]
    game.gm("clock.tick", clock="blight", by=8)
    assert game.played("rot") == 0
    game.gm("clock.tick", clock="blight", by=1)
    assert game.played("rot") == 1


def test_what_happens_to_the_room_grows_and_what_each_faction_causes_does_not(game):
    game.gm("scene.play", scene="raid")
    game.settled(4)
    assert (game.filled("army"), game.filled("blight")) == (6, 1)


def test_the_scar_limit_grows_more_slowly_than_the_clocks(game):
    assert 6 < game.record("community", "community")["scar_limit"] < 18


def test_a_site_is_shaken_by_rolls_until_its_sturdiness_gives_out():
    game = Fair(balanced_for=9, rules={"actions": 9})
    sturdiness, seen = game.record("site", "well")["sturdiness"], []
    assert sturdiness > 1
    for _ in range(sturdiness):
        action = game.rolled(1, site="well")
        game.settle(action, consequences=[{"type": "destroy_site"}])
        seen += game.record("upshot", action)["consequences"]
    assert seen == ["Well is shaken"] * (sturdiness - 1) + ["Well is destroyed"]
    assert game.record("site", "well")["destroyed"]


def test_crews_count_as_factions_and_a_small_room_scales_nothing_down():
    assert Fair(crews=True, **THRICE).record("clock", "army")["segments"] == 32
    assert Fair(balanced_for=60).record("clock", "army")["segments"] == 8


def test_a_scenario_is_scaled_once_however_often_it_is_stored_and_opened():
    played = burrow.scenario(**SETTINGS, **THRICE).as_played()
    reopened = WARRENS.scenario_type.model_validate_json(played.model_dump_json())
    assert Game(WARRENS, reopened).scenario == played
    assert not list(played.problems())
