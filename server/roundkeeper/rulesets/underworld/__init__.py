"""Blades in the Underworld: mercenary crews, their jobs and their downtime."""

from importlib.resources import files

from roundkeeper.engine import common
from roundkeeper.engine.commands import commands_in
from roundkeeper.engine.parts import backing_out, fuses, pool_checks, prompts, sheets
from roundkeeper.engine.parts.arrivals import is_first_move
from roundkeeper.engine.parts.characters import seats_may_have_changed
from roundkeeper.engine.records import records_in
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import counted, listed
from roundkeeper.rulesets.underworld import (
    actions,
    activities,
    building,
    carrying,
    complications,
    crews,
    dice,
    downtime,
    entanglements,
    fallout,
    gear,
    handouts,
    jobs,
    lore,
    members,
    overview,
    plans,
    players,
    pool,
    projects,
    proposals,
    purse,
    recruiting,
    rivals,
    rolling,
    setting_up,
    settling,
    upgrades,
)
from roundkeeper.rulesets.underworld.chronicle import CHRONICLE
from roundkeeper.rulesets.underworld.scenario import Scenario

__all__ = ["UNDERWORLD"]

_RULES = (
    *(fuses, prompts, sheets, lore, building, crews, overview, members, recruiting, gear, purse),
    *(actions, proposals, rolling, settling, complications, backing_out, jobs, plans),
    *(downtime, activities, projects, upgrades, entanglements, rivals),
)


def _follow_up(table: Table) -> None:
    for faction in table.factions_touched():
        if table.undoes:
            recruiting.require_room_after_undo(table, faction)
        if seats_may_have_changed(table):
            players.hand_members_on(table, faction)
        if is_first_move(table) and faction == table.actor.faction:
            players.share_out_dealt_members(table, faction)
        overview.refresh_overview(table, faction)
        pool.refresh_pools(table, faction)


def _epilogue(table: Table) -> tuple[str, ...]:
    def fame(each: purse.Renown) -> tuple[int, int]:
        return each.traded, each.rep

    every = table.open(purse.Renown)
    best = max(map(fame, every))
    names = listed(crews.name_of(table, each.id) for each in every if fame(each) == best)
    done, fallen = sum(each.jobs for each in every), sum(each.fallen for each in every)
    tally = f"{counted(done, 'job')} done, and {counted(fallen, 'life', 'lives')} lost."
    famous = len(every) > 1 and any(best)
    return (tally, f"The biggest name in the Reaches: {names}.") if famous else (tally,)


UNDERWORLD = Ruleset(
    id="underworld",
    title="Blades in the Underworld",
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    records=common.RECORDS + records_in(*_RULES),
    commands=common.COMMANDS + commands_in(*_RULES, pool_checks),
    happenings={
        **common.HAPPENINGS,
        "job.paid": "A crew finishes a job",
        "member.died": "A crew’s member dies",
        "rep.traded": "A crew trades in its Rep",
    },
    odds=dice.odds,
    set_up=setting_up.set_up,
    befall=fallout.befall,
    describe=fallout.describe,
    follow_up=_follow_up,
    phase_ending=downtime.phase_ending,
    phase_opened=downtime.phase_opened,
    epilogue=_epilogue,
    handouts=handouts.HANDOUTS,
    sheets=sheets.Sheets(
        noun="crew",
        every=carrying.every,
        on_paper=handouts.crew_sheet,
        packed=carrying.CarriedCrew,
        pack=carrying.pack,
        unpack=carrying.unpack,
    ),
    chronicle=CHRONICLE,
)
