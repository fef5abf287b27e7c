"""All that a ruleset may import, with the submodules. docs/rulesets.md is the manual."""

from typing import Annotated

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import (
    Amount,
    Count,
    Difference,
    Flag,
    Id,
    Input,
    Json,
    Minutes,
    Name,
    Remark,
    Seconds,
    SecondsMoreOrLess,
    Slug,
    Text,
    Value,
    milliseconds,
)
from roundkeeper.features.actions.odds import exact_odds
from roundkeeper.features.characters.own_records import acting_seat
from roundkeeper.features.characters.sheets import Sheet, Sheets
from roundkeeper.features.clocks.ticking import Clock, Tick, tick
from roundkeeper.features.factions.sides import (
    Banner,
    Faction,
    acting_faction,
    crews_of,
    factions_touched,
    mover,
    require_own,
    side_named,
)
from roundkeeper.features.fuses import FuseLength, light_fuse
from roundkeeper.features.panels.palette import Palette
from roundkeeper.features.panels.pieces import (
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
from roundkeeper.features.panels.refreshing import Panels
from roundkeeper.features.phases.rounds import (
    FINALE,
    SCHEDULE,
    Phase,
    Schedule,
    phase_name,
    present_phase,
    present_round,
    require_phase,
    turn_phase,
)
from roundkeeper.features.prompts import prompt
from roundkeeper.features.rulings import Primer, Topic
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import FEATURES, STANDARD, Scenario
from roundkeeper.features.trade.market import Market
from roundkeeper.kernel.audience import (
    EVERY_FACTION,
    EVERYONE,
    GMS,
    SEALED,
    Audience,
    for_factions,
    for_seat,
    joined,
    member_keys,
)
from roundkeeper.kernel.commands import GM, PLAYER_OR_GM, Command, Prospect, require_as_seen
from roundkeeper.kernel.effects import Effect
from roundkeeper.kernel.feature import (
    AFTER_COMMAND,
    SET_UP,
    Feature,
    Hook,
    Order,
    by_name,
    defined_by,
    merged,
)
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.records import TALLY, Countdown, Notice, Record, Refillable, Request, Tally
from roundkeeper.kernel.serials import next_number
from roundkeeper.kernel.state import State
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import sees
from roundkeeper.kit import (
    actions,
    bots,
    cast,
    characters,
    effects,
    paper,
    scenarios,
    story,
    words,
    world,
)
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.reports.chronicle import Beat, Chronicle, Level
from roundkeeper.reports.episode import Episode
from roundkeeper.reports.handouts import Boxes, Handouts, grid, section
from roundkeeper.reports.past import Past

__all__ = [
    "AFTER_COMMAND", "COMMANDS", "DEADLINES", "EVERYONE", "EVERY_FACTION", "FEATURES", "FINALE",
    "GM", "GMS", "HAPPENINGS", "PLAY", "PLAYER_OR_GM", "RECORDS", "SCHEDULE", "SEALED", "SET_UP",
    "STANDARD", "TALLY", "Amount", "Audience", "Banner", "Beat", "Boxes", "Chronicle", "Clock",
    "Command", "Count", "Countdown", "Die", "Difference", "Effect", "Episode", "Faction", "Feature",
    "Figure", "Flag", "FuseLength", "Handouts", "Hook", "Id", "Input", "Json", "Level", "Market",
    "Minutes", "Name", "Notice", "Order", "Palette", "Panel", "Panels", "Past", "Phase", "Play",
    "PlayingCard", "Primer", "Prospect", "Record", "Refillable", "Refusal", "Remark", "Request",
    "Ruleset", "Scenario", "Schedule", "Seat", "Seconds", "SecondsMoreOrLess", "Sheet", "Sheets",
    "Slug", "State", "Supply", "Table", "Tally", "Text", "Tick", "Topic", "Value", "acting_faction",
    "acting_seat", "actions", "ask_choice", "ask_dice", "ask_faction", "ask_number", "ask_text",
    "ask_yes_no", "bots", "cast", "characters", "crews_of", "effects", "exact_odds",
    "factions_touched", "for_factions", "for_seat", "grid", "joined", "light_fuse", "limits",
    "member_keys", "milliseconds", "move", "mover", "next_number", "paper", "phase_name",
    "present_phase", "present_round", "prompt", "require_as_seen", "require_own", "require_phase",
    "scenarios", "section", "sees", "side_named", "story", "tick", "turn_phase", "words", "world",
]  # fmt: skip

Supply = Annotated[Tally, Field(ge=0)]
"""A tally that cannot go below 0, so undoing a gain that has been spent undoes the spending."""

RECORDS = tuple(by_name(defined_by(FEATURES, Record), "kind").values())
"""The records of `FEATURES`."""
COMMANDS = tuple(by_name(defined_by(FEATURES, Command), "type").values())
"""The commands of `FEATURES`."""
DEADLINES = merged(feature.deadlines for feature in FEATURES)
"""The deadlines of `FEATURES`."""
HAPPENINGS = merged(feature.happenings for feature in FEATURES)
"""The happenings of `FEATURES`."""
