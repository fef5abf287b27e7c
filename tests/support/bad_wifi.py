"""A loopback relay between a browser and a hub, which can fail as a hall's Wi-Fi does."""

import socket
import threading
import time
from contextlib import suppress

from tests.support.servers import free_port


class BadWifi:
    def __init__(self, hub):
        self.hub_port = hub.port
        self.port = free_port()
        self.refusing = False
        self.swallows_websockets = False
        self.delay = 0
        """Seconds, each way."""
        self._lines = []
        self._listener = socket.create_server(("127.0.0.1", self.port))

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self.cut()

    def url(self, seat):
        return seat["url"].replace(f":{self.hub_port}/", f":{self.port}/")

    def cut(self):
        """Closes every connection that is open now."""
        while self._lines:
            for end in self._lines.pop().ends:
                _hang_up(end)

    def go_silent(self, *, replies_only=False):
        """The open connections swallow what is sent, and never close."""
        for line in self._lines:
            line.deaf = {line.ends[1]} if replies_only else set(line.ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if self.refusing:
                    phone.close()
                else:
                    hub = socket.create_connection(("127.0.0.1", self.hub_port))
                    self._lines.append(_Line(self, phone, hub))


class _Line:
    def __init__(self, wifi, phone, hub):
        self.wifi = wifi
        self.ends = (phone, hub)
        self.deaf = set()
        for pair in ((phone, hub), (hub, phone)):
            threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                if self.wifi.swallows_websockets and b"transport=websocket" in data:
                    self.deaf = set(self.ends)
                time.sleep(self.wifi.delay)
                if source not in self.deaf:
                    sink.sendall(data)
            if not self.deaf:
                sink.shutdown(socket.SHUT_WR)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
