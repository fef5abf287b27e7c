"""Bounds on what one connection can cost. All use of Engine.IO's private parts is in this file."""

import socket
from collections.abc import Callable, Iterable
from typing import Any

from engineio.async_drivers.gevent import WebSocketWSGI
from flask_socketio import SocketIO
from gevent.pywsgi import WSGIHandler

LARGEST_MESSAGE = 1024 * 1024
"""Well over a command's limit, so that a command that is merely too large is told so."""
LONGEST_QUEUE = 2_000
PING_SECONDS = 20
SILENCE_SECONDS = 3 * PING_SECONDS


class Handler(WSGIHandler):
    def handle(self) -> None:
        # A patch and its acknowledgement are two small writes, and Nagle would delay the second.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(SILENCE_SECONDS)
        super().handle()

    def log_error(self, msg: str, *args: object) -> None:
        """Says nothing: a garbled request is the sender's trouble, and its line may hold a code."""


class _BoundedWebSocket(WebSocketWSGI):  # type: ignore[misc]
    def __init__(self, handler: Callable[[Any], Any], server: object) -> None:
        def with_timeout(wrapper: Any) -> Any:
            wrapper.ws.sock.settimeout(SILENCE_SECONDS)
            return handler(wrapper)

        super().__init__(with_timeout, server)
        # Engine.IO checks a message's size only once all of it is in memory.
        self.server_args["max_message_size"] = LARGEST_MESSAGE

    def __call__(self, environ: dict[str, Any], start_response: object) -> Iterable[bytes]:
        # Compression costs three times the memory, and compresses each patch once a phone.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        result: Iterable[bytes] = super().__call__(environ, start_response)
        return result


def bound_websockets(socketio: SocketIO) -> None:
    engine = socketio.server.eio
    engine._async = engine._async | {"websocket": _BoundedWebSocket}


def drop_stalled_readers(socketio: SocketIO) -> None:
    """A phone that has stopped reading is cut off. It takes a fresh view when it is back."""
    sockets = socketio.server.eio.sockets
    for sid, connection in list(sockets.items()):
        if connection.queue.qsize() > LONGEST_QUEUE:
            while not connection.queue.empty():
                connection.queue.get_nowait()
                connection.queue.task_done()
            connection.close(wait=False, abort=True)
            sockets.pop(sid, None)
