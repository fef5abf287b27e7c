"""The quick way to a websocket gives what the libraries' own way does."""

import json
from functools import partial
from http.client import HTTPConnection
from operator import itemgetter

from tests.support.polling import Polling
from tests.support.servers import Client
from tests.support.small_game import begin, gift
from tests.support.wire import Wire, by_ref, open_websocket, wire_to


class Poller:
    """Long polling always goes through Socket.IO's own `emit` and Engine.IO's own queue."""

    def __init__(self, url, code):
        self._client, self.events = Client(url, None), []
        self.sid = json.loads(self._client.request("GET", "/socket.io/?EIO=4").text[1:])["sid"]
        self._path = f"/socket.io/?EIO=4&sid={self.sid}"
        self._client.request("POST", self._path, data="40" + json.dumps({"code": code}))

    def until(self, count):
        while len(self.events) < count:
            for packet in self._client.request("GET", self._path).text.split("\x1e"):
                if packet == "2":
                    self._client.request("POST", self._path, data="3")
                elif packet.startswith("42"):
                    self.events.append(tuple(json.loads(packet[2:])))
        return self.events


def play(game):
    gm = game.client("gm")
    gm.send("news.announce", text='Zoë “said” \\ "so"\u2028 and left 🕯\n' + "ء" * 1_900)
    gm.send("resource.adjust", **gift(faction="voles"))
    gm.send("entry.undo", entry=gm.send("resource.adjust", **gift())["entry"])
    gm.send("seat.move", seat=game.seat("Ada")["id"], faction="voles")
    gm.send("clock.tick", clock="blight", by=1)


def paused(hub):
    """So that two views have the same time."""
    game = begin(hub)
    game.client("gm").send("game.pause")
    return game


def test_a_websocket_hears_just_what_a_poller_does(sqlite_hub, started):
    game = paused(sqlite_hub)
    wire, poller = started(wire_to(game, "Ada")), Poller(game.hub.url, game.seat("Ada")["code"])
    play(game)
    events = wire.drain().events
    assert [event for event, _ in events] == ["view", "patch", "patch", "patch", "view", "patch"]
    assert poller.until(len(events)) == events


def test_teammates_who_connect_together_each_get_their_own_present_view(sqlite_hub, started):
    game = paused(sqlite_hub)
    for _ in range(2):
        for seat in game.seats():
            wire = started(Wire(game.hub.url, seat["code"]))
            sent = wire.drain().events[0][1]["records"]
            fresh = Client(game.hub.url, seat["code"]).get("/api/v1/view")["records"]
            assert sorted(sent, key=itemgetter("kind", "id")) == fresh
        game.client("gm").send("clock.tick", clock="blight", by=1)


def test_news_keeps_its_order_while_a_poller_moves_to_a_websocket(sqlite_hub):
    game = paused(sqlite_hub)
    gm, poller = game.client("gm"), Poller(game.hub.url, game.seat("Ada")["code"])
    poller.until(1)
    socket = open_websocket(game.hub.url, sid=poller.sid)
    try:
        gm.send("clock.tick", clock="blight", by=1)
        socket.send("2probe")
        assert socket.recv() == "3probe"
        gm.send("clock.tick", clock="blight", by=1)
        socket.send("5")
        gm.send("clock.tick", clock="blight", by=1)
        gm.send("clock.tick", clock="blight", by=1)
        filled = []
        while len(filled) < 4:
            if (packet := socket.recv()).startswith("42"):
                filled.append(by_ref(json.loads(packet[2:])[1]["records"])["clock", "blight"])
    finally:
        socket.shutdown()
    assert [clock["filled"] for clock in filled] == [1, 2, 3, 4]


def test_every_packet_of_a_long_post_is_answered(sqlite_hub):
    polling = Polling(partial(HTTPConnection, "127.0.0.1", sqlite_hub.port, timeout=30))
    with Wire(None, begin(sqlite_hub).seat("Ada")["code"], opener=lambda _: polling) as wire:
        polling.send("\x1e".join(f'42{number}["sound"]' for number in range(100)))
        assert [wire.answer(number) for number in range(100)] == [{"ok": True}] * 100
