"""Venators: bounty hunters, their tests, their Edge and the order of their fights."""

from importlib.resources import files

from roundkeeper.engine import common
from roundkeeper.engine.commands import commands_in
from roundkeeper.engine.parts import backing_out, fuses, sheets
from roundkeeper.engine.records import records_in
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.rulesets.venators import (
    actions,
    advancing,
    asking,
    carrying,
    edge,
    fight_rolls,
    fights,
    handouts,
    hunters,
    initiative,
    making,
    npcs,
    odds,
    rolling,
    setting_up,
    settling,
    upkeep,
)
from roundkeeper.rulesets.venators.chronicle import CHRONICLE
from roundkeeper.rulesets.venators.scenario import Scenario

__all__ = ["VENATORS"]

_RULES = (
    *(fuses, sheets, setting_up, hunters, making, advancing, edge, npcs),
    *(actions, asking, rolling, settling, initiative, fights, fight_rolls),
)

VENATORS = Ruleset(
    id="venators",
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    records=common.RECORDS + records_in(*_RULES),
    commands=(*common.COMMANDS, *commands_in(*_RULES), backing_out.Decline, backing_out.Share),
    happenings={
        **common.HAPPENINGS,
        "fight.started": "A fight starts",
        "fight.round": "A round of a fight begins",
        "fight.ended": "A fight ends",
        "test.botched": "A test that the room can see ends in a critical glitch",
    },
    deadlines={**common.DEADLINES, actions.Action.kind: settling.settle_by_itself},
    odds=odds.plain_odds,
    set_up=setting_up.set_up,
    follow_up=upkeep.follow_up,
    handouts=handouts.HANDOUTS,
    sheets=sheets.Sheets(
        noun="hunter",
        every=carrying.every,
        on_paper=handouts.hunter_sheet,
        packed=carrying.CarriedHunter,
        pack=carrying.pack,
        unpack=carrying.unpack,
    ),
    chronicle=CHRONICLE,
)
