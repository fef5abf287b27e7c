"""A phone's websocket, on which a write never waits, and the pace of writing to a crowd."""

import socket
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress

import gevent
from gevent.socket import wait_read, wait_write
from wsproto.connection import CLIENT, SERVER, Connection, ConnectionState
from wsproto.events import CloseConnection, Message, Ping, TextMessage
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import generate_accept_token

LARGEST_MESSAGE = 1024 * 1024
"""Well over a command's limit, so that a command that is merely too large is told so."""
MOST_UNSENT = 4 * 1024 * 1024
"""Bytes that wait for one phone, beyond its largest message and the system's buffers."""
WORTH_A_REST = 0.002
"""Seconds of writing after which the hub takes as long again for other work."""

_FRAMER = Connection(SERVER)
_FAREWELL = Connection(CLIENT).send(CloseConnection(CloseReason.NORMAL_CLOSURE))


def framed(text: str) -> bytes:
    """A server's frames are not masked, and ours are not compressed, so one suits every phone."""
    return _FRAMER.send(TextMessage(text))


class WebSocketConnection:
    def __init__(self, connected: socket.socket, patience: float) -> None:
        """`patience` is the seconds for which the phone may say nothing, or read nothing."""
        connected.setblocking(False)
        self._patience = patience
        self._socket = connected
        self._protocol = Connection(SERVER)
        self._unsent = bytearray()
        self._largest = 0
        self._drainer: gevent.Greenlet[[], None] | None = None
        self.is_open = True

    def accept(self, key: str) -> None:
        """Agrees to no extension: compression triples a phone's memory."""
        self.send(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Accept: %s\r\n\r\n" % generate_accept_token(key.encode("latin-1"))
        )

    def messages(self) -> Iterator[str | bytes]:
        """Ends with the line. Nothing is read ahead, so a phone that floods only waits."""
        with suppress(OSError):
            message = bytearray()
            while self.is_open and (received := self._receive()):
                self._protocol.receive_data(received)
                for event in self._protocol.events():
                    if isinstance(event, CloseConnection):
                        return self.close(event.code)
                    if isinstance(event, Ping):
                        self.send(self._protocol.send(event.response()))
                    elif isinstance(event, Message):
                        is_text = isinstance(event, TextMessage)
                        message += event.data.encode() if is_text else event.data
                        if len(message) > LARGEST_MESSAGE:
                            return self.close(CloseReason.MESSAGE_TOO_BIG)
                        if event.message_finished:
                            yield message.decode() if is_text else bytes(message)
                            message.clear()
                            gevent.sleep(0)  # A script's burst must keep nobody else waiting.
        return None

    def send(self, frame: bytes) -> None:
        """This runs once for each phone in a hall, so the usual case comes first."""
        if self.is_open and not self._unsent:
            try:
                if (sent := self._socket.send(frame)) == len(frame):
                    return
                frame = frame[sent:]
            except OSError:
                pass  # The slow way sorts out which.
        self.hold(frame)
        self.flush()

    def hold(self, frame: bytes) -> None:
        if self.is_open:
            self._unsent += frame
            if len(frame) > self._largest:
                self._largest = len(frame)

    def flush(self) -> None:
        """A phone that has stopped reading is cut off. It takes a fresh view when it is back."""
        if self._drainer is None:
            self._write()
            if self._unsent:
                self._drainer = gevent.spawn(self._drain)
        elif len(self._unsent) > MOST_UNSENT + self._largest:
            self._hang_up()

    def wind_up(self) -> None:
        """Returns once nothing waits on the socket, which may then be closed."""
        self.close()
        if self._drainer is not None:
            self._drainer.kill()
        # wsproto's parser holds on to itself until it has read a close, and the collector is rare.
        if self._protocol.state is not ConnectionState.CLOSED:
            self._protocol.receive_data(_FAREWELL)
        list(self._protocol.events())

    def close(self, code: int = CloseReason.NORMAL_CLOSURE) -> None:
        if self._protocol.state in (ConnectionState.OPEN, ConnectionState.REMOTE_CLOSING):
            self.send(self._protocol.send(CloseConnection(code)))
        self._hang_up()

    def _receive(self) -> bytes:
        while True:
            # Even if there is more to read already, so that other phones get a turn.
            wait_read(self._socket.fileno(), self._patience)
            with suppress(BlockingIOError):
                return self._socket.recv(4096)

    def _write(self) -> None:
        try:
            if unsent := self._unsent:
                del unsent[: self._socket.send(unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._hang_up()

    def _drain(self) -> None:
        try:
            while self._unsent:
                wait_write(self._socket.fileno(), self._patience)
                self._write()
        except OSError:
            self._hang_up()
        self._drainer = None

    def _hang_up(self) -> None:
        self.is_open = False
        self._unsent.clear()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


class WriteBatcher:
    """Writes cost by the phone and not by the byte, so news that comes in a rush shares them."""

    def __init__(self) -> None:
        self._stirred: set[WebSocketConnection] = set()
        self._resting = False

    def write(self, calls: Iterable[tuple[bytes, list[WebSocketConnection]]]) -> None:
        if self._resting:
            for frame, lines in calls:
                for line in lines:
                    line.hold(frame)
                self._stirred.update(lines)
            return
        began = time.perf_counter()
        for frame, lines in calls:
            for line in lines:
                line.send(frame)
        self._rest_if_tired(began)

    def _wake(self) -> None:
        began, self._resting = time.perf_counter(), False
        if self._stirred:
            for line in self._stirred:
                line.flush()
            self._stirred.clear()
            self._rest_if_tired(began)

    def _rest_if_tired(self, began: float) -> None:
        if (took := time.perf_counter() - began) > WORTH_A_REST:
            self._resting = True
            # Capped, since the process may have been put to sleep in the middle.
            gevent.spawn_later(min(took, 0.05), self._wake)
