"""Blades in the Underworld: mercenary crews, their jobs and their downtime."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit.actions import ACTIONS, POOL_CHECKS
from roundkeeper.kit.characters import CHARACTERS, is_first_move, seats_may_have_changed
from roundkeeper.kit.words import listed
from roundkeeper.kit.world import FUSES, PROMPTS

from . import (
    carrying,
    crews,
    dice,
    downtime,
    handouts,
    overview,
    players,
    pool,
    purse,
    recruiting,
    setting_up,
)
from .chronicle import CHRONICLE
from .i18n import CATALOGUE, marked, tr, trn
from .scenario import Scenario

__all__ = ["UNDERWORLD"]


def _follow_up(table: kit.Table) -> None:
    for faction in kit.factions_touched(table):
        if table.undoes:
            recruiting.require_room_after_undo(table, faction)
        if seats_may_have_changed(table):
            players.hand_members_on(table, faction)
        if is_first_move(table) and faction == table.actor.faction:
            players.share_out_dealt_members(table, faction)
        overview.refresh_overview(table, faction)
        pool.refresh_pools(table, faction)


def _epilogue(table: kit.Table) -> tuple[str, ...]:
    every = table.open(purse.Renown)
    best = max(each.fame for each in every)
    names = listed(crews.name_of(table, each.id) for each in every if each.fame == best)
    done, fallen = sum(each.jobs for each in every), sum(each.fallen for each in every)
    tally = tr(
        "{jobs_done}, and {lives_lost}.",
        jobs_done=trn("{count} job done", "{count} jobs done", done),
        lives_lost=trn("{count} life lost", "{count} lives lost", fallen),
    )
    famous = len(every) > 1 and best > 0
    return (
        (tally, tr("The biggest name in the Reaches: {crews}.", crews=names))
        if famous
        else (tally,)
    )


UNDERWORLD = kit.Ruleset(
    id="underworld",
    title="Blades in the Underworld",
    features=(
        *kit.STANDARD,
        ACTIONS,
        POOL_CHECKS,
        FUSES,
        PROMPTS,
        CHARACTERS,
        kit.Feature(__name__),
    ),
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    catalogue=CATALOGUE,
    happenings={
        "job.paid": marked("A crew finishes a job"),
        "member.died": marked("A crew’s member dies"),
        "rep.traded": marked("A crew trades in its Rep"),
    },
    odds=dice.odds,
    set_up=setting_up.set_up,
    follow_up=_follow_up,
    phase_ending=downtime.phase_ending,
    phase_opened=downtime.phase_opened,
    epilogue=_epilogue,
    handouts=handouts.HANDOUTS,
    sheets=kit.Sheets(
        noun="crew",
        every=carrying.every,
        on_paper=handouts.crew_sheet,
        packed=carrying.CarriedCrew,
        pack=carrying.pack,
        unpack=carrying.unpack,
    ),
    chronicle=CHRONICLE,
)
