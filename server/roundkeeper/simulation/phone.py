"""One seat's Socket.IO connection, and the records that it has been sent."""

import json
import queue
import socket
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import TypeVar, cast

import simple_websocket

from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.records import Record
from roundkeeper.simulation.load import LoadMonitor

R = TypeVar("R", bound=Record)

REPLY_SECONDS = 10
SILENCE_SECONDS = 60
RETRY_SECONDS = 2

# Engine.IO's packet types, and after its MESSAGE those of Socket.IO.
PING, PONG = "2", "3"
CONNECT, DISCONNECT, EVENT, ACK, CONNECT_ERROR = "40", "41", "42", "43", "44"


class Phone:
    def __init__(
        self, address: str, code: str, kinds: Mapping[str, type[Record]], load: LoadMonitor
    ) -> None:
        self.connected = False
        self.revoked = False
        self.paused = True
        self._url = f"ws://{address}/socket.io/?EIO=4&transport=websocket"
        self._code, self._kinds, self._load = code, kinds, load
        # Most of what a phone is sent is never looked at, so a record is read when asked for.
        self._records: defaultdict[str, dict[str, Json | Record]] = defaultdict(dict)
        self._seat = ""
        self._time = (0, 0.0)
        self._numbers = count()
        self._waiting: dict[int, queue.SimpleQueue[Json]] = {}

    @property
    def now(self) -> int:
        told, when = self._time
        return told if self.paused else told + round(1000 * (time.monotonic() - when))

    def find(self, kind: type[R], record_id: str) -> R | None:
        of_kind = self._records[kind.kind]
        if isinstance(fields := of_kind.get(record_id), dict):
            of_kind[record_id] = self._kinds[kind.kind].from_sent(fields)
        return cast(R | None, of_kind.get(record_id))

    def open(self, kind: type[R]) -> list[R]:
        records = (self.find(kind, record_id) for record_id in list(self._records[kind.kind]))
        return [record for record in records if record and record.is_open]

    def preview(self, command: Json, kind: type[R]) -> list[R] | None:
        reply = self.ask("preview", command)
        if not (reply and reply["ok"]):
            return None
        sent = [fields for fields in reply["records"] if fields.pop("kind") == kind.kind]
        return [cast(R, self._kinds[kind.kind].from_sent(fields)) for fields in sent]

    def can_play_for(self, faction: str) -> bool:
        """A GM who is practising may well move a player, or make one watch."""
        seat = self.find(Seat, self._seat) if self.connected and not self.paused else None
        return seat is not None and (seat.faction, seat.status) == (faction, "playing")

    def ask(self, event: str, body: Json) -> Json | None:
        """The hub's reply, if one comes. It is timed either way."""
        number, began = next(self._numbers), time.monotonic()
        answers = self._waiting[number] = queue.SimpleQueue()
        try:
            self._socket.send(f"{EVENT}{number}{json.dumps([event, body])}")
            reply = answers.get(timeout=REPLY_SECONDS)
        except (OSError, simple_websocket.ConnectionClosed):
            return None
        except queue.Empty:
            self._load.unanswered += self.connected
            return None
        finally:
            del self._waiting[number]
        self._load.note(reply, time.monotonic() - began, is_move=event == "command")
        return reply

    def stay_connected(self) -> None:
        """Returns once the card no longer works."""
        while not self.revoked:
            # A hub that is going down can fail a handshake in the ways of three libraries.
            with suppress(Exception):
                self._socket = simple_websocket.Client.connect(self._url, receive_bytes=65_536)
                try:
                    self._listen()
                finally:
                    self._socket.close()
            self._load.dropped += self.connected and not self.revoked
            self.connected = False
            time.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        self._socket.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # Without waiting for the greeting, which the library can hold back until more arrives.
        self._socket.send(CONNECT + json.dumps({"code": self._code}))
        while isinstance(packet := self._socket.receive(SILENCE_SECONDS), str):
            kind, rest = packet[:2], packet[2:]
            if kind == PING:
                self._socket.send(PONG)
            elif kind == EVENT:
                self._receive(*json.loads(rest))
            elif kind == ACK:
                number, bracket, reply = rest.partition("[")
                if answers := self._waiting.get(int(number)):
                    answers.put(json.loads(bracket + reply)[0])
            elif kind == CONNECT_ERROR:
                self.revoked = json.loads(rest)["data"]["code"] in ("unauthorised", "not_found")
                return
            elif kind == DISCONNECT:
                return

    def _receive(self, event: str, payload: Json) -> None:
        if event == "revoked":
            self.revoked = True
        elif event == "view":
            self._records.clear()
            self.connected, self._seat = True, payload["seat"]
        if event in ("view", "patch"):
            self.paused, self._time = payload["paused"], (payload["now"], time.monotonic())
            for fields in payload["records"]:
                self._records[fields.pop("kind")][fields["id"]] = fields
            for gone in payload.get("removed", ()):
                self._records[gone["kind"]].pop(gone["id"], None)
