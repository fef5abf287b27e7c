"""A thousand websockets on one thread. It parses no JSON, so as to weigh next to nothing."""

import selectors
import socket
import time

PATIENCE_SECONDS = 120
POLL_SECONDS = 0.0002
UPGRADE = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: YSB0aG91c2FuZCBsaW5lcw==\r\n\r\n"
)


class Phone:
    """Says its `greeting` once Engine.IO has opened, and hands every message to `hear`."""

    def __init__(self, port, greeting, hear):
        self.hear = hear
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(UPGRADE)
        self._greeting = greeting
        self._upgraded = False
        self._unread = b""

    def say(self, text):
        payload = text.encode()
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.socket.sendall(b"\x81" + length + bytes(4) + payload)

    def read(self):
        fresh = self.socket.recv(65_536)
        assert fresh, "the server closed a socket"
        unread = self._unread + fresh
        if not self._upgraded:
            _, self._upgraded, rest = unread.partition(b"\r\n\r\n")
            unread = rest if self._upgraded else unread
        at = 0
        while self._upgraded and len(unread) - at >= 2:
            size, start = unread[at + 1], at + 2
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(unread[at + 2 : start])
            if start + size > len(unread):
                break
            at = start + size
            self._take(unread[start:at])
        self._unread = unread[at:]

    def _take(self, message):
        if message[:1] == b"4":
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

    def connect(self, port, greeting, hear):
        phone = Phone(port, greeting, hear)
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
