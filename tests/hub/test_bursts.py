"""What a hub sends when a whole room acts at once."""

from uuid import uuid4

import gevent
import pytest

from roundkeeper.hub.realtime import coalescing
from roundkeeper.kernel import views
from roundkeeper.kit import Seat
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.warrens import WARRENS
from tests.bench import big_hall
from tests.support.scenarios import scenario_from
from tests.support.servers import Client
from tests.support.wire import Wire

HALL = big_hall.toml(16, factions=2)
QUESTION = {"question": "Dig?", "options": ["Yes", "No"]}


@pytest.fixture
def hall():
    game = InMemoryGame(WARRENS, scenario_from(HALL))
    game.send("gm", "game.start")
    return game


def players(game):
    return [seat.id for seat in game.state.open(Seat) if seat.role == "player"]


def test_a_big_vote_ends_up_on_every_phone_and_its_names_are_behind_a_route(sqlite_hub, started):
    game = sqlite_hub.new_game(toml=HALL)
    gm, seats = game.client("gm"), [seat for seat in game.seats() if seat["role"] == "player"]
    gm.send("game.start")
    vote = gm.send("vote.open", **QUESTION)["created"]
    secret = gm.send("vote.open", **QUESTION | {"question": "Who?", "secret": True})["created"]
    wires = [started(Wire(game.hub.url, seat["code"])) for seat in seats]
    for place, wire in enumerate(wires):
        for each in (vote, secret):
            ballot = {"type": "vote.cast", "vote": each, "option": int(place < 2)}
            wire.emit("command", ballot | {"id": uuid4().hex})
    for wire in wires:
        wire.until(lambda wire=wire: wire.record("turnout", vote)["cast"] == 16)
    names = [sorted(seat["name"] for seat in side) for side in (seats[2:], seats[:2])]
    shown = [{"votes": 14, "voters": []}, {"votes": 2, "voters": names[1]}]
    assert wire.record("turnout", vote)["options"] == shown
    assert sum(kind == "ballot" for kind, _ in wire.drain().records) == 2

    phone = Client(game.hub.url, seats[0]["code"])
    for closes in (True, False):
        assert phone.get(f"/api/v1/votes/{vote}") == {"voters": names}
        assert phone.get(f"/api/v1/votes/{secret}") == {"voters": [[], []]}
        for each in (vote, secret) if closes else ():
            gm.send("vote.close", vote=each)
    assert [each["voters"] for each in phone.record("vote", vote)["options"]] == [[], names[1]]
    assert phone.request("GET", "/api/v1/votes/none").status_code == 404


def test_a_counter_goes_out_at_once_then_at_intervals_and_never_after_it_is_gone(hall, monkeypatch):
    timers, later = [], []
    monkeypatch.setattr(gevent, "spawn_later", lambda _, *call: timers.append(call))
    coalescer = coalescing.Coalescer(lambda delta: later.append(delta.after.cast), ())

    def counts_sent(who, command, **fields):
        due = coalescer.due_with(hall.send(who, command, **fields), hall.deltas)
        return [each.after and each.after.cast for each in due if each.ref[0] == "turnout"]

    def cast(count):
        return [counts_sent(next(voters), "vote.cast", vote=vote, option=0) for _ in range(count)]

    def end_the_interval():
        end, ref = timers.pop()
        end(ref)

    vote, voters = hall.send("gm", "vote.open", **QUESTION).created, iter(players(hall))
    assert cast(3) == [[1], [], []]
    end_the_interval()
    assert (later, cast(1)) == ([3], [[]])
    assert counts_sent("gm", "message.send", faction="faction-0", text="Hush.") == []
    assert counts_sent("gm", "news.announce", text="Hurry.") == [4]
    assert (cast(1), counts_sent("gm", "vote.close", vote=vote)) == ([[]], [None])
    end_the_interval()
    assert (later, timers) == ([3], [])


def test_patches_made_for_a_whole_room_are_those_made_one_by_one(hall):
    vote = hall.send("gm", "vote.open", **QUESTION).created
    for seat in players(hall):
        hall.send(seat, "vote.cast", vote=vote, option=0)
    news = (hall.send("gm", "vote.close", vote=vote), hall.deltas, hall.game.history)
    viewers = [seat.actor().keys for seat in hall.state.open(Seat)]
    assert min(len(viewers), len(hall.deltas)) > views.FEW
    assert list(views.patches(*news, viewers)) == [views.patch(*news, keys) for keys in viewers]
