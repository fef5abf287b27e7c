"""For a ruleset's tests: a game in memory."""

from roundkeeper.kit.testing.game import InMemoryGame, scenario_of

__all__ = ["InMemoryGame", "scenario_of"]
