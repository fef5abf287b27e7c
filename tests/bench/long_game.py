"""What a game's length does to a command's cost, a view's size and a restart."""

import sys
import time
from contextlib import ExitStack, closing
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from roundkeeper.kernel.entries import FORMAT, Header
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.warrens import WARRENS
from roundkeeper.store import open_store
from roundkeeper.store.base import StoredGame
from tests.bench import big_hall
from tests.bench.figures import Report, resident_kb
from tests.support.scenarios import scenario_from
from tests.support.servers import HubProcess, RemoteGame
from tests.support.wire import Wire

GAME = "0123456789abcdef"
FACTIONS = [f"faction-{number}" for number in range(5)]
LENGTHS = (1_000, 10_000, 100_000)
COMMANDS = 150


def one_turn(send, faction):
    """`send` takes a command and its fields, and returns the id of what it made."""
    action = send("action.propose", faction=faction, activity="scavenge", site="midden")
    send("action.roll", action=action)
    send("action.settle", action=action)
    send("project.finish", project=send("project.start", faction=faction, name="Wall"))
    send("message.send", faction=faction, text="The midden has been picked over.")
    send("clock.tick", clock="army", by=-1)


def long_game():
    played_game = InMemoryGame(WARRENS, scenario_from(big_hall.toml(100, len(FACTIONS))))
    played_game.send("gm", "game.start")
    played_game.send("gm", "phase.next")
    for faction in cycle(FACTIONS):
        one_turn(lambda kind, **fields: played_game.send("gm", kind, **fields).created, faction)
        played_game.wall += 100
        if len(played_game.log) >= max(LENGTHS):
            return played_game
    return None


class SlowHub(HubProcess):
    patience = 300


def hub_with(stack, played_game, length):
    folder = Path(stack.enter_context(TemporaryDirectory()))
    scenario = played_game.game.scenario.model_dump(mode="json")
    header = Header(format=FORMAT, id=GAME, ruleset="warrens", created=0, scenario=scenario)
    with closing(open_store(None, folder / "data")) as store:
        store.put_game(
            GAME, StoredGame(header.model_dump_json(), played_game.log[:length], {}, {}), ""
        )
    return RemoteGame(stack.enter_context(SlowHub(folder)), GAME)


def restart_seconds(game):
    """From kill -9 until a phone has its view."""
    code, began = game.seat("player")["code"], time.monotonic()
    game.hub.restart()
    with Wire(game.hub.url, code):
        return time.monotonic() - began


def command_costs(stack, games):
    """The median milliseconds to a reply, for the kind of command that grew the most."""
    wires = [stack.enter_context(Wire(game.hub.url, game.seat("gm")["code"])) for game in games]
    took = [{} for _ in games]
    for wire in wires:
        wire.send("game.resume")
    for _, faction in zip(range(COMMANDS), cycle(FACTIONS)):
        for wire, own in zip(wires, took, strict=True):

            def send(kind, wire=wire, own=own, **fields):
                began = time.perf_counter()
                reply = wire.send(kind, **fields)
                own.setdefault(kind, []).append((time.perf_counter() - began) * 1000)
                assert reply["ok"], reply
                return reply["created"]

            one_turn(send, faction)
    costs = [(median(took[0][kind]), median(took[1][kind])) for kind in took[0]]
    return max(costs, key=lambda pair: pair[1] / pair[0])


def main():
    report, played_game = Report("A long game on SQLite"), long_game()
    with ExitStack() as stack:
        short, middling, long = (hub_with(stack, played_game, length) for length in LENGTHS)
        for who in ("player", "gm"):
            sizes = (game.client(who).request("GET", "/api/v1/view") for game in (short, long))
            small, big = (len(response.content) / 1024 for response in sizes)
            figures = f"{big:.1f} KB against {small:.1f}: {big / small:.2f}×"
            report.judge(f"A {who}'s view, 100,000 entries to 1,000", figures, big <= 1.2 * small)
        cheap, dear = command_costs(stack, (short, long))
        figures = f"{dear:.2f} ms against {cheap:.2f}: {dear / cheap:.2f}×"
        report.judge("A command, the worst of seven kinds", figures, dear <= 1.2 * cheap)
        quick, slow = restart_seconds(middling), restart_seconds(long)
        figures = f"{slow:.1f} s against {quick:.1f}: {slow / quick:.1f}×"
        report.judge("A restart, 100,000 entries to 10,000", figures, slow <= 10 * quick)
        more = (resident_kb(long.hub) - resident_kb(middling.hub)) / (LENGTHS[2] - LENGTHS[1])
        report.note("Memory for each entry", f"{more:.1f} KB")
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
