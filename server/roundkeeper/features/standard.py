"""The list of features, and the scenario that has their keys."""

from typing import Generic

from roundkeeper.features.calls import CALLS
from roundkeeper.features.cast import CAST, CastKeys
from roundkeeper.features.characters import CHARACTERS
from roundkeeper.features.clocks import CLOCKS
from roundkeeper.features.clocks.keys import ClockKeys
from roundkeeper.features.control import CONTROL
from roundkeeper.features.control.run_sheet import RunSheetKeys
from roundkeeper.features.endings import ENDINGS
from roundkeeper.features.endings.ending import EndingKeys
from roundkeeper.features.factions import FACTIONS
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.fuses import FUSES
from roundkeeper.features.groups import GROUPS
from roundkeeper.features.groups.keys import GroupKeys
from roundkeeper.features.items import ITEMS
from roundkeeper.features.items.keys import ItemKeys
from roundkeeper.features.map import MAP
from roundkeeper.features.map.keys import MapKeys
from roundkeeper.features.media import MEDIA
from roundkeeper.features.media.keys import MediaKeys
from roundkeeper.features.meetings import MEETINGS, MeetingKeys
from roundkeeper.features.messages import MESSAGES, MessageKeys
from roundkeeper.features.news import NEWS
from roundkeeper.features.nods import NODS, NodKeys
from roundkeeper.features.panels import PANELS
from roundkeeper.features.phases import PHASES
from roundkeeper.features.phases.keys import PhaseKeys
from roundkeeper.features.press import PRESS, PressKeys
from roundkeeper.features.prompts import PROMPTS
from roundkeeper.features.props import PROPS
from roundkeeper.features.props.keys import PropKeys
from roundkeeper.features.puzzles import PUZZLES
from roundkeeper.features.puzzles.keys import PuzzleKeys
from roundkeeper.features.rooms import ROOMS
from roundkeeper.features.rulings import RULINGS
from roundkeeper.features.scenes import SCENES
from roundkeeper.features.scenes.keys import SceneKeys
from roundkeeper.features.seats import SEATS
from roundkeeper.features.trade import TRADE
from roundkeeper.features.votes import VOTES
from roundkeeper.features.votes.keys import VoteKeys
from roundkeeper.i18n import marked
from roundkeeper.kernel.effects import E
from roundkeeper.kernel.feature import Feature

KERNEL = Feature(
    "roundkeeper.kernel",
    happenings={
        "game.started": marked("The game starts"),
        "game.paused": marked("The game is paused"),
        "game.resumed": marked("The game goes on"),
    },
)

STANDARD = (
    KERNEL, CALLS, FACTIONS, SEATS, NODS, PHASES, NEWS, CLOCKS, RULINGS, GROUPS, MEETINGS, ITEMS,
    MESSAGES, CAST, PRESS, ROOMS, MAP, SCENES, VOTES, PUZZLES, MEDIA, PROPS, TRADE, CONTROL,
    ENDINGS,
)  # fmt: skip
"""What every game has. Their hooks run in this order, and the editor offers their effects in it."""

FEATURES = (*STANDARD, FUSES, PROMPTS, CHARACTERS, PANELS)
"""What the plain screens draw, and what a ruleset has unless it lists others."""


class Scenario(
    MediaKeys,
    RunSheetKeys, EndingKeys, PropKeys[E], PuzzleKeys[E], VoteKeys[E], SceneKeys[E], MapKeys[E],
    ClockKeys, CastKeys[E], ItemKeys[E], GroupKeys, PhaseKeys, FactionKeys, MessageKeys,
    PressKeys, MeetingKeys, NodKeys, Generic[E],
):  # fmt: skip
    """The keys of the standard features, last first. A ruleset with more subclasses it."""
