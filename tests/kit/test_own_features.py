"""A feature in someone else's package brings all that it defines, and others can hook into it."""

import pytest

from roundkeeper import kit
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import check_random_games
from tests.kit.small import ruleset_with, started
from tests.kit.tides import TIDES
from tests.kit.tides.turning import TIDE_TURNED, Tide

SCENES = [{"id": "wave", "name": "A wave", "results": [{"type": "surge"}]}]
WITH_TIDES = ruleset_with(features=(*kit.FEATURES, TIDES))


def is_high(game):
    return game.state.get(Tide, "tide").high


def test_it_brings_its_records_commands_effects_deadlines_and_happenings():
    assert list(mistakes(WITH_TIDES)) == []
    game = started(WITH_TIDES, scenes=SCENES)
    game.wait(minutes=5)
    assert (is_high(game), [each.name for each in game.last.happenings]) == (True, ["tide.turned"])
    game.send("gm", "tide.turn")
    assert not is_high(game)
    game.send("gm", "scene.play", scene="wave")
    assert is_high(game)


def test_a_ruleset_that_does_not_list_it_has_none_of_that():
    assert started(ruleset_with()).refused("gm", "tide.turn").code == "malformed"
    with pytest.raises(ValueError, match="surge"):
        started(ruleset_with(), scenes=SCENES)


def test_hooks_run_by_order_and_then_as_listed_with_the_ruleset_last():
    def says(word):
        return lambda table, *_: table.say(kit.GMS, word) if table.touched(Tide) else None

    hooks = [
        kit.AFTER_COMMAND(says("last"), kit.Order.LAST),
        kit.AFTER_COMMAND(says("derived"), kit.Order.DERIVED),
        kit.AFTER_COMMAND(says("feature")),
        TIDE_TURNED(says("turned")),
    ]
    features = (*WITH_TIDES.features, kit.Feature(__name__, hooks=hooks))
    entry = started(ruleset_with(features=features, follow_up=says("own"))).send("gm", "tide.turn")
    said = [line.text for line in entry.lines[1:]]
    assert said == ["turned", "feature", "own", "derived", "last"]


def test_a_countdown_of_its_own_needs_a_deadline():
    forgetful = ruleset_with(features=(*kit.FEATURES, kit.Feature(TIDES.package)))
    assert "add “tide” to “deadlines”" in next(mistakes(forgetful))


def test_the_properties_hold_in_random_games():
    games = check_random_games(lambda seed: started(WITH_TIDES, seed, scenes=SCENES), moves=90)
    assert "tide.turn" in {entry.type for played in games for entry in played.entries}
