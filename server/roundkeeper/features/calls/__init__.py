"""Calls for a GM, safety calls, and the notice that stops the game."""

from roundkeeper.i18n import marked
from roundkeeper.kernel.feature import AFTER_COMMAND, Feature, Order

from .safety import require_no_play_under_a_halt

CALLS = Feature(
    __name__,
    happenings={"game.halted": marked("A GM stops the game with a notice")},
    hooks=[AFTER_COMMAND(require_no_play_under_a_halt, Order.LAST)],
)
