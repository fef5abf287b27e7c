"""Rehearses a bundled scenario with a simulated GM, and prints how the hub bore it.

python -m tests.bench.rehearsal [--scenario great-tide] [--seconds 60]
"""

import argparse
import tempfile
import time
from pathlib import Path

from tests.support.servers import HubProcess, RemoteGame, eventually


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scenario", default="great-tide")
    parser.add_argument("--seconds", type=int, default=60, help="for each of the first two phases")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, HubProcess(Path(folder)) as hub:
        path = f"{hub.new_game(options.scenario).path}/rehearsal"
        begun = hub.admin.request("POST", path, json={"gm": "simulated", "pace": "brisk"})
        gm = RemoteGame(hub, begun.json()["rehearsal"]["game"]).client("gm")
        eventually(lambda: gm.records("phase"), "the game to start")
        for _ in range(2):
            time.sleep(options.seconds)
            gm.send("phase.next")
        rehearsal = hub.admin.get(path)["rehearsal"]
        assert rehearsal["status"] == "playing", hub.output()
        for name, figure in rehearsal["figures"].items():
            print(f"{name:<12}{figure}")


if __name__ == "__main__":
    main()
