"""`python -m tests.drills.launcher DIALS ARGUMENTS` is `roundkeeper ARGUMENTS` with wrong clocks,
and frequent snapshots.

Only this process and its forks are misled. The machine's clock is never touched.
"""

import math
import os
import sys
import time
from pathlib import Path

from roundkeeper.starting import loading
from tests.drills.dials import IMPATIENT, OWN_CLOCK, REDIS_CLOCK, open_dials


def offset_own_clock(dials):
    true_time = time.time_ns
    time.time_ns = lambda: true_time() + dials[OWN_CLOCK] * 10**6
    time.time = lambda: time.time_ns() / 10**9


def offset_redis_clock(dials):
    """As Redis tells it. Its keys still expire by the true one."""
    from redis import Redis

    def told(answer, **_):
        return divmod(int(answer[0]) * 10**6 + int(answer[1]) + dials[REDIS_CLOCK] * 1000, 10**6)

    def make(client, *given, make=Redis.__init__, **named):
        make(client, *given, **named)
        client.set_response_callback("TIME", told)

    Redis.__init__ = make


def hurry_the_caches(dials):
    """So that a short game has snapshots, and can go dormant."""
    from roundkeeper.games import registry
    from roundkeeper.hub.background import snapshotter

    def release_idle(games, release=registry.GameRegistry.release_idle):
        registry.IDLE_SECONDS = registry.ABANDONED_SECONDS = (
            -math.inf if dials[IMPATIENT] else math.inf
        )
        release(games)

    snapshotter.ENTRIES, snapshotter.SHARE = 10, 0.1
    registry.GameRegistry.release_idle = release_idle


if __name__ == "__main__":
    dials = open_dials(Path(sys.argv.pop(1)))
    with loading():
        if sys.argv[1] == "serve":
            from gevent import monkey

            monkey.patch_all()  # As the hub would, before anything below is imported.
        offset_own_clock(dials)
        offset_redis_clock(dials)
        hurry_the_caches(dials)
        if os.environ.get("WITH_BUGS"):
            from tests.drills import bugs

            bugs.put_in(dials)
        from roundkeeper.cli import main
    main(prog_name="roundkeeper")
