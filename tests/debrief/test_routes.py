from concurrent.futures import ThreadPoolExecutor

import pytest

from roundkeeper.debrief.cache import DebriefCache
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.registry import GameRegistry
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.support import burrow
from tests.support.pdfs import pdf_text
from tests.support.small_game import begin, error_of
from tests.support.walk_ins import walk_in

MARKUP = '#panic("no") *$x$* <b>'
PRIVATE = ("I feel faint", "Meet me at the well", "Come over", "Cherry")
CLOSED = (409, "out_of_phase")


def test_who_may_read_what_and_when(small_game):
    gm, ada, screen = map(small_game.client, ("gm", "Ada", "screen"))
    admin, path = small_game.hub.admin, small_game.path
    ada.send("seat.rename", seat=small_game.seat("Ada")["id"], name=PRIVATE[3])
    ada.send("safety.raise", text=PRIVATE[0])
    ada.send("message.send", text=PRIVATE[1])
    ada.send("call.raise", text=PRIVATE[2])
    vote = gm.send("vote.open", question="Who leads?", options=["Moss", "Fern"], secret=True)
    ada.send("vote.cast", vote=vote["created"], option=1)
    gm.send("vote.close", vote=vote["created"])
    gm.send("news.announce", text=MARKUP)
    gm.send("clock.add", name="The Plot", hidden=True)
    stranger = walk_in(small_game, "moles", "Wren")

    assert len(gm.get("/api/v1/debrief")["goals"]) == 2
    for route in ("debrief", "debrief.pdf", "replay"):
        assert error_of(ada.request("GET", f"/api/v1/{route}")) == CLOSED
    end = gm.send("game.end", ending="dawn")["entry"]
    gm.send("goal.reveal", faction="voles")
    assert error_of(screen.request("GET", "/api/v1/debrief")) == CLOSED

    gm.send("debrief.share")
    page = ada.request("GET", "/api/v1/debrief", {"Accept-Encoding": "identity"}).text
    printed = pdf_text(ada.request("GET", "/api/v1/debrief.pdf?goals=all").content)
    codes = [seat["code"] for seat in small_game.seats()]
    for shared in (page, printed):
        assert "Flood the cellar." in shared
        assert "The room chose: Fern (1 of 1 vote)." in shared
        assert not [s for s in (*PRIVATE, *codes, "The Plot", "Own the well") if s in shared]
    assert MARKUP in printed
    assert "It holds the secret goals of 1 of the 2 factions." in printed

    assert error_of(stranger.request("GET", "/api/v1/debrief")) == (403, "forbidden")

    gm.send("entry.undo", entry=end, chain=True)
    for route in ("debrief", "debrief.pdf", "replay"):
        assert error_of(ada.request("GET", f"/api/v1/{route}")) == CLOSED

    log = admin.request("GET", f"{path}/log.csv?separator=semicolon")
    assert log.headers["Transfer-Encoding"] == "chunked"
    assert log.text.startswith("\ufeffentry;")
    assert all(each in log.text for each in PRIVATE)
    whole = gm.request("GET", "/api/v1/log.json")
    assert whole.json()["entries"][-1]["type"] == "entry.undo"
    assert not [code for code in codes if code in log.text + whole.text]


@pytest.mark.parametrize(
    "wish", ["debrief.pdf?goals=some", "debrief.pdf?paper=a3", "log.csv?separator=tab"]
)
def test_an_unknown_option_is_refused(sqlite_hub, wish):
    response = sqlite_hub.admin.request("GET", f"{begin(sqlite_hub).path}/{wish}")
    assert error_of(response) == (400, "malformed")


def test_a_room_shares_one_draft_until_the_log_grows(tmp_path, request):
    store = open_store(None, tmp_path)
    request.addfinalizer(store.close)
    live, cache, made = (
        GameRegistry(store, installed()).create(burrow.scenario()),
        DebriefCache(),
        [],
    )

    def read(_):
        return cache.get(live, "debrief", lambda: made.append(1) or bytes([len(made)]))

    with ThreadPoolExecutor(8) as phones:
        assert set(phones.map(read, range(40))) == {b"\x01"}
    gm = next(seat.id for seat in live.game.state.every(Seat) if seat.role == "gm")
    live.submit(gm, {"id": "1", "type": "game.start"})
    assert read(0) == b"\x02"
