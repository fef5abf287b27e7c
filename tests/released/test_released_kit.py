"""Rulesets that were written for an earlier kit run unchanged. Never edit those in kit-1/."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from roundkeeper import kit
from roundkeeper.features.panels.refreshing import draw_all
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import InMemoryGame, RandomPlayer, check_random_games, scenario_of
from roundkeeper_pearls import PEARLS
from tests.rulesets.recipes import TOML

KIT_1 = Path(__file__).parent / "kit-1"


@pytest.fixture(scope="module")
def released():
    """By id. The released Pearl Divers has the same name as today's, which makes way for it."""

    def unload():
        names = [n for n in sys.modules if n.partition(".")[0] in ("roundkeeper_pearls", "heist")]
        return {name: sys.modules.pop(name) for name in names}

    todays = unload()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(KIT_1)
        patch.syspath_prepend(KIT_1 / "pearls")
        pearls, heist = import_module("roundkeeper_pearls").PEARLS, import_module("heist").RULESET
    assert Path(pearls.bundled).is_relative_to(KIT_1)
    yield {"pearls": pearls, "heist": heist}
    unload()
    sys.modules.update(todays)


@pytest.mark.parametrize(
    ("name", "toml", "commands"),
    [
        ("pearls", None, {"boat.dive", "boat.land", "chest.give", "tale.tell", "chest.reward"}),
        ("heist", TOML, {"hand.draw", "job.plan", "job.judge", "getaway.finish", "offer.make"}),
    ],
    ids=["pearls", "heist"],
)
def test_it_loads_and_plays(released, name, toml, commands):
    ruleset = released[name]
    assert list(mistakes(ruleset)) == []
    scenario = scenario_of(ruleset, toml)
    for seed in range(20):
        (played,) = check_random_games(lambda s: InMemoryGame(ruleset, scenario, s), seeds=[seed])
        if not (commands := commands - {entry.type for entry in played.entries}):
            break
    assert not commands


def panels_of(game):
    return {panel.id: panel for panel in game.state.open(kit.Panel)}


def test_a_game_begun_with_the_released_pearls_plays_on_with_no_stale_panel(released):
    old = InMemoryGame(released["pearls"])
    old.send("gm", "game.start")
    old.send("terns", "boat.dive", divers=2, faces=[8, 9])
    old.send("gm", "phase.next")
    told = old.send("eels", "tale.tell", text="A whale!")

    game = old.twin(PEARLS)
    game.send("gm", "entry.undo", entry=told.id)
    assert panels_of(game) == {panel.id: panel for panel in draw_all(game.table())}
    assert panels_of(old).keys() - panels_of(game).keys() == {"judge-eels", "told-eels"}
    game.send("gm", "phase.next")
    game.send("terns", "boat.land")
    assert game.record("chest", "terns")["pearls"] == 2


@pytest.mark.parametrize("moves", [0, 40, 150])
def test_so_does_a_random_one(released, moves):
    old = InMemoryGame(released["pearls"], seed=moves)
    list(RandomPlayer(old, moves).play(moves))
    (played,) = check_random_games(lambda seed: old.twin(PEARLS), seeds=[moves], moves=60)
    assert played.entries
