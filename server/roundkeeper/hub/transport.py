"""Bounds on what one connection can cost, and silence about what a broken one sends.

All use of the private parts of gevent's server, Engine.IO and simple-websocket is in this file.
"""

import logging
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
import simple_websocket
from engineio.async_drivers.gevent import WebSocketWSGI
from engineio.packet import Packet
from flask import Flask
from flask_socketio import SocketIO
from gevent.pywsgi import WSGIHandler

from roundkeeper.engine.values import Json

LARGEST_MESSAGE = 1024 * 1024
"""Well over a command's limit, so that a command that is merely too large is told so."""
MOST_UNREAD = 8
"""Messages from one socket that wait for their turn. After that, the sender waits."""
MOST_UNSENT = 4 * 1024 * 1024
"""Characters that wait for one socket, beyond its largest message and the system's buffers."""
PING_SECONDS = 20
SILENCE_SECONDS = 3 * PING_SECONDS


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


class _WebSocket(simple_websocket.Server):  # type: ignore[misc]
    def _thread(self) -> None:
        try:
            self.sock.settimeout(SILENCE_SECONDS)
            super()._thread()
        except Exception:  # noqa: BLE001 - such as a ping while a write is stuck
            self.close()

    def _handle_events(self) -> bool:
        # Left alone, this would read a flood into memory, and give no other phone a turn.
        if not super()._handle_events():
            return False
        if not hasattr(self, "thread"):  # This is the handshake.
            return True
        gevent.sleep(0)
        while self.connected and len(self.input_buffer) > MOST_UNREAD:
            gevent.sleep(0.001)
        return bool(self.connected)

    def close(self) -> None:
        with suppress(Exception):
            self.sock.settimeout(1)
            super().close()
        with suppress(OSError):
            self.sock.shutdown(socket.SHUT_RDWR)
        self.connected = False
        self.event.set()


class _BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    def __call__(self, environ: Json, _start_response: Callable[..., object]) -> Iterable[bytes]:
        # Compression costs three times the memory, and compresses each patch once a phone.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        # Engine.IO checks a message's size only once all of it is in memory.
        self.ws = _WebSocket(environ, max_message_size=LARGEST_MESSAGE, **self.server_args)
        try:
            self.app(self)
        finally:
            self.ws.close()
        return []

    def wait(self) -> object:
        """Garbage ends the connection as a close does, so that its seat is seen to leave."""
        message = super().wait()
        try:
            if message is not None:
                Packet(encoded_packet=message)
        except (ValueError, LookupError, RecursionError):
            return None
        return message


def bounded_socketio(app: Flask, options: Json) -> SocketIO:
    unheard = logging.Logger(__name__, logging.CRITICAL)
    socketio = SocketIO(
        app,
        max_http_buffer_size=LARGEST_MESSAGE,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        logger=unheard,
        engineio_logger=unheard,
        **options,
    )
    engine = socketio.server.eio
    engine._async = engine._async | {"websocket": _BoundedWebSocket}
    # Its own waits for the client to collect a farewell, which a broken one never does.
    engine.disconnect = partial(_cut_off, engine)
    return socketio


def drop_stalled_readers(socketio: SocketIO) -> None:
    """A phone that has stopped reading is cut off. It takes a fresh view when it is back."""
    engine = socketio.server.eio
    for sid, connection in list(engine.sockets.items()):
        sizes = [len(packet.encode()) for packet in connection.queue.queue if packet]
        if sum(sizes) - max(sizes, default=0) > MOST_UNSENT:
            _cut_off(engine, sid)


def _cut_off(engine: Any, sid: str) -> None:
    if connection := engine.sockets.pop(sid, None):
        while not connection.queue.empty():
            connection.queue.get_nowait()
            connection.queue.task_done()
        connection.close(wait=False, abort=True)
