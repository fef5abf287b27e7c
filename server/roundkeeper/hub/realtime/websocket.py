"""A websocket whose writes never block, and the batching of writes to many of them."""

import re
import socket
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

import gevent
from gevent.socket import wait_read, wait_write
from wsproto.connection import CLIENT, SERVER, Connection, ConnectionState
from wsproto.events import CloseConnection, Message, Ping, TextMessage
from wsproto.extensions import PerMessageDeflate
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import generate_accept_token

LARGEST_MESSAGE = 1024 * 1024
"""Well over a command's limit, so that a command that is merely too large is told so."""
MOST_UNSENT = 4 * 1024 * 1024
"""Bytes that wait for one phone, beyond its largest message and the system's buffers."""
SLOW_WRITE_SECONDS = 0.002
"""After writing for longer than this, the hub buffers for as long again, and does other work."""
COMPRESS_FROM = 1024
"""Characters. A shorter message fits one network packet anyway."""

_DEFLATE = "permessage-deflate; client_no_context_takeover; server_no_context_takeover"
"""Each message is compressed by itself, since keeping a context would triple a phone's memory."""
_KEEPS_ITS_CONTEXT = re.compile(r" Version/15\.[0-3]\b| OS 15_[0-3]\b")
"""Safari 15.0 to 15.3, and any browser on that iOS, agree to those terms and then break them."""


def _compressing() -> Connection:
    deflate = PerMessageDeflate()
    deflate.finalize(_DEFLATE)
    return Connection(SERVER, [deflate])


_TEXT, _COMPRESSED_TEXT = 0x81, 0xC1
_CLIENT_CLOSE = Connection(CLIENT).send(CloseConnection(CloseReason.NORMAL_CLOSURE))


def framed(text: str) -> bytes:
    """A server's frames are not masked, so one suits every phone."""
    return _frame(_TEXT, text.encode())


def compressed(text: str) -> bytes:
    """A frame that suits every phone that has agreed to compression."""
    return _frame(_COMPRESSED_TEXT, _deflated(text.encode())[:-4])


def _frame(first_byte: int, payload: bytes) -> bytes:
    """By hand, since this runs three times for each command."""
    if (size := len(payload)) < 126:
        return b"%c%c%b" % (first_byte, size, payload)
    if size < 2**16:
        return b"%c\x7e%b%b" % (first_byte, size.to_bytes(2), payload)
    return b"%c\x7f%b%b" % (first_byte, size.to_bytes(8), payload)


def _deflated(content: bytes, after: bytes = b"") -> bytes:
    """It can follow what `after` deflated to. A message leaves out its last four bytes."""
    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=after)
    return deflate.compress(content) + deflate.flush(zlib.Z_SYNC_FLUSH)


class Prefix:
    """The start of many messages, which is compressed only once."""

    def __init__(self, content: bytes) -> None:
        self._content = content

    @cached_property
    def _packed(self) -> bytes:
        return _deflated(self._content)

    def frame(self, rest: bytes, to: "WebSocketConnection") -> bytes:
        if to.compresses:
            return _frame(_COMPRESSED_TEXT, self._packed + _deflated(rest, self._content)[:-4])
        return _frame(_TEXT, self._content + rest)


def frames_for(
    text: str, connections: list["WebSocketConnection"]
) -> list[tuple[bytes, list["WebSocketConnection"]]]:
    """One frame for them all or, if it is long, one for those who take compression."""
    if len(text) < COMPRESS_FROM:
        return [(framed(text), connections)]
    able = [each for each in connections if each.compresses]
    others = [each for each in connections if not each.compresses]
    return [(frame(text), them) for frame, them in ((compressed, able), (framed, others)) if them]


def _takes_compression(offers: str, user_agent: str) -> bool:
    """Not if it wants a smaller window than ours, which no browser does."""
    is_offered = PerMessageDeflate.name in offers and "server_max_window_bits" not in offers
    return is_offered and not _KEEPS_ITS_CONTEXT.search(user_agent)


class WebSocketConnection:
    def __init__(self, connected: socket.socket, timeout: float) -> None:
        """`timeout` is the seconds for which the phone may send nothing, or read nothing."""
        connected.setblocking(False)
        self._timeout = timeout
        self._socket = connected
        self._protocol = Connection(SERVER)
        self._unsent = bytearray()
        self._largest = 0
        self._drainer: gevent.Greenlet[[], None] | None = None
        self.is_open = True
        self.compresses = False

    def accept(self, key: str, extensions: str = "", user_agent: str = "") -> None:
        headers = [
            b"HTTP/1.1 101 Switching Protocols",
            b"Upgrade: websocket",
            b"Connection: Upgrade",
        ]
        headers.append(b"Sec-WebSocket-Accept: " + generate_accept_token(key.encode("latin-1")))
        if _takes_compression(extensions, user_agent):
            self._protocol, self.compresses = _compressing(), True
            headers.append(b"Sec-WebSocket-Extensions: " + _DEFLATE.encode())
        self.send(b"\r\n".join(headers) + b"\r\n\r\n")

    def messages(self) -> Iterator[str | bytes]:
        """Yields messages until the close. It never reads ahead, so a flood only waits."""
        with suppress(OSError):
            message = bytearray()
            while self.is_open and (received := self._receive()):
                self._protocol.receive_data(received)
                for earlier, event in enumerate(self._protocol.events()):
                    if earlier:
                        gevent.sleep(0)  # A script's burst must keep nobody else waiting.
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
        return None

    def send(self, frame: bytes) -> None:
        """The fast path comes first, since this runs for every phone on every patch."""
        if self.is_open and not self._unsent:
            try:
                if (sent := self._socket.send(frame)) == len(frame):
                    return
                frame = frame[sent:]
            except OSError:
                pass  # The slow path tells a full buffer from a broken connection.
        self.buffer(frame)
        self.flush()

    def buffer(self, frame: bytes) -> None:
        if self.is_open:
            self._unsent += frame
            if len(frame) > self._largest:
                self._largest = len(frame)

    def flush(self) -> None:
        """Disconnects a phone that has stopped reading. It gets a fresh view on its return."""
        if self._drainer is None:
            self._write()
            if self._unsent:
                self._drainer = gevent.spawn(self._drain)
        elif len(self._unsent) > MOST_UNSENT + self._largest:
            self._abort()

    def dispose(self) -> None:
        """Closes, and returns once no greenlet is waiting on the socket."""
        self.close()
        if self._drainer is not None:
            self._drainer.kill()
        # wsproto's parser is a reference cycle until it reads a close, and collections are rare.
        if self._protocol.state is not ConnectionState.CLOSED:
            self._protocol.receive_data(_CLIENT_CLOSE)
        list(self._protocol.events())

    def close(self, code: int = CloseReason.NORMAL_CLOSURE) -> None:
        if self._protocol.state in (ConnectionState.OPEN, ConnectionState.REMOTE_CLOSING):
            self.send(self._protocol.send(CloseConnection(code)))
        self._abort()

    def _receive(self) -> bytes:
        while True:
            # Even if there is more to read already, so that other phones get a turn.
            wait_read(self._socket.fileno(), self._timeout)
            with suppress(BlockingIOError):
                return self._socket.recv(4096)

    def _write(self) -> None:
        try:
            if unsent := self._unsent:
                del unsent[: self._socket.send(unsent)]
        except BlockingIOError:
            pass
        except OSError:
            self._abort()

    def _drain(self) -> None:
        try:
            while self._unsent:
                wait_write(self._socket.fileno(), self._timeout)
                self._write()
        except OSError:
            self._abort()
        self._drainer = None

    def _abort(self) -> None:
        self.is_open = False
        self._unsent.clear()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


class WriteBatcher:
    """Under load, joins each phone's frames into one write, since writes cost more than bytes."""

    def __init__(self) -> None:
        self._buffered: set[WebSocketConnection] = set()
        self._batching = False

    def write(self, frames: Iterable[tuple[bytes, list[WebSocketConnection]]]) -> None:
        """The first call in a turn of the event loop writes at once. A group's others share."""
        if self._batching:
            for frame, connections in frames:
                for connection in connections:
                    connection.buffer(frame)
                self._buffered.update(connections)
            return
        began = time.perf_counter()
        for frame, connections in frames:
            for connection in connections:
                connection.send(frame)
        self._batch(began)

    def _flush(self) -> None:
        began, self._batching = time.perf_counter(), False
        if self._buffered:
            for connection in self._buffered:
                connection.flush()
            self._buffered.clear()
            self._batch(began)

    def _batch(self, began: float) -> None:
        took, self._batching = time.perf_counter() - began, True
        # Capped, since the process may have been put to sleep in the middle.
        gevent.spawn_later(min(took, 0.05) if took > SLOW_WRITE_SECONDS else 0, self._flush)
