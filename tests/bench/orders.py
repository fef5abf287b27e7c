"""What an order and a turn cost in a club's own game, in memory.

Run it with `python -m tests.bench.orders`.
"""

import gc
import statistics
import sys
import time

from roundkeeper.kernel.decide import decide
from tests.rulesets.custom.treaty import WRITTEN, Treaty, act, adjust

MOST_FOR_MORE_FACTIONS = 2
MOST_FOR_MORE_ORDERS = 12
MOST_IN_GERMAN = 1.1
ORDERS, TURNS = 400, 7

RAID = {
    "by": "envoys",
    "cost": {"coin": 1},
    "target": "faction",
    "roll": {"dice": 2, "plus": {"of": "standing"}},
    "outcomes": [
        {"id": "won", "at_least": 9, "results": [{"type": "steal", "counter": "coin", "by": 2}]},
        {"id": "lost", "results": [adjust("coin", -1), {"type": "tell", "text": "You were seen."}]},
    ],
}
KINDS = {
    "An order that resolves at once": {"action": "raid", "target": "f0"},
    "A sealed order": {"action": "plot", "target": "f0"},
    "A sealed bid": {"action": "bid", "target": "pans", "stake": 1},
}


def summit(factions, language="en"):
    side = WRITTEN["factions"][0] | {"start": {"coin": 100_000}}
    return Treaty(
        language=language,
        factions=[side | {"id": f"f{n}", "name": f"F{n}"} for n in range(factions)],
        actions=[act("raid", **RAID), act("plot", resolve="sealed", **RAID)],
    ).next()


def seconds_for(game, actor, command, **fields):
    body, began = {"id": str(len(game.log)), "type": command, **fields}, time.process_time()
    game.append(decide(game.game, actor, body, game.wall, game.chance))
    return time.process_time() - began


def players_of(game):
    return [game.actor(each["id"]) for each in game.view("gm", "faction") if each["id"] != "f0"]


def an_order(fields, *games):
    players, times = [players_of(each) for each in games], ([], [])
    for number in range(ORDERS):
        for game, actors, taken in zip(games, players, times, strict=True):
            taken.append(seconds_for(game, actors[number % len(actors)], "order.place", **fields))
    return [1000 * statistics.median(each) for each in times]


def a_turn(orders):
    game, times = summit(20), []
    actors, kinds = players_of(game), [*KINDS.values()][1:]
    for number in range(orders):
        seconds_for(game, actors[number % len(actors)], "order.place", **kinds[number % 2])
    for _ in range(TURNS):
        twin = game.twin()
        gc.collect()
        times.append(seconds_for(twin, twin.actor("gm"), "turn.publish"))
    return 1000 * statistics.median(times)


def main():
    met = True
    for name, fields in KINDS.items():
        few, many = an_order(fields, summit(5), summit(200))
        print(f"{name}: {few:.2f} ms at 5 factions, {many:.2f} ms at 200, or {many / few:.1f}×")
        met &= many <= MOST_FOR_MORE_FACTIONS * few
    at_once = KINDS["An order that resolves at once"]
    english, german = an_order(at_once, summit(20), summit(20, "de"))
    print(f"In German: {german:.2f} ms, to {english:.2f} in English, or {german / english:.2f}×")
    met &= german <= MOST_IN_GERMAN * english
    few, many = a_turn(100), a_turn(1_000)
    print(f"Publishing: {few:.0f} ms for 100 orders, {many:.0f} ms for 1,000, or {many / few:.1f}×")
    return 0 if met and many <= MOST_FOR_MORE_ORDERS * few else 1


if __name__ == "__main__":
    sys.exit(main())
