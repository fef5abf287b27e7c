"""Phones that come through the proxy, all from one address, as a hall's do."""

import json
from collections import deque
from http.client import HTTPSConnection
from uuid import uuid4

from tests.deploy.premises import metric
from tests.support.servers import PATIENCE_SECONDS, eventually
from tests.support.wire import Wire, open_websocket

TRANSPORTS = ("websocket", "polling")
MOST_DIALS = 60


class Polling:
    """Long-polling behind a websocket's methods. Every request is on a new connection."""

    def __init__(self, proxy, query):
        self._proxy = proxy
        self._path = f"/socket.io/?EIO=4&transport=polling{query}"
        self._packets = deque()
        self.sid = json.loads(self.recv()[1:])["sid"]
        self._path += f"&sid={self.sid}"

    def send(self, packet):
        self._ask("POST", packet)

    def recv(self):
        if not self._packets:
            self._packets.extend(self._ask("GET").split("\x1e"))
        return self._packets.popleft()

    def shutdown(self):
        self.send("1")

    def _ask(self, method, body=None):
        """Empty if the session is lost, which is how a websocket ends too."""
        proxy = self._proxy
        line = HTTPSConnection("127.0.0.1", proxy.port, timeout=PATIENCE_SECONDS, context=proxy.tls)
        try:
            line.request(method, self._path, body, {"Origin": proxy.url})
            answer = line.getresponse()
            return answer.read().decode() if answer.status == 200 else ""
        finally:
            line.close()


def dial(proxy, code, transport, *, routed=True):
    query = f"&route={uuid4().hex}" if routed else ""

    def opener(url):
        if transport == "polling":
            return Polling(proxy, query)
        return open_websocket(url, query=query, origin=url, sslopt={"context": proxy.tls})

    return Wire(proxy.url, code, opener=opener)


def spread(premises, code, started):
    """By hub and transport, a phone. The proxy alone chooses, so this dials until it has them."""
    (first, second), phones, dialled = premises.hubs, {}, []

    def wait_for(each):
        eventually(lambda: metric(first, "connections") == metric(second, "connections") == each)

    wait_for(0)
    for transport in TRANSPORTS:
        while not {(first, transport), (second, transport)} <= phones.keys():
            assert len(dialled) < MOST_DIALS, f"the proxy does not spread {transport}"
            on_first = sum(hub is first for hub, _ in dialled)
            phone = started(dial(premises.proxy, code, transport))
            hub = first if metric(first, "connections") > on_first else second
            dialled.append((hub, phone))
            phones.setdefault((hub, transport), phone)
    for _, phone in dialled:
        if phone not in phones.values():
            phone.close()
    wait_for(len(TRANSPORTS))
    return phones
