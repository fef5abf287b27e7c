"""Venators: bounty hunters, their tests, their Edge and the order of their fights."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit.actions import ACTIONS
from roundkeeper.kit.characters import CHARACTERS
from roundkeeper.kit.world import FUSES

from . import actions, carrying, handouts, odds, setting_up, settling
from .chronicle import CHRONICLE
from .follow_up import after_command
from .i18n import CATALOGUE, marked
from .scenario import Scenario

__all__ = ["VENATORS"]


VENATORS = kit.Ruleset(
    id="venators",
    features=(*kit.STANDARD, ACTIONS, FUSES, CHARACTERS, kit.Feature(__name__)),
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    catalogue=CATALOGUE,
    happenings={
        "fight.started": marked("A fight starts"),
        "fight.round": marked("A round of a fight begins"),
        "fight.ended": marked("A fight ends"),
        "test.botched": marked("A test that the room can see ends in a critical glitch"),
    },
    deadlines={actions.Action.kind: settling.settle},
    odds=odds.plain_odds,
    set_up=setting_up.set_up,
    follow_up=after_command,
    handouts=handouts.HANDOUTS,
    sheets=kit.Sheets(
        noun="hunter",
        every=carrying.every,
        on_paper=handouts.hunter_sheet,
        packed=carrying.CarriedHunter,
        pack=carrying.pack,
        unpack=carrying.unpack,
    ),
    chronicle=CHRONICLE,
)
