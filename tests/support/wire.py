"""A Socket.IO client with no thread and no reconnection, so that a test sees every byte."""

import json
from itertools import count
from uuid import uuid4

import websocket

from tests.support.servers import PATIENCE_SECONDS


class TurnedAwayError(Exception):
    def __init__(self, refusal):
        super().__init__(refusal["code"])
        self.message = refusal["message"]


def open_websocket(url, sid=None, query="", **options):
    """With a `sid`, it takes over from that long poll."""
    poll = f"&sid={sid}" if sid else ""
    return websocket.create_connection(
        url.replace("http", "ws", 1) + f"/socket.io/?EIO=4&transport=websocket{poll}{query}",
        timeout=PATIENCE_SECONDS,
        http_no_proxy=["127.0.0.1"],
        skip_utf8_validation=True,
        **options,
    )


class Wire:
    def __init__(self, url, code=None, auth=None, opener=open_websocket, **options):
        self.events = []
        self.records = {}
        self.closed = False
        self._answers = {}
        self._numbers = count(1)
        self._connected = False
        self.socket = opener(url, **options)
        try:
            self.socket.send("40" + json.dumps(auth or {"code": code}))
            self.until(lambda: self._connected and self.heard("view"))
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.shutdown()

    def heard(self, event):
        return [news for name, news in self.events if name == event]

    def record(self, kind, record_id):
        return self.records.get((kind, record_id), {})

    def emit(self, event, body=None):
        """Returns the number under which the answer will come."""
        number = next(self._numbers)
        self.socket.send(f"42{number}" + json.dumps([event, body]))
        return number

    def answer(self, number):
        return self.until(lambda: self._answers.pop(number, None))[0]

    def call(self, event, body=None):
        return self.answer(self.emit(event, body))

    def send(self, command, /, **fields):
        return self.call("command", {"id": uuid4().hex, "type": command, **fields})

    def drain(self):
        """Takes in all that the hub has sent so far, by way of a request that changes nothing."""
        self.call("preview", {})
        return self

    def until(self, check):
        while not (result := check()):
            assert not self.closed, "the hub closed the socket"
            self.read()
        return result

    def until_closed(self):
        while not self.closed:
            self.read()

    def read(self):
        try:
            packet = self.socket.recv()
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            packet = ""
        packet = packet.decode() if isinstance(packet, bytes) else packet
        if packet in ("", "1", "41"):
            self.closed = True
        elif packet == "2":
            self.socket.send("3")
        elif packet.startswith("40"):
            self._connected = True
        elif packet.startswith("42"):
            self._take(*json.loads(packet[2:]))
        elif packet.startswith("43"):
            start = packet.index("[")
            self._answers[int(packet[2:start])] = json.loads(packet[start:])
        elif packet.startswith("44"):
            raise TurnedAwayError(json.loads(packet[2:])["data"])

    def _take(self, event, news):
        self.events.append((event, news))
        if event == "view":
            self.records = {}
        if event in ("view", "patch"):
            for gone in news.get("removed", ()):
                del self.records[gone["kind"], gone["id"]]
            self.records |= by_ref(news["records"])


def by_ref(records):
    return {(record["kind"], record["id"]): record for record in records}


def wire_to(game, who, url=None):
    return Wire(url or game.hub.url, game.seat(who)["code"])
