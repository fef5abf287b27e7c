"""What one hosted hub spends on many games at once, from which a bigger host can be sized."""

import argparse
import sys
from statistics import median

from tests.bench.contestants import Roundkeeper, hub_on
from tests.bench.crowd import Crowd
from tests.bench.figures import Report, cpu_seconds, percentile, resident_kb
from tests.bench.play import play
from tests.bench.room import Room

PHONES = 100
SECONDS = 30


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=25)
    games = parser.parse_args().games
    report = Report(f"{games} games of {PHONES} phones on one hub, on Redis")
    with hub_on("Redis") as hub, Crowd() as crowd:
        rooms = [Room(crowd, Roundkeeper(hub, PHONES, 5), PHONES) for _ in range(games)]
        for room in rooms:
            room.seat()
        cpu = cpu_seconds(hub)
        crowd.rest(SECONDS)
        report.note("Share of a core, idle", f"{(cpu_seconds(hub) - cpu) / SECONDS:.0%}")
        cpu, rate = cpu_seconds(hub), games * PHONES // 30
        answers = play(rooms, SECONDS, per_second=rate, ticks_per_second=2)
        busy = (cpu_seconds(hub) - cpu) / SECONDS
        report.note(f"At {rate} commands a second", f"{busy:.0%}")
        figures = f"median {median(answers):.1f} ms, p99 {percentile(answers, 0.99):.1f}"
        report.note("A player's command, to its reply", figures)
        report.note("The hub's memory", f"{resident_kb(hub) / 1024:.0f} MB")
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
