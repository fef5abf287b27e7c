"""Plays a rehearsal in a child process."""

import time

from gevent import monkey

from roundkeeper.games.redacting import redact_stderr
from roundkeeper.starting import loading
from roundkeeper.subprocesses import emit

REPORT_SECONDS = 1


def rehearse(plan: str, address: str) -> None:
    """`plan` is a RehearsalPlan as JSON, so that nothing is imported before gevent is patched."""
    monkey.patch_all()  # Without it, each phone would take several threads.
    redact_stderr()  # The plan holds cards' codes.
    with loading():
        from roundkeeper.simulation.bots import RehearsalBots
        from roundkeeper.simulation.rehearsal_plan import RehearsalPlan

    bots = RehearsalBots(RehearsalPlan.model_validate_json(plan), address)
    bots.begin()
    while not bots.is_over:
        emit({"status": "playing", "figures": bots.report()})
        time.sleep(REPORT_SECONDS)
    emit({"status": "stopped"})
