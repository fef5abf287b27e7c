"""What finished games cost a hub as it starts."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from roundkeeper.store import open_store
from roundkeeper.store.sqlite import CACHE
from tests.bench.figures import Report, cpu_seconds, resident_kb
from tests.bench.long_game import SlowHub, long_game, stored
from tests.support.servers import eventually

COUNTS = (1, 100)
ENTRIES = 1_000
TURNS = 5


def hub_with(stack, played_game, count):
    """It has run once, as it would have while the games were played, and let them go dormant."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    with closing(open_store(None, folder / "data")) as store:
        for game in (f"{number:016x}" for number in range(count)):
            store.put_game(game, stored(played_game, game), "")
    hub = stack.enter_context(SlowHub(folder))
    eventually(lambda: len(list(hub.data.glob(f"{CACHE}/*/summary"))) == count, patience=120)
    hub.kill()
    return hub


def start(hub, count):
    """The CPU and the memory, once the organiser has the list of games."""
    with hub:
        assert len(hub.admin.get("/api/v1/games")["games"]) == count
        return cpu_seconds(hub), resident_kb(hub) / 1024


def main():
    report, played_game = Report("Finished games on SQLite"), long_game(ENTRIES)
    played_game.send("gm", "game.end", ending="dawn")
    with ExitStack() as stack:
        hubs = [hub_with(stack, played_game, count) for count in COUNTS]
        turns = [list(map(start, hubs, COUNTS)) for _ in range(TURNS)]
    one, many = (list(map(median, zip(*own, strict=True))) for own in zip(*turns, strict=True))
    for what, unit, few, more in zip(("CPU", "memory"), ("s", "MB"), one, many, strict=True):
        figures = f"{more:.2f} {unit} against {few:.2f}: {more / few:.2f}×"
        report.judge(f"Starting with 100 games to 1, {what}", figures, more <= 1.3 * few)
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
