"""All that a ruleset in a package of its own needs. docs/rulesets.md is the manual."""

from typing import Annotated

from pydantic import Field

from roundkeeper.engine import common, scenario
from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.audience import factions as for_factions
from roundkeeper.engine.audience import seat as for_seat
from roundkeeper.engine.chronicle import Beat, Chronicle, Level
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command, commands_in
from roundkeeper.engine.common import DEADLINES, HAPPENINGS
from roundkeeper.engine.handouts import Boxes, Handouts, grid, section
from roundkeeper.engine.parts import fuses, palettes, panels, prompts, sheets
from roundkeeper.engine.parts.characters import acting_seat
from roundkeeper.engine.parts.clocks import Clock, tick
from roundkeeper.engine.parts.factions import Faction, acting_faction
from roundkeeper.engine.parts.fuses import FuseLength, light_fuse
from roundkeeper.engine.parts.market import Market
from roundkeeper.engine.parts.news import Primer, Topic
from roundkeeper.engine.parts.palettes import Palette
from roundkeeper.engine.parts.panels import (
    Die,
    Figure,
    Panel,
    PlayingCard,
    ask_choice,
    ask_dice,
    ask_faction,
    ask_number,
    ask_text,
    ask_yes_no,
    move,
)
from roundkeeper.engine.parts.phases import Phase, present_phase, require_phase
from roundkeeper.engine.parts.prompts import prompt
from roundkeeper.engine.parts.rolls import exact_odds
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.parts.sheets import Sheet, Sheets
from roundkeeper.engine.past import Past
from roundkeeper.engine.records import Countdown, Record, Refillable, Tally, records_in
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.results import Result
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.state import State
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Count, Difference, Id, Input, Name, Text

__all__ = [  # noqa: RUF022 - in the manual's order
    # The ruleset
    "Ruleset", "Scenario", "RECORDS", "COMMANDS", "DEADLINES", "HAPPENINGS",
    # Records
    "Record", "Countdown", "Refillable", "Tally", "Supply",
    "EVERYONE", "GMS", "for_factions", "for_seat",
    # Commands
    "Command", "GM", "PLAYER_OR_GM", "Table", "State", "Refusal",
    "Input", "Id", "Name", "Text", "Count", "Difference",
    # What every game has
    "Faction", "acting_faction", "Seat", "acting_seat", "Phase", "present_phase", "require_phase",
    "Clock", "tick", "FuseLength", "light_fuse", "prompt", "exact_odds", "Market",
    # Screens
    "Panel", "Figure", "Die", "PlayingCard", "Palette", "Primer", "Topic",
    "move", "ask_text", "ask_number", "ask_choice", "ask_yes_no", "ask_faction", "ask_dice",
    # Paper and the debrief
    "Handouts", "section", "grid", "Boxes", "Sheets", "Sheet",
    "Chronicle", "Past", "Beat", "Level",
]  # fmt: skip

_PARTS = (fuses, prompts, sheets, panels, palettes)

RECORDS: tuple[type[Record], ...] = common.RECORDS + records_in(*_PARTS)
"""The engine's, to which a ruleset adds its own."""

COMMANDS: tuple[type[Command], ...] = common.COMMANDS + commands_in(*_PARTS)
"""The engine's, to which a ruleset adds its own."""

Supply = Annotated[Tally, Field(ge=0)]
"""A tally that cannot go below 0, so undoing a gain that has been spent undoes the spending."""


class Scenario(scenario.Scenario[Result]):
    """The settings that every scenario has. A ruleset with more of them subclasses it."""
