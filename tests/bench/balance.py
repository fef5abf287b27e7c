"""Forecasts a bundled scenario for each kind of room, and prints how hard it presses.

python -m tests.bench.balance [--games 200] [--scenario warrens] [--players 150] [--room keen]
"""

import argparse
import time
from statistics import mean

from roundkeeper.kit.bots import ROOMS
from roundkeeper.rulesets import bundled, installed
from roundkeeper.simulation.forecast import USUAL_GAMES, Forecast


def with_players(scenario, players):
    """The same scenario, with only its `extra_seats` changed."""
    each = players // len(scenario.factions)
    return scenario.but(
        factions=[f.but(extra_seats=max(0, each - len(f.parts))) for f in scenario.factions]
    )


def column(scenario, room, games):
    began = time.process_time()
    report = Forecast(installed()[scenario.ruleset], scenario, room, games).play(seconds=86_400)
    cells = {
        each["words"]: format(each["value"], ".0%" if each["unit"] == "share" else ".1f")
        for each in report["figures"]
    }
    for gauge in report["gauges"]:
        last = "{median} ({low} to {high})".format(**gauge["rounds"][-1])
        limit = "" if gauge["limit"] is None else f", of {gauge['limit']}"
        cells[f"{gauge['name']} at the end{limit}"] = last
    for action in report["actions"]:
        words = f"{action['name']}: taken (too dear)"
        cells[words] = f"{action['taken']:.1f} ({action['unaffordable']:.1f})"
    for ending in (each for each in report["endings"] if each["games"] is not None):
        cells[f"Ending: {ending['title']}"] = f"{ending['games'] / games:.0%}"
    return cells | {
        "Rulings a round for each GM": f"{mean(r['median'] for r in report['rulings']):.0f}",
        "Seconds of CPU": f"{time.process_time() - began:.0f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=USUAL_GAMES, help="for each kind of room")
    parser.add_argument("--scenario", choices=bundled(), default="warrens")
    parser.add_argument("--players", type=int, help="adds or takes away extra seats")
    parser.add_argument("--room", choices=ROOMS, action="append", help="all of them by default")
    options = parser.parse_args()
    scenario, rooms = bundled()[options.scenario], options.room or ROOMS
    if options.players:
        scenario = with_players(scenario, options.players)
    columns = [column(scenario, room, options.games) for room in rooms]
    print(f"| | {' | '.join(rooms)} |\n|{'---|' * (len(rooms) + 1)}")
    for name in dict.fromkeys(name for cells in columns for name in cells):
        print(f"| {name} | {' | '.join(cells.get(name, '0%') for cells in columns)} |")


if __name__ == "__main__":
    main()
