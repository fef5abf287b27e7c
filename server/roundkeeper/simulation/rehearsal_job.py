"""The child process that plays one rehearsal."""

import time

from gevent import monkey

from roundkeeper.starting import loading

REPORT_SECONDS = 1


def main() -> None:
    monkey.patch_all()  # Or each phone would take several threads.

    with loading():
        from roundkeeper.rulesets import installed
        from roundkeeper.simulation.bots import RehearsalBots
        from roundkeeper.simulation.child import take_order, tell
        from roundkeeper.simulation.rehearsal_plan import RehearsalPlan

    order = take_order()
    plan = RehearsalPlan.model_validate(order["plan"])
    bots = RehearsalBots(installed()[plan.scenario["ruleset"]], plan, order["address"])
    bots.begin()
    while not bots.is_over:
        tell({"status": "playing", "figures": bots.report()})
        time.sleep(REPORT_SECONDS)
    tell({"status": "stopped"})
