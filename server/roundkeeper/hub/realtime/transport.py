"""Sends events to sockets quickly, and bounds what one connection can cost.

All use of the private parts of gevent's server, Engine.IO and Socket.IO is in this file, which is
why pyproject.toml pins Engine.IO's minor version.
"""

import logging
import random
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import gevent
from engineio.packet import Packet
from flask import Flask
from flask_socketio import SocketIO
from gevent.pywsgi import WSGIHandler
from pydantic_core import to_json

from roundkeeper.common.values import Json
from roundkeeper.hub.realtime.websocket import (
    LARGEST_MESSAGE,
    MOST_UNSENT,
    WebSocketConnection,
    WriteBatcher,
    framed,
)

PING_SECONDS = 20
SILENCE_SECONDS = 3 * PING_SECONDS

_EVENT = "42"
"""How an event starts on the wire: Engine.IO's “message”, then Socket.IO's “event”."""
_SOCKET = "roundkeeper.socket"


class Handler(WSGIHandler):
    """Logs nothing: a garbled request is the sender's trouble, and its line may hold a code.

    Faults of our own never get this far, since the routes and the events log theirs.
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
    """Clients who are told the same: those on a line, and the others by their ids."""

    lines: list[WebSocketConnection]
    others: list[str]


class Transport:
    def __init__(self, app: Flask, options: Json) -> None:
        unheard = logging.Logger(__name__, logging.CRITICAL)
        self.socketio = SocketIO(
            app,
            max_http_buffer_size=LARGEST_MESSAGE,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            logger=unheard,
            engineio_logger=unheard,
            **options,
        )
        engine = self._engine = self.socketio.server.eio
        self._lines: dict[str, WebSocketConnection] = {}
        self._batcher = WriteBatcher()
        engine._async = engine._async | {"websocket": partial(_WebSocket, self._lines)}
        engine.send_packet = partial(self._send_packet, engine.send_packet)
        engine.sleep = _sleep_unevenly
        # Its own waits for the client to collect a farewell, which a broken one never does.
        engine.disconnect = self._cut_off

    def listeners(self, sids: Iterable[str]) -> Recipients:
        """It can be kept: a poller that moves to a websocket is still reached, the slower way."""
        gathered, manager = Recipients([], []), self.socketio.server.manager
        for sid in sids:
            if line := self._lines.get(manager.eio_sid_from_sid(sid, "/")):
                gathered.lines.append(line)
            else:
                gathered.others.append(sid)
        return gathered

    def tell(self, event: str, audiences: Iterable[tuple[Json, Recipients]]) -> None:
        """Frames each piece of news once, and writes it straight to the websockets."""
        calls = []
        for news, (lines, others) in audiences:
            if lines:
                calls.append((framed(_EVENT + to_json([event, news]).decode()), lines))
            if others:
                self.socketio.emit(event, news, to=others)
        self._batcher.write(calls)

    def drop_stalled_pollers(self) -> None:
        """A websocket's line has a bound of its own."""
        for sid, connection in list(self._engine.sockets.items()):
            if not connection.queue.empty():
                sizes = [len(packet.encode()) for packet in connection.queue.queue if packet]
                if sum(sizes) - max(sizes, default=0) > MOST_UNSENT:
                    self._cut_off(sid)

    def owes_pollers_news(self) -> bool:
        return any(not each.queue.empty() for each in self._engine.sockets.values())

    def let_go(self) -> None:
        """Closes each connection behind what waits for it, in the way that has clients redial."""
        for connection in list(self._engine.sockets.values()):
            connection.close(wait=False)

    def _send_packet(self, stock: Callable[[str, Packet], None], sid: str, packet: Packet) -> None:
        """An answer takes the same line as the news, so that neither overtakes the other."""
        if line := self._lines.get(sid):
            line.send(framed(packet.encode()))
        else:
            stock(sid, packet)

    def _cut_off(self, sid: str) -> None:
        if connection := self._engine.sockets.pop(sid, None):
            while not connection.queue.empty():
                connection.queue.get_nowait()
                connection.queue.task_done()
            connection.close(wait=False, abort=True)


def _sleep_unevenly(seconds: float = 0) -> None:
    """Or a hall that has reconnected together would be pinged together for ever after."""
    gevent.sleep(seconds * random.uniform(0.5, 1) if seconds == PING_SECONDS else seconds)


class _WebSocket:
    """A line, in the shape that Engine.IO asks of a websocket."""

    def __init__(
        self, lines: dict[str, WebSocketConnection], handler: Any, _engine: object
    ) -> None:
        self._lines = lines
        self._handler = handler
        self._connection = handler.__self__

    def __call__(self, environ: Json, start_response: Callable[..., object]) -> Iterable[bytes]:
        key = environ.get("HTTP_SEC_WEBSOCKET_KEY")
        if not key or environ.get("HTTP_SEC_WEBSOCKET_VERSION") != "13":
            if not self._connection.connected:
                self._connection.close(wait=False, abort=True)
            start_response("400 Bad Request", [("Sec-WebSocket-Version", "13")])
            return ()
        self._line = WebSocketConnection(environ[_SOCKET], SILENCE_SECONDS)
        self._line.accept(key)
        self._messages = self._line.messages()
        try:
            self._handler(self)
        finally:
            self.close()
            self._line.wind_up()
        return ()

    def send(self, message: str) -> None:
        self._line.send(framed(message))
        # Until then, older news is still in Engine.IO's queue, or on its way in a poll.
        if self._connection.upgraded and self._connection.queue.empty() and self._line.is_open:
            self._lines[self._connection.sid] = self._line

    def wait(self) -> str | bytes | None:
        """Garbage ends the connection as a close does, so that its seat is seen to leave."""
        message = next(self._messages, None)
        try:
            if message is not None:
                Packet(encoded_packet=message)
        except (ValueError, LookupError, RecursionError):
            return None
        return message

    def close(self) -> None:
        if self._lines.get(self._connection.sid) is self._line:
            del self._lines[self._connection.sid]
        self._line.close()
