"""Remuneration Forestalled: indebted spacers, their Calm, and what is under the cup."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit.actions import ACTIONS, POOL_CHECKS
from roundkeeper.kit.characters import CHARACTERS, TAGS
from roundkeeper.kit.world import FUSES, PROMPTS

from . import badges, carrying, dice, handouts, house
from .chronicle import CHRONICLE
from .follow_up import after_command
from .i18n import CATALOGUE, marked
from .scenario import Scenario

__all__ = ["REMUNERATION"]


REMUNERATION = kit.Ruleset(
    id="remuneration",
    title="Remuneration Forestalled",
    features=(
        *kit.STANDARD,
        ACTIONS,
        POOL_CHECKS,
        FUSES,
        PROMPTS,
        CHARACTERS,
        TAGS,
        kit.Feature(__name__),
    ),
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    catalogue=CATALOGUE,
    happenings={
        "panic.called": marked("The Guide calls for Panic"),
        "panic.struck": marked("A character panics"),
        "character.fell": marked("A character falls, and the dice are sealed"),
        "vitals.checked": marked("Vital signs are checked"),
        "debt.insolvent": marked("A character becomes Insolvent"),
        "contract.closed": marked("A contract closes"),
    },
    odds=dice.odds,
    set_up=house.set_up,
    follow_up=after_command,
    epilogue=badges.final_account,
    handouts=handouts.HANDOUTS,
    sheets=kit.Sheets(
        noun="character",
        every=carrying.every,
        on_paper=handouts.personnel_file,
        packed=carrying.CarriedCharacter,
        pack=carrying.pack,
        unpack=carrying.unpack,
        typewritten=True,
        on_tag=marked("If found motionless, scan to check for vital signs."),
    ),
    chronicle=CHRONICLE,
)
