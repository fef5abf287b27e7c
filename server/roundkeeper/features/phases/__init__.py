"""Seasons, rounds and timed phases."""

from roundkeeper.i18n import marked
from roundkeeper.kernel.deadlines import OVERDUE
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.play import GAME_STARTED
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

from .rounds import Phase, open_first_phase, overdue_phase, phase_runs_out, plan_schedule

PHASES = Feature(
    __name__,
    deadlines={Phase.kind: phase_runs_out},
    happenings={"phase.opened": marked("A phase opens")},
    hooks=[
        SET_UP(plan_schedule),
        GAME_STARTED(open_first_phase),
        OVERDUE(overdue_phase),
        CHRONICLES(Chronicle(replayed=(Phase,))),
    ],
)
