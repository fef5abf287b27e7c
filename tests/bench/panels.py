"""What a command costs in Pearl Divers with 3 factions and with 200, in memory.

Run it with `python -m tests.bench.panels`.
"""

import statistics
import sys
import time
import tomllib
from pathlib import Path

from roundkeeper.kernel.decide import decide
from roundkeeper.kit.testing import InMemoryGame

MOST_RATIO = 2
TURNS = 200


def lagoon(factions):
    sys.path.insert(0, str(Path(__file__).parents[2] / "examples/pearls"))
    from roundkeeper_pearls import PEARLS

    settings = tomllib.loads((PEARLS.bundled / "pearls.toml").read_text("utf-8"))
    settings["factions"] = [settings["factions"][0] | {"id": f"f{n}"} for n in range(factions)]
    game = InMemoryGame(PEARLS, PEARLS.scenario_type.model_validate(settings))
    game.send("gm", "game.start")
    return game


def main():
    commands = {
        "A clock's tick": lambda turn: ("clock.tick", {"clock": "sharks", "by": (-1) ** turn}),
        "One faction's pearls": lambda turn: ("chest.reward", {"faction": "f1", "pearls": 1}),
    }
    games, met = {size: lagoon(size) for size in (3, 200)}, True
    gms = {size: game.actor("gm") for size, game in games.items()}
    for name, command in commands.items():
        times = {size: [] for size in games}
        for turn in range(TURNS):
            for size, game in games.items():
                kind, fields = command(turn)
                body = {"id": f"{name} {turn}", "type": kind, **fields}
                began = time.process_time()
                game.append(decide(game.game, gms[size], body, game.wall, game.chance))
                times[size].append(time.process_time() - began)
        few, many = (1000 * statistics.median(each) for each in times.values())
        print(f"{name}: {few:.2f} ms at 3 factions, {many:.2f} ms at 200, or {many / few:.1f}×")
        met &= many <= MOST_RATIO * few
    games[200].send("gm", "phase.next")
    print(f"A phase change at 200 logs {len(games[200].log[-1]) // 1000} KB")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
