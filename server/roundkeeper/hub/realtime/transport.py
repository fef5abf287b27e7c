"""Sends events to sockets quickly, and bounds what one connection can cost.

All use of the private parts of gevent's server, Engine.IO and Socket.IO is in this file, which is
why pyproject.toml pins Engine.IO's minor version.
"""

import json
import logging
import random
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, NamedTuple

import gevent
from engineio.json import _safe_int
from engineio.packet import Packet
from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from gevent.pywsgi import WSGIHandler
from pydantic_core import to_json

from roundkeeper.common.values import Json
from roundkeeper.hub.realtime.websocket import (
    LARGEST_MESSAGE,
    MOST_UNSENT,
    Prefix,
    WebSocketConnection,
    WriteBatcher,
    framed,
    frames_for,
)

PING_SECONDS = 20
SILENCE_SECONDS = 3 * PING_SECONDS
MOST_PACKETS = 1_000
"""In one request of a long poll. Engine.IO's own limit is 16, and it drops more without a word."""

_EVENT = "42"
"""How an event starts on the wire: Engine.IO's “message”, then Socket.IO's “event”."""
_VIEW = b'42["view",{"records":'
_SOCKET = "roundkeeper.socket"


class Handler(WSGIHandler):
    """Logs nothing: a garbled request is the sender's fault, and may hold a card's code.

    Our own faults never get this far, since the routes and the events log them.
    """

    def handle(self) -> None:
        with suppress(OSError):
            # A patch and its answer are two small writes, and Nagle would delay the second.
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.socket.settimeout(SILENCE_SECONDS)
            super().handle()

    def get_environ(self) -> Json:
        return super().get_environ() | {_SOCKET: self.socket}

    def run_application(self) -> None:
        super().run_application()
        if not self.status:  # It was a websocket, so whatever follows is not HTTP.
            self.close_connection = True

    def handle_error(self, *_: Any) -> None:
        self.close_connection = True
        if not self.response_length:
            self.socket.sendall(self._handle_client_error(ValueError())[1])

    def _handle_client_error(self, _error: Exception) -> tuple[str, bytes]:
        return "400", b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

    def log_error(self, msg: str, *args: object) -> None:
        pass


class Recipients(NamedTuple):
    """Clients who are sent the same payload: open websockets, and the others by their ids."""

    websockets: list[WebSocketConnection]
    others: list[str]


class SharedRecords:
    """Those with which the views of several phones begin."""

    def __init__(self, records: list[Json]) -> None:
        self.records = records

    @cached_property
    def prefix(self) -> Prefix:
        return Prefix(_VIEW + to_json(self.records)[:-1])


class _PacketJson:
    """Engine.IO's own makes a new encoder or decoder for each packet."""

    _encode = json.JSONEncoder(separators=(",", ":")).encode
    loads = json.JSONDecoder(parse_int=_safe_int).decode

    @classmethod
    def dumps(cls, value: object, **_: object) -> str:
        return cls._encode(value)


class Transport:
    def __init__(self, app: Flask, is_own_origin: Callable[[Json], bool]) -> None:
        silent = logging.Logger(__name__, logging.CRITICAL)
        self.socketio = SocketIO(
            app,
            max_http_buffer_size=LARGEST_MESSAGE,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            logger=silent,
            engineio_logger=silent,
            async_mode="gevent",
            async_handlers=False,  # Otherwise one phone's commands could finish out of order.
            manage_session=False,
            json=_PacketJson,
            cors_allowed_origins=lambda _origin, environ: is_own_origin(environ),
        )
        Payload.max_decode_packets = MOST_PACKETS
        engine = self._engine = self.socketio.server.eio
        self._websockets: dict[str, WebSocketConnection] = {}
        self._batcher = WriteBatcher()
        engine._async = engine._async | {"websocket": partial(_EngineIoAdapter, self._websockets)}
        engine.send_packet = partial(self._send_packet, engine.send_packet)
        engine.sleep = _sleep_with_jitter
        # Engine.IO's own waits for the client to read a close, which a broken one never does.
        engine.disconnect = self._abort

    def recipients(self, sids: Iterable[str]) -> Recipients:
        """Safe to cache: a poller that upgrades to a websocket is still reached, by `emit`."""
        found, manager = Recipients([], []), self.socketio.server.manager
        for sid in sids:
            if websocket := self._websockets.get(manager.eio_sid_from_sid(sid, "/")):
                found.websockets.append(websocket)
            else:
                found.others.append(sid)
        return found

    def send(self, event: str, audiences: Iterable[tuple[Json, Recipients]]) -> None:
        """Frames each payload once, and writes it straight to the websockets."""
        frames = []
        for payload, (websockets, others) in audiences:
            if websockets:
                frames += frames_for(_EVENT + to_json([event, payload]).decode(), websockets)
            if others:
                self.socketio.emit(event, payload, to=others)
        self._batcher.write(frames)

    def send_view(self, sid: str, shared: SharedRecords, own: list[Json], fields: Json) -> None:
        """Sends these fields, and as its `records` the shared ones and then its own."""
        websockets, _ = self.recipients([sid])
        if websockets:
            comma = b"," if shared.records and own else b""
            rest = b"%b%b,%b]" % (comma, to_json(own)[1:], to_json(fields)[1:])
            self._batcher.write([(shared.prefix.frame(rest, websockets[0]), websockets)])
        else:
            self.socketio.emit("view", {"records": shared.records + own, **fields}, to=sid)

    def drop_stalled_pollers(self) -> None:
        """Bounds a poller's queue, as WebSocketConnection bounds a websocket's buffer."""
        for sid, session in list(self._engine.sockets.items()):
            if not session.queue.empty():
                sizes = [len(packet.encode()) for packet in session.queue.queue if packet]
                if sum(sizes) - max(sizes, default=0) > MOST_UNSENT:
                    self._abort(sid)

    def has_queued_packets(self) -> bool:
        return any(not each.queue.empty() for each in self._engine.sockets.values())

    def close_all(self) -> None:
        """Closes each connection after its queued packets, so that clients reconnect."""
        for session in list(self._engine.sockets.values()):
            session.close(wait=False)

    def _send_packet(
        self, default: Callable[[str, Packet], None], sid: str, packet: Packet
    ) -> None:
        """Sends an acknowledgement the same way as patches, so that neither overtakes the other."""
        if websocket := self._websockets.get(sid):
            websocket.send(framed(packet.encode()))
        else:
            default(sid, packet)

    def _abort(self, sid: str) -> None:
        if session := self._engine.sockets.pop(sid, None):
            while not session.queue.empty():
                session.queue.get_nowait()
                session.queue.task_done()
            session.close(wait=False, abort=True)


def _sleep_with_jitter(seconds: float = 0) -> None:
    """Spreads pings out. Phones that reconnected together would otherwise stay in step."""
    gevent.sleep(seconds * random.uniform(0.5, 1) if seconds == PING_SECONDS else seconds)


class _EngineIoAdapter:
    """A WebSocketConnection, with the interface that Engine.IO expects of a websocket."""

    def __init__(
        self, websockets: dict[str, WebSocketConnection], handler: Any, _engine: object
    ) -> None:
        self._websockets = websockets
        self._handler = handler
        self._session = handler.__self__

    def __call__(self, environ: Json, start_response: Callable[..., object]) -> Iterable[bytes]:
        key = environ.get("HTTP_SEC_WEBSOCKET_KEY")
        if not key or environ.get("HTTP_SEC_WEBSOCKET_VERSION") != "13":
            if not self._session.connected:
                self._session.close(wait=False, abort=True)
            start_response("400 Bad Request", [("Sec-WebSocket-Version", "13")])
            return ()
        self._websocket = WebSocketConnection(environ[_SOCKET], SILENCE_SECONDS)
        offers, agent = (
            environ.get(f"HTTP_{h}", "") for h in ("SEC_WEBSOCKET_EXTENSIONS", "USER_AGENT")
        )
        self._websocket.accept(key, offers, agent)
        self._messages = self._websocket.messages()
        try:
            self._handler(self)
        finally:
            self.close()
            self._websocket.dispose()
        return ()

    def send(self, message: str) -> None:
        for frame, _ in frames_for(message, [self._websocket]):
            self._websocket.send(frame)
        # Until then, older events are still in Engine.IO's queue, or on their way in a poll.
        if self._session.upgraded and self._session.queue.empty() and self._websocket.is_open:
            self._websockets[self._session.sid] = self._websocket

    def wait(self) -> str | bytes | None:
        """Garbage ends the connection as a close does, so that its seat is seen to leave."""
        message = next(self._messages, None)
        try:
            if message is not None and message[:2] != _EVENT:
                Packet(encoded_packet=message)
        except (ValueError, LookupError, RecursionError):
            return None
        return message

    def close(self) -> None:
        if self._websockets.get(self._session.sid) is self._websocket:
            del self._websockets[self._session.sid]
        self._websocket.close()
