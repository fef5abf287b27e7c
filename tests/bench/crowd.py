"""A thousand websockets on one thread. It parses no JSON, so as to weigh next to nothing."""

import selectors
import socket
import time
import zlib

PATIENCE_SECONDS = 120
POLL_SECONDS = 0.0002
UPGRADE = (
    b"GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
    b"Sec-WebSocket-Key: YSB0aG91c2FuZCBsaW5lcw==\r\n\r\n"
)
SOCKET_IO = "/socket.io/?EIO=4&transport=websocket"
TEXT, BINARY, PING, PONG, COMPRESSED = 0x81, 0x82, 0x89, 0x8A, 0xC1


class Phone:
    """Says its `greeting` once Engine.IO has opened, and hands every message to `hear`.

    It offers compression, as a browser does. `received` counts the bytes on the wire.
    """

    def __init__(self, port, path, greeting, hear):
        self.hear = hear
        self.received = 0
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(UPGRADE % path.encode())
        self._greeting = greeting
        self._upgraded = False
        self._unread = b""

    def say(self, words):
        self._send(*((TEXT, words.encode()) if isinstance(words, str) else (BINARY, words)))

    def _send(self, first_byte, payload):
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.socket.sendall(bytes([first_byte]) + length + bytes(4) + payload)

    def read(self):
        fresh = self.socket.recv(65_536)
        assert fresh, "the server closed a socket"
        self.received += len(fresh)
        unread = self._unread + fresh
        if not self._upgraded:
            _, self._upgraded, rest = unread.partition(b"\r\n\r\n")
            unread = rest if self._upgraded else unread
        at = 0
        while self._upgraded and len(unread) - at >= 2:
            first_byte, size, start = unread[at], unread[at + 1], at + 2
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(unread[at + 2 : start])
            if start + size > len(unread):
                break
            at = start + size
            self._take(first_byte, unread[start:at])
        self._unread = unread[at:]

    def _take(self, first_byte, message):
        if first_byte == COMPRESSED:
            message = zlib.decompressobj(-zlib.MAX_WBITS).decompress(message + b"\0\0\xff\xff")
        if first_byte == PING:
            self._send(PONG, message)
        elif first_byte == BINARY or message[:1] == b"4":
            self.hear(self, message)
        elif message == b"2":
            self.say("3")
        elif message[:1] == b"0":
            self.say(self._greeting)


class Crowd:
    def __init__(self):
        self._selector = selectors.DefaultSelector()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for key in list(self._selector.get_map().values()):
            self.drop(key.data)
        self._selector.close()

    def connect(self, port, path, greeting, hear):
        phone = Phone(port, path, greeting, hear)
        self._selector.register(phone.socket, selectors.EVENT_READ, phone)
        return phone

    def drop(self, phone):
        self._selector.unregister(phone.socket)
        phone.socket.close()

    def listen(self):
        """Never waits on a socket, or each of the server's writes would pay for waking us."""
        ready = self._selector.select(0)
        for key, _ in ready:
            key.data.read()
        if not ready:
            time.sleep(POLL_SECONDS)

    def rest(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            self.listen()

    def until(self, check):
        end = time.monotonic() + PATIENCE_SECONDS
        while not check():
            assert time.monotonic() < end, "gave up waiting"
            self.listen()
