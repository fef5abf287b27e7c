"""From a prop's printed code to what it holds."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import fair
from tests.support.small_game import error_of


def begun(hub):
    game = hub.new_game(toml=fair.TEXT)
    game.client("gm").send("game.start")
    game.codes = {prop["id"]: prop["code"] for prop in hub.admin.get(game.path)["props"]}
    return game


@pytest.fixture
def game(shared_hub):
    return begun(shared_hub)


def test_a_look_gives_the_teaser_and_takes_nothing(game):
    story = game.client("gm").get("/api/v1/history")
    look = game.client("Ada").get(f"/api/v1/props/{game.codes['chest']}")
    assert (look["teaser"], "Tins" in str(look)) == ("It is heavy.", False)
    assert game.client("gm").get("/api/v1/history") == story


def test_no_other_code_gives_a_look(game, shared_hub):
    for code in (begun(shared_hub).codes["chest"], game.seat("Bea")["code"], "chest"):
        refused = game.client("Ada").request("GET", f"/api/v1/props/{code}")
        assert error_of(refused) == (404, "not_found")


def test_of_simultaneous_finders_one_wins(game):
    finders = [game.client(name) for name in ("Ada", "Abe", "Bea", "Ben", "Cy")]
    key = finders[0].get(f"/api/v1/props/{game.codes['chest']}")["key"]
    with ThreadPoolExecutor(len(finders)) as pool:
        replies = list(pool.map(lambda finder: finder.post("prop.open", key=key), finders))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409]
    stocks = game.client("gm").records("stock")
    assert sorted(stock["resources"]["supplies"] for stock in stocks) == [2, 2, 5]


def test_a_hidden_clocks_reasons_are_for_gms(game):
    game.client("Ada").send("prop.open", key=game.client("gm").record("prop", "chest")["key"])
    assert len(game.client("gm").get("/api/v1/clocks/plot")["reasons"]) == 1
    for clock in ("plot", "no-such-clock"):
        refused = game.client("Ada").request("GET", f"/api/v1/clocks/{clock}")
        assert error_of(refused) == (404, "not_found")
