"""A tick to every phone, a hall reconnecting and a phone's memory, beside two other servers."""

import argparse
import json
import random
import sys
from contextlib import ExitStack
from statistics import median

from tests.bench.contestants import Colyseus, Floor, Roundkeeper, hub_on, on_node
from tests.bench.countdowns import Countdowns
from tests.bench.crowd import Crowd
from tests.bench.figures import Report, cpu_seconds, percentile, resident_kb
from tests.bench.play import play
from tests.bench.room import WARM_UP, Room

TURNS = 5
"""The contestants take turns, so that a noisy minute counts against them all."""
TICKS = 20
PING_SECONDS = 20
COUNTDOWN_SECONDS = 40


def rooms_of(stack, size, store):
    """Ours first, since the floor sends what it sent."""

    def room_at(server):
        room = Room(stack.enter_context(Crowd()), server, size)
        room.seat()
        return room

    ours = room_at(Roundkeeper(stack.enter_context(hub_on(store)), size, factions=size // 20))
    ours.ticks(1)
    sent = dict(json.loads(message[2:]) for message in (ours.last_view, ours.last_tick))
    rooms = {"ours": ours, "floor": room_at(stack.enter_context(on_node("floor.js", Floor, sent)))}
    rooms["Colyseus"] = room_at(stack.enter_context(on_node("colyseus.js", Colyseus)))
    return rooms


def in_turns(rooms, measure, times):
    """By contestant, the median of all that `measure` returned, and the CPU for each of `times`."""
    measured, cpu = {name: [] for name in rooms}, dict.fromkeys(rooms, 0)
    for _ in range(TURNS):
        for name, room in rooms.items():
            for each in rooms.values():
                each.crowd.rest(0.1)  # To answer their pings.
            cpu[name] -= cpu_seconds(room.server.process)
            measured[name] += measure(room)
            cpu[name] += cpu_seconds(room.server.process)
    return {name: (median(measured[name]), cpu[name] / TURNS / times) for name in rooms}


def reconnect(room):
    room.drop()
    room.crowd.rest(1)
    return [room.seat()]


def side_by_side(report, size, store):
    with ExitStack() as stack:
        rooms = rooms_of(stack, size, store)
        tick = in_turns(rooms, lambda room: room.ticks(TICKS), WARM_UP + TICKS)
        ours, floor = tick["ours"][0], tick["floor"][0]
        figures = f"{ours:.1f} ms, floor {floor:.1f}: {ours / floor:.2f}×"
        report.judge(f"Tick to the last of {size:,}, median", figures, ours <= 1.25 * floor)
        report.note("The same on Colyseus", f"{tick['Colyseus'][0]:.1f} ms")
        spent = (f"{name} {cpu * 1000:.1f} ms" for name, (_, cpu) in tick.items())
        report.note("Each server's CPU for a tick", ", ".join(spent))
        if size == 1_000:
            rooms.pop("Colyseus").drop()  # Its clients come back another way, with a token.
            (back, cpu), (floor, floors_cpu) = in_turns(rooms, reconnect, 1).values()
            figures = f"{back:.2f} s, floor {floor:.2f}: {back / floor:.2f}×"
            report.judge(f"{size:,} reconnecting at once, median", figures, back <= 3 * floor)
            report.note("Each server's CPU for that", f"ours {cpu:.2f} s, floor {floors_cpu:.2f} s")


def in_play(report, store, seconds):
    with hub_on(store) as hub, Crowd() as crowd:
        room = Room(crowd, Roundkeeper(hub, 1_000), 1_000)
        room.seat()
        idle = median(room.ticks(TURNS * TICKS))
        earlier, cpu = len(room.took), cpu_seconds(hub)
        answers = play([room], seconds, per_second=100, ticks_per_second=2)
        busy, ticks = (cpu_seconds(hub) - cpu) / seconds, room.took[earlier:]
        slow = percentile(ticks, 0.99)
        figures = f"{slow:.1f} ms, idle median {idle:.1f}: {slow / idle:.1f}×"
        report.judge("Tick at 100 commands a second, p99", figures, slow <= 5 * idle)
        report.note("Its median", f"{median(ticks):.1f} ms")
        figures = f"median {median(answers):.1f} ms, p99 {percentile(answers, 0.99):.1f}"
        report.note("A player's command, to its reply", figures)
        report.note("The hub's share of a core", f"{busy:.0%}")
        countdowns = Countdowns(room, 500, COUNTDOWN_SECONDS)
        play([room], COUNTDOWN_SECONDS, per_second=100, ticks_per_second=2)
        early, late = countdowns.lateness()
        slow = percentile(late, 0.99)
        figures = f"{early} early; median {median(late):.0f} ms late, p99 {slow:.0f}"
        report.judge("500 countdowns under that load", figures, not early and slow <= 150)


def memory(report, store, seconds):
    """Each second, a tenth of the phones drop and come back, and the GM ticks."""
    with hub_on(store) as hub, Crowd() as crowd:
        room, chance = Room(crowd, Roundkeeper(hub, 1_000), 1_000), random.Random(0)
        empty, each = resident_kb(hub), []
        room.seat()
        for _ in range(seconds):
            room.drop(places := chance.sample(range(room.size), 100))
            took = room.seat(places)
            room.tick()
            crowd.rest(1 - took)
            room.wait_for_ticks()
            each.append((resident_kb(hub) - empty) / room.size)
        # Engine.IO keeps a closed connection until its next ping would have been due.
        settled, last = each[2 * PING_SECONDS], each[-1]
        report.judge("Memory for each phone", f"{each[0]:.0f} KB", each[0] <= 100)
        figures = f"{settled:.0f} KB after 40 s, {last:.0f} after {seconds}"
        report.judge("With 100 reconnections a second", figures, last <= min(100, 1.05 * settled))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", choices=("SQLite", "Redis"), default="SQLite")
    parser.add_argument("--only", choices=("ticks", "play", "memory"))
    parser.add_argument("--seconds", type=int, default=100, help="of play")
    parser.add_argument("--soak", type=int, default=180, help="in seconds, over 40")
    options = parser.parse_args()
    report = Report(f"Fan-out on {options.store}")
    if options.only in (None, "ticks"):
        side_by_side(report, 200, options.store)
        side_by_side(report, 1_000, options.store)
    if options.only in (None, "play"):
        in_play(report, options.store, options.seconds)
    if options.only in (None, "memory"):
        memory(report, options.store, options.soak)
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
