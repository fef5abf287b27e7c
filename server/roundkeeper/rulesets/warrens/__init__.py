"""Warrens: the factions of a buried community, between the Blight and an occupying army."""

from importlib.resources import files

from roundkeeper.engine import common
from roundkeeper.engine.commands import commands_in
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.phases import Phase, Schedule
from roundkeeper.engine.records import records_in
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import counted
from roundkeeper.rulesets.warrens import (
    actions,
    backing_out,
    contempt,
    dice,
    dilemmas,
    fallout,
    flashbacks,
    harm,
    pool,
    project_timers,
    projects,
    proposals,
    rounds,
    setting_up,
    settling,
    sites,
    stocks,
    threats,
    trade,
    wording,
    works,
)
from roundkeeper.rulesets.warrens.chronicle import CHRONICLE
from roundkeeper.rulesets.warrens.handouts import HANDOUTS
from roundkeeper.rulesets.warrens.scenario import Scenario
from roundkeeper.rulesets.warrens.simulated import PLAYERS

__all__ = ["WARRENS"]

_RULES = (
    actions,
    proposals,
    pool,
    settling,
    backing_out,
    flashbacks,
    projects,
    project_timers,
    works,
    stocks,
    contempt,
    dilemmas,
    sites,
    harm,
    threats,
    rounds,
)


def _follow_up(table: Table) -> None:
    if table.touched(Clock, sites.Site):
        settling.refresh_suggestions(table)
    elif table.touched(*(own := (actions.Action, stocks.Stock, projects.Project))):
        stirred = {each.faction for each in table.drafts.values() if isinstance(each, own)}
        settling.refresh_suggestions(table, stirred)
    if table.touched(Clock, harm.Scar, harm.Community, Phase, Schedule):
        threats.refresh_crises(table)
    if table.touched(Phase, Schedule):
        threats.refresh_drifts(table)


def _epilogue(table: Table) -> tuple[str, ...]:
    scars = len(table.open(harm.Scar))
    borne = counted(scars, "Scar") if scars else "no Scars"
    return (f"The community bears {borne}.", contempt.most_resented(table))


WARRENS = Ruleset(
    id="warrens",
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    records=common.RECORDS + records_in(*_RULES),
    commands=common.COMMANDS + commands_in(*_RULES),
    happenings={
        **common.HAPPENINGS,
        "scar.taken": "The community takes a Scar",
        "project.finished": "A public project is finished",
    },
    odds=dice.odds,
    set_up=setting_up.set_up,
    befall=lambda table, results, cause, faction: fallout.befall(
        table, results, fallout.Cause(cause, faction, veiled=faction is not None)
    ),
    describe=wording.describe,
    treasury=trade.Stores(),
    put_to_the_vote={dilemmas.Dilemma.kind: dilemmas.decide},
    follow_up=_follow_up,
    deadlines={
        **common.DEADLINES,
        actions.Action.kind: settling.settle,
        projects.Project.kind: project_timers.project_runs_out,
        threats.Drift.kind: threats.drift_comes_due,
    },
    clock_moved=threats.fire_triggers,
    phase_waits_for=rounds.phase_waits_for,
    phase_ending=rounds.phase_ending,
    phase_opened=rounds.phase_opened,
    epilogue=_epilogue,
    players=PLAYERS,
    handouts=HANDOUTS,
    chronicle=CHRONICLE,
)
