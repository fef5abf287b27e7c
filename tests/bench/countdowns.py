"""How late countdowns end. Fails if one is early, or if p99 is over the limit."""

import argparse
import math
import os
import platform
import random
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.support.servers import HubProcess, RedisServer, WorkerProcess
from tests.support.small_game import begin
from tests.support.wire import wire_to

LIMIT_MS = 150
LEAD_SECONDS = 1
CROWDS = (50, 20, 8, 8, 4)
"""Countdowns that end in the same millisecond. The rest end at random moments."""


def lengths(count, seconds):
    chance = random.Random(0)
    sizes = [*CROWDS, *[1] * (count - sum(CROWDS))]
    moments = [round(LEAD_SECONDS + chance.uniform(0, seconds), 3) for _ in sizes]
    return [moment for moment, size in zip(moments, sizes, strict=True) for _ in range(size)]


def measure(hub, wanted):
    """Each countdown's lateness in ms: as its end was committed, and as a socket saw it."""
    game = begin(hub)
    with wire_to(game, "gm") as console:
        console.send("game.pause")
        for seconds in wanted:
            assert console.send("project.start", name="Wall", faction="moles", seconds=seconds)[
                "ok"
            ]
        with wire_to(game, "Ada") as phone:
            paused_at = phone.heard("view")[0]["now"]
            # Game time starts to run only after this, so what the socket sees is never flattered.
            resumed = time.monotonic()
            console.send("game.resume")
            committed, seen = [], []
            while len(seen) < len(wanted):
                assert not phone.closed, "the hub closed the socket"
                assert time.monotonic() < resumed + max(wanted) + 10, "some ends never came"
                phone.events.clear()
                phone.read()
                now = paused_at + (time.monotonic() - resumed) * 1000
                for patch in phone.heard("patch"):
                    for record in patch["records"]:
                        if record["kind"] == "project" and record["status"] == "done":
                            committed.append(record["finished_at"] - record["ends_at"])
                            seen.append(now - record["ends_at"])
    assert not game.client("gm").get("/api/v1/presence")["workers_down"]
    return {"committed": sorted(committed), "at a socket": sorted(seen)}


def on_store(store, wanted):
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if store == "Redis, RQ":
            redis_server = stack.enter_context(RedisServer(folder))
            stack.enter_context(WorkerProcess(folder, redis_server))
            url = redis_server.url
        measured = measure(stack.enter_context(HubProcess(folder, redis_url=url)), wanted)
        assert not url or redis_server.jobs_done(), "the worker took no job"
        return measured


def percentile(ordered, share):
    return ordered[max(0, math.ceil(share * len(ordered)) - 1)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=12, help="over which they end")
    options = parser.parse_args()
    wanted = lengths(options.count, options.seconds)
    print(
        f"{len(wanted)} countdowns over {options.seconds:g} s. Python {platform.python_version()},"
        f" {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}.\n"
    )
    print(f"{'ms late':<24}{'least':>8}{'median':>8}{'p99':>8}{'most':>8}")
    met = True
    for store in ("SQLite", "Redis, RQ"):
        for where, late in on_store(store, wanted).items():
            figures = "".join(f"{percentile(late, share):>8.0f}" for share in (0, 0.5, 0.99, 1))
            print(f"{store:<11}{where:<13}{figures}")
            met &= late[0] >= 0 and percentile(late, 0.99) <= LIMIT_MS
    return 0 if met else f"Missed: none may be early, and p99 may be {LIMIT_MS} ms at most."


if __name__ == "__main__":
    sys.exit(main())
