"""Players as individuals: their parts, groups and items."""

from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.groups.membership import Group, JoinGroup, Membership
from roundkeeper.features.items.holding import GiveItemEffect
from roundkeeper.features.seats.belongings import (
    PARTS_MOVED,
    is_in_the_game,
    known_as,
    player_named,
)
from roundkeeper.features.seats.places import PART_GIVEN

__all__ = [
    "PARTS_MOVED", "PART_GIVEN", "GiveItemEffect", "Group", "JoinGroup", "Membership", "PartSetup",
    "is_in_the_game", "known_as", "player_named",
]  # fmt: skip
