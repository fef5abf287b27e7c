"""Remuneration Forestalled: indebted spacers, their Calm, and what is under the cup."""

from importlib.resources import files

from roundkeeper.engine import common
from roundkeeper.engine.commands import commands_in
from roundkeeper.engine.parts import backing_out, fuses, pool_checks, prompts, sheets, tags
from roundkeeper.engine.records import records_in
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.rulesets.remuneration import (
    actions,
    badges,
    calm,
    carrying,
    characters,
    commissary,
    contracts,
    death,
    debt,
    dice,
    fallout,
    handouts,
    hindrances,
    house,
    making,
    manifest,
    panic,
    settling,
    upkeep,
)
from roundkeeper.rulesets.remuneration.chronicle import CHRONICLE
from roundkeeper.rulesets.remuneration.scenario import Scenario

__all__ = ["REMUNERATION"]

_RULES = (
    *(fuses, prompts, sheets, tags, house, characters, badges, making, actions, settling),
    *(calm, panic, hindrances, death, manifest, debt, commissary, contracts),
)

REMUNERATION = Ruleset(
    id="remuneration",
    title="Remuneration Forestalled",
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    records=common.RECORDS + records_in(*_RULES),
    commands=(
        *common.COMMANDS,
        *commands_in(*_RULES, pool_checks),
        backing_out.Decline,
        backing_out.Share,
    ),
    happenings={
        **common.HAPPENINGS,
        "panic.called": "The Guide calls for Panic",
        "panic.struck": "A character panics",
        "character.fell": "A character falls, and the dice are sealed",
        "vitals.checked": "Vital signs are checked",
        "debt.insolvent": "A character becomes Insolvent",
        "contract.closed": "A contract closes",
    },
    odds=dice.odds,
    set_up=house.set_up,
    befall=fallout.befall,
    describe=fallout.describe,
    follow_up=upkeep.follow_up,
    epilogue=badges.final_account,
    handouts=handouts.HANDOUTS,
    sheets=sheets.Sheets(
        noun="character",
        every=carrying.every,
        on_paper=handouts.personnel_file,
        packed=carrying.CarriedCharacter,
        pack=carrying.pack,
        unpack=carrying.unpack,
        typewritten=True,
        on_tag="If found motionless, scan to check for vital signs.",
    ),
    chronicle=CHRONICLE,
)
