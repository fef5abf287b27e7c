"""How long a long game's debrief takes, and how long another game's phone waits meanwhile.

Run it with `python -m tests.bench.debrief`.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from roundkeeper.features.seats.places import Seat
from roundkeeper.games.codes import new_code
from roundkeeper.kernel.entries import FORMAT, Header
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.store import open_store
from tests.rulesets.warrens.random_play import WarrensPlayer
from tests.support.servers import HubProcess, RemoteGame
from tests.support.small_game import begin

GAME = "0123456789abcdef"


def store_a_long_game(folder, entries):
    played_game = InMemoryGame(WARRENS, bundled()["great-tide"])
    player = WarrensPlayer(played_game, 0)
    player.types.remove("game.end")
    while len(played_game.log) < entries:
        list(player.play(50))
    scenario = played_game.game.scenario.model_dump(mode="json")
    header = Header(format=FORMAT, id=GAME, ruleset="warrens", created=0, scenario=scenario)
    with closing(open_store(None, folder / "data")) as store:
        store.create_game(GAME, header.model_dump_json(), played_game.log[0])
        for length, text in enumerate(played_game.log[1:], 1):
            store.append(GAME, length, text)
        store.issue_codes(
            GAME, {seat.id: new_code() for seat in played_game.game.state.every(Seat)}
        )
    return len(played_game.log)


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entries", type=int, default=3_000)
    with tempfile.TemporaryDirectory() as name:
        print(store_a_long_game(Path(name), parser.parse_args().entries), "entries")
        with HubProcess(Path(name)) as hub, ThreadPoolExecutor(1) as organiser:
            gm, phone = RemoteGame(hub, GAME).client("gm"), begin(hub).client("Ada")
            print("| | Seconds | KB sent | The phone's longest wait, ms |\n|---|---|---|---|")
            for route in ("debrief", "debrief.pdf", "replay", "log.csv", "log.json"):
                job, waits = organiser.submit(timed, gm.request, "GET", f"/api/v1/{route}"), []
                while not job.done():
                    waits.append(timed(phone.get, "/api/v1/view")[1])
                    time.sleep(0.02)
                response, seconds = job.result()
                response.raise_for_status()
                size = int(response.headers.get("Content-Length", len(response.content)))
                print(
                    f"| `{route}` | {seconds:.1f} | {size / 1024:,.0f} | {max(waits) * 1000:.0f} |"
                )


if __name__ == "__main__":
    main()
