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
from roundkeeper.store.sqlite import CACHE
from tests.bench import big_hall
from tests.bench.figures import Report, cpu_seconds, resident_kb
from tests.support.scenarios import scenario_from
from tests.support.servers import HubProcess, RemoteGame, eventually
from tests.support.wire import Wire

GAME = "0123456789abcdef"
FACTIONS = [f"faction-{number}" for number in range(5)]
LENGTHS = (1_000, 100_000)
RESTARTS = 3
COMMANDS = 150


def one_turn(send, faction):
    """`send` takes a command and its fields, and returns the id of what it made."""
    action = send("action.propose", faction=faction, activity="scavenge", site="midden")
    send("action.roll", action=action)
    send("action.settle", action=action)
    send("project.finish", project=send("project.start", faction=faction, name="Wall"))
    send("message.send", faction=faction, text="The midden has been picked over.")
    send("clock.tick", clock="army", by=-1)


def long_game(length):
    played_game = InMemoryGame(WARRENS, scenario_from(big_hall.toml(100, len(FACTIONS))))
    played_game.send("gm", "game.start")
    played_game.send("gm", "phase.next")
    for faction in cycle(FACTIONS):
        one_turn(lambda kind, **fields: played_game.send("gm", kind, **fields).created, faction)
        played_game.wall += 100
        if len(played_game.log) >= length:
            return played_game
    return None


class SlowHub(HubProcess):
    patience = 300


def stored(played_game, game, length=None):
    scenario = played_game.game.scenario.model_dump(mode="json")
    header = Header(format=FORMAT, id=game, ruleset="warrens", created=0, scenario=scenario)
    return StoredGame(header.model_dump_json(), played_game.log[:length], {}, {})


def hub_with(stack, played_game, length):
    """Once it has saved the snapshot that it would have had from play."""
    folder = Path(stack.enter_context(TemporaryDirectory()))
    with closing(open_store(None, folder / "data")) as store:
        store.put_game(GAME, stored(played_game, GAME, length), "")
    hub = stack.enter_context(SlowHub(folder))
    replay = cpu_seconds(hub)
    eventually((hub.data / CACHE / GAME / "snapshot").exists, patience=120)
    return RemoteGame(hub, GAME), replay


def restart(game):
    """The seconds from kill -9 until a phone has its view, and the hub's CPU by then."""
    code, began = game.seat("player")["code"], time.monotonic()
    game.hub.restart()
    with Wire(game.hub.url, code):
        return time.monotonic() - began, cpu_seconds(game.hub)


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
    report, played_game = Report("A long game on SQLite"), long_game(max(LENGTHS))
    with ExitStack() as stack:
        (short, _), (long, replay) = (hub_with(stack, played_game, length) for length in LENGTHS)
        for who in ("player", "gm"):
            sizes = (game.client(who).request("GET", "/api/v1/view") for game in (short, long))
            small, big = (len(response.content) / 1024 for response in sizes)
            figures = f"{big:.1f} KB against {small:.1f}: {big / small:.2f}×"
            report.judge(f"A {who}'s view, 100,000 entries to 1,000", figures, big <= 1.2 * small)
        cheap, dear = command_costs(stack, (short, long))
        figures = f"{dear:.2f} ms against {cheap:.2f}: {dear / cheap:.2f}×"
        report.judge("A command, the worst of seven kinds", figures, dear <= 1.2 * cheap)
        # The commands above are nearly as many as can come between two snapshots.
        turns = [(*restart(short), *restart(long)) for _ in range(RESTARTS)]
        quick, little, slow, much = map(median, zip(*turns, strict=True))
        figures = f"{slow:.2f} s against {quick:.2f}: {slow / quick:.2f}×"
        report.judge("A restart, 100,000 entries to 1,000", figures, slow <= 2 * quick)
        report.note("Its CPU", f"{much:.2f} s against {little:.2f}; with no snapshot {replay:.1f}")
        more = (resident_kb(long.hub) - resident_kb(short.hub)) / (LENGTHS[1] - LENGTHS[0])
        report.note("Memory for each entry", f"{more:.1f} KB")
    return report.verdict()


if __name__ == "__main__":
    sys.exit(main())
