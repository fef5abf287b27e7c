"""The child process that plays one rehearsal."""

import time

from gevent import monkey

from roundkeeper.starting import loading

REPORT_SECONDS = 1


def main() -> None:
    monkey.patch_all()  # Or each phone would take several threads.

    with loading():
        from roundkeeper.rulesets import installed
        from roundkeeper.simulation.casting import Cast
        from roundkeeper.simulation.child import take_order, tell
        from roundkeeper.simulation.troupe import Troupe

    order = take_order()
    cast = Cast.model_validate(order["cast"])
    troupe = Troupe(installed()[cast.scenario["ruleset"]], cast, order["address"])
    troupe.begin()
    while not troupe.is_over:
        tell({"status": "playing", "figures": troupe.report()})
        time.sleep(REPORT_SECONDS)
    tell({"status": "stopped"})
