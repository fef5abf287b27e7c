"""The servers that are measured side by side, each with the words that its phones speak."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from tests.bench import big_hall
from tests.support.servers import HubProcess, Process, RedisServer, WorkerProcess, free_port

PEERS = Path(__file__).parent / "peers"


def command(kind, number=0, **fields):
    return f"42{number}" + json.dumps(["command", {"id": uuid4().hex, "type": kind, **fields}])


class Roundkeeper:
    """One game of Warrens, in its action phase."""

    def __init__(self, hub, phones, factions=big_hall.FACTIONS):
        self.hub = hub
        self.port = hub.port
        self.game = hub.new_game(toml=big_hall.toml(phones, factions))
        self.seats = [seat for seat in self.game.seats() if seat["role"] == "player"]
        self.gm = self.game.client("gm")
        self.gm.send("game.start")
        self.gm.send("phase.next")

    def greeting(self, place):
        """`place` is a phone's number, or None for the GM."""
        code = self.gm.secret if place is None else self.seats[place]["code"]
        return "40" + json.dumps({"code": code})

    def is_seated(self, phone, place, message):
        return message.startswith(b'42["view"')

    def tick(self, number, mark):
        return command("clock.tick", clock="blight", by=-1 if number % 2 else 1, reason=mark)


class Floor:
    """Bare socket.io on Node. It sends the very view and patch that Roundkeeper did."""

    def __init__(self, port):
        self.port = port

    def greeting(self, place):
        return "40"

    is_seated = Roundkeeper.is_seated
    tick = Roundkeeper.tick


class Peer:
    """boardgame.io, in which the GM is player 0."""

    def __init__(self, port):
        self.port = port

    def greeting(self, place):
        return "40/hall,"

    def is_seated(self, phone, place, message):
        if message.startswith(b"40/hall"):
            player = 0 if place is None else place + 1
            phone.say("42/hall," + json.dumps(["sync", "match", str(player), None, 201]))
        return message.startswith(b'42/hall,["sync"')

    def tick(self, number, mark):
        move = {"type": "tick", "args": [-1 if number % 2 else 1, mark], "playerID": "0"}
        action = {"type": "MAKE_MOVE", "payload": move}
        return "42/hall," + json.dumps(["update", action, number, "match", "0"])


@contextmanager
def hub_on(store):
    """`store` is "SQLite" or "Redis"."""
    with ExitStack() as stack:
        folder, url = Path(stack.enter_context(TemporaryDirectory())), None
        if store == "Redis":
            redis_server = stack.enter_context(RedisServer(folder))
            stack.enter_context(WorkerProcess(folder, redis_server))
            url = redis_server.url
        yield stack.enter_context(HubProcess(folder, redis_url=url))


class _NodeProcess(Process):
    def is_ready(self):
        return "listening" in self.output()


@contextmanager
def on_node(script, contestant, messages=None):
    with TemporaryDirectory() as name:
        folder, port = Path(name), free_port()
        (folder / "messages.json").write_text(json.dumps(messages))
        program = [shutil.which("node"), PEERS / script, port]
        with _NodeProcess(program, folder / "node.log", NODE_ENV="production"):
            yield contestant(port)
