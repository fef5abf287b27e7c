"""The long drills: `python -m tests.drills --faults 200 [--seed N]`, or `make drills`."""

import secrets
import shutil
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from random import Random

import click

from roundkeeper.rulesets import installed
from tests.drills.drill import drill_at
from tests.drills.faults import FAULTS
from tests.drills.fuzzing import Fuzzer, peak_megabytes, watching
from tests.support.servers import HubProcess

FAULTS_A_GAME = 25
"""A game's hundred rounds last for about this many."""
GAMES_AT_ONCE = 2
TRIES = {"commands": 20, "scenarios": 1, "rosters": 1, "backups": 1}
"""For each ruleset, and each of `--fuzz`."""


def games_for(faults, rng):
    """Half on each way of running, with every fault as often as any other."""
    for place, (way, kinds) in enumerate(FAULTS.items()):
        chosen = list(islice(cycle(kinds), len(range(place, faults, len(FAULTS)))))
        rng.shuffle(chosen)
        for start in range(0, len(chosen), FAULTS_A_GAME):
            yield way, chosen[start : start + FAULTS_A_GAME], rng.getrandbits(32)


def play(folder, way, faults, seed):
    with way(folder) as venue, drill_at(venue, seed) as drill:
        for fault in faults:
            click.echo(f"{folder.name}: {fault.__name__.replace('_', ' ')}")
            drill.suffer(fault)
    return Counter({"faults": len(faults)}) + drill.figures()


def fuzz(folder, amount, seed):
    with HubProcess(folder) as hub, watching(hub):
        fuzzer = Fuzzer(hub, seed)
        for ruleset in installed():
            for what, tries in TRIES.items():
                click.echo(f"{folder.name}: {what} of {ruleset}")
                getattr(fuzzer, what)(ruleset, tries * amount)
        fuzzer.workbooks(amount // 5)
        peak = peak_megabytes(hub)
    return Counter({"requests fuzzed": fuzzer.statuses.total(), "MB at most while fuzzed": peak})


@click.command()
@click.option("--faults", default=200, show_default=True, help="Faults, over both ways of running.")
@click.option("--fuzz", "amount", default=100, show_default=True, help="Files of each kind.")
@click.option("--seed", type=int, default=lambda: secrets.randbelow(10**6), help="[default: any]")
def main(faults, amount, seed):
    click.echo(f"Seed {seed}")
    root, began = Path(tempfile.mkdtemp(prefix="roundkeeper-drills-")), time.monotonic()
    parts = [(game[0].__name__.lower(), play, game) for game in games_for(faults, Random(seed))]
    parts += [("fuzzing", fuzz, (amount, seed))] if amount else []

    def attempt(number, name, work, given):
        folder = root / f"{number}-{name}"
        folder.mkdir()
        try:
            figures = work(folder, *given)
        except Exception:  # noqa: BLE001 - the other parts are still worth running
            click.echo(f"{folder.name} FAILED\n{traceback.format_exc()}", err=True)
            return Counter(failures=1)
        shutil.rmtree(folder)
        return figures

    pool = ThreadPoolExecutor(GAMES_AT_ONCE)
    try:
        running = [pool.submit(attempt, number, *part) for number, part in enumerate(parts, 1)]
        figures = sum((each.result() for each in running), Counter())
    finally:
        pool.shutdown(cancel_futures=True)
    for words, number in figures.items():
        click.echo(f"{number:>9,} {words}")
    if figures["failures"]:
        raise click.ClickException(f"Seed {seed} failed. The data and the logs are in {root}.")
    root.rmdir()
    click.echo(f"No promise was broken, in {time.monotonic() - began:.0f} seconds.")


if __name__ == "__main__":
    main()
