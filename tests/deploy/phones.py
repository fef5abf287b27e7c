"""Phones that come through the proxy, all from one address, as a hall's do."""

from functools import partial
from http.client import HTTPSConnection
from uuid import uuid4

from tests.deploy.deployment import metric
from tests.support.polling import Polling
from tests.support.servers import PATIENCE_SECONDS, eventually
from tests.support.wire import Wire, open_websocket

TRANSPORTS = ("websocket", "polling")
MOST_DIALS = 60


class ProxiedPolling(Polling):
    def __init__(self, proxy, query):
        options = {"timeout": PATIENCE_SECONDS, "context": proxy.tls}
        connect = partial(HTTPSConnection, "127.0.0.1", proxy.port, **options)
        super().__init__(connect, query, {"Origin": proxy.url})

    def shutdown(self):
        """With a goodbye, so that the hub stops counting it."""
        self.send("1")


def dial(proxy, code, transport, *, routed=True):
    query = f"&route={uuid4().hex}" if routed else ""

    def opener(url):
        if transport == "polling":
            return ProxiedPolling(proxy, query)
        return open_websocket(url, query=query, origin=url, sslopt={"context": proxy.tls})

    return Wire(proxy.url, code, opener=opener)


def spread(deployment, code, started):
    """By hub and transport, a phone. The proxy alone chooses, so this dials until it has them."""
    (first, second), phones, dialled = deployment.hubs, {}, []

    def wait_for(each):
        eventually(lambda: metric(first, "connections") == metric(second, "connections") == each)

    wait_for(0)
    for transport in TRANSPORTS:
        while not {(first, transport), (second, transport)} <= phones.keys():
            assert len(dialled) < MOST_DIALS, f"the proxy does not spread {transport}"
            on_first = sum(hub is first for hub, _ in dialled)
            phone = started(dial(deployment.proxy, code, transport))
            hub = first if metric(first, "connections") > on_first else second
            dialled.append((hub, phone))
            phones.setdefault((hub, transport), phone)
    for _, phone in dialled:
        if phone not in phones.values():
            phone.close()
    wait_for(len(TRANSPORTS))
    return phones
