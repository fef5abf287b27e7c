"""A scenario for any small ruleset: the Owls and the Voles, with two players each."""

from pathlib import Path

from roundkeeper import kit
from roundkeeper.kit.testing import InMemoryGame, scenario_of
from tests.support.packages import SCENARIO

TOML = SCENARIO.format(id="small")


def ruleset_with(**fields):
    return kit.Ruleset(id="small", bundled=Path(), **fields)


def started(ruleset, seed=0, **settings):
    game = InMemoryGame(ruleset, scenario_of(ruleset, TOML, **settings), seed)
    game.send("gm", "game.start")
    return game
