"""Warrens: the factions of a buried community, between the Blight and an occupying army."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit.actions import ACTIONS

from . import (
    actions,
    carrying,
    contempt,
    dice,
    dilemmas,
    harm,
    project_timers,
    projects,
    rounds,
    setting_up,
    settling,
    sites,
    stocks,
    threats,
    trade,
)
from .chronicle import CHRONICLE
from .handouts import HANDOUTS
from .i18n import CATALOGUE, marked, tr, trn
from .scenario import Scenario
from .simulated import PLAYERS

__all__ = ["WARRENS"]


def _follow_up(table: kit.Table) -> None:
    if table.touched(kit.Clock, sites.Site):
        settling.refresh_suggestions(table)
    elif table.touched(*(own := (actions.Action, stocks.Stock, projects.Project))):
        stirred = {each.faction for each in table.drafts.values() if isinstance(each, own)}
        settling.refresh_suggestions(table, stirred)
    if table.touched(kit.Clock, harm.Scar, harm.Community, kit.Phase, kit.Schedule):
        threats.refresh_crises(table)
    if table.touched(kit.Phase, kit.Schedule):
        threats.refresh_drifts(table)


def _epilogue(table: kit.Table) -> tuple[str, ...]:
    scars = len(table.open(harm.Scar))
    borne = trn("The community bears {count} Scar.", "The community bears {count} Scars.", scars)
    return (borne if scars else tr("The community bears no Scars."), contempt.most_resented(table))


WARRENS = kit.Ruleset(
    id="warrens",
    features=(*kit.STANDARD, ACTIONS, kit.Feature(__name__)),
    scenario=Scenario,
    bundled=files(__name__) / "scenarios",
    catalogue=CATALOGUE,
    happenings={
        "scar.taken": marked("The community takes a Scar"),
        "project.finished": marked("A public project is finished"),
    },
    odds=dice.odds,
    set_up=setting_up.set_up,
    treasury=trade.Stores(),
    put_to_the_vote={dilemmas.Dilemma.kind: dilemmas.decide},
    follow_up=_follow_up,
    deadlines={
        actions.Action.kind: settling.settle,
        projects.Project.kind: project_timers.finish_project,
        threats.Drift.kind: threats.drift_comes_due,
    },
    clock_moved=threats.fire_triggers,
    phase_waits_for=rounds.phase_waits_for,
    phase_ending=rounds.phase_ending,
    phase_opened=rounds.phase_opened,
    epilogue=_epilogue,
    next_episode=carrying.carry,
    players=PLAYERS,
    handouts=HANDOUTS,
    chronicle=CHRONICLE,
)
