"""The flow of an action: proposed, staked, rolled and settled."""

from roundkeeper.features.actions import ACTIONS
from roundkeeper.features.actions.flow import (
    ActionCommand,
    Decline,
    RealDice,
    RollDice,
    SetStakes,
    Settle,
    Share,
    Withdraw,
)
from roundkeeper.features.actions.odds import as_text, require_no_threshold
from roundkeeper.features.actions.stages import (
    Action,
    Origin,
    Stage,
    new_action,
    own_action,
    record_roll,
    require_first_ruling,
)
from roundkeeper.features.pool_checks import HOUSE, POOL_CHECKS, Switches, must_wait

__all__ = [
    "ACTIONS", "HOUSE", "POOL_CHECKS", "Action", "ActionCommand", "Decline", "Origin", "RealDice",
    "RollDice", "SetStakes", "Settle", "Share", "Stage", "Switches", "Withdraw", "as_text",
    "must_wait", "new_action", "own_action", "record_roll", "require_first_ruling",
    "require_no_threshold",
]  # fmt: skip
