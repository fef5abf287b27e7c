"""The servers that are measured side by side, each with the words that its phones speak."""

import json
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from tests.bench import big_hall
from tests.bench.crowd import SOCKET_IO
from tests.support.servers import Client, HubProcess, Process, RedisServer, WorkerProcess, free_port

PEERS = Path(__file__).parent / "peers"
NODE = PEERS / "node_modules" / ".bin" / "node"


def command(kind, number=0, **fields):
    return f"42{number}" + json.dumps(["command", {"id": uuid4().hex, "type": kind, **fields}])


class Roundkeeper:
    """One game, by default of Warrens in its action phase."""

    def __init__(self, hub, phones=None, factions=big_hall.FACTIONS, toml=None):
        self.process = self.hub = hub
        self.port = hub.port
        self.game = hub.new_game(toml=toml or big_hall.toml(phones, factions))
        self.seats = [seat for seat in self.game.seats() if seat["role"] == "player"]
        self.gm = self.game.client("gm")
        self.gm.send("game.start")
        self.gm.send("phase.next")

    def path(self, place):
        return SOCKET_IO

    def greeting(self, place):
        """`place` is a phone's number, or None for the GM."""
        code = self.gm.secret if place is None else self.seats[place]["code"]
        return "40" + json.dumps({"code": code})

    def is_seated(self, phone, place, message):
        return message.startswith(b'42["view"')

    def tick(self, number, mark):
        return command("clock.tick", clock="blight", by=-1 if number % 2 else 1, reason=mark)

    def ballot(self, place, vote):
        return command("vote.cast", vote=vote, option=place % 3 % 2)

    def is_answer(self, message):
        assert not message.startswith(b'430[{"ok":false'), message
        return message.startswith(b"43")


class Floor:
    """Bare socket.io on Node. It sends the very view and patch that Roundkeeper did."""

    def __init__(self, process, port):
        self.process, self.port = process, port

    def greeting(self, place):
        return "40"

    path = Roundkeeper.path
    is_seated = Roundkeeper.is_seated
    tick = Roundkeeper.tick
    ballot = Roundkeeper.ballot
    is_answer = Roundkeeper.is_answer


class Colyseus:
    """Its phones speak its binary protocol: a byte for the type, and then MessagePack."""

    JOIN, DATA, STATE = b"\x0a", b"\x0d", b"\x0e"

    def __init__(self, process, port):
        self.process, self.port = process, port

    def path(self, place):
        asked = Client(f"http://127.0.0.1:{self.port}", None).request(
            "POST", "/matchmake/joinOrCreate/hall", json={"name": f"Player {place}"}
        )
        return "/{processId}/{roomId}?sessionId={sessionId}".format(**asked.json())

    def greeting(self, place):
        return None

    def is_seated(self, phone, place, message):
        if message.startswith(self.JOIN):
            phone.say(self.JOIN)
        return message.startswith(self.STATE)

    def tick(self, number, mark):
        by = b"\xff" if number % 2 else b"\x01"
        return self.DATA + _short_text("tick") + b"\x92" + by + _short_text(mark)

    def ballot(self, place, vote):
        return self.DATA + _short_text("vote") + bytes([place % 3 % 2])

    def is_answer(self, message):
        return message.startswith(self.DATA)

    def ballots_seen(self):
        """By Colyseus's own client, which shows that these phones spoke its protocol well."""
        witness = [NODE, PEERS / "witness.js", str(self.port)]
        return int(subprocess.run(witness, capture_output=True, check=True, timeout=60).stdout)


def _short_text(text):
    return bytes([0xA0 | len(text)]) + text.encode()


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
        program = [NODE, PEERS / script, port]
        with _NodeProcess(program, folder / "node.log", NODE_ENV="production") as process:
            yield contestant(process, port)
