"""For a ruleset's tests: a game in memory, a random player, and checks over random games."""

from .game import InMemoryGame, scenario_of
from .player import RandomPlayer
from .properties import CheckedGame, PropertyError, check_random_games
from .secrecy import Attempt

__all__ = [
    "Attempt", "CheckedGame", "InMemoryGame", "PropertyError", "RandomPlayer",
    "check_random_games", "scenario_of",
]  # fmt: skip
