import json
from contextlib import closing

from tests.support import burrow
from tests.support.servers import eventually
from tests.support.small_game import TOML, error_of


def ask(hub, toml=burrow.TEXT, path="/api/v1/forecast", **query):
    return hub.admin.request("POST", path, data=toml.encode(), params=query, stream=True)


def last_report(response):
    return json.loads(response.text.splitlines()[-1])


def test_a_scenario_and_the_game_made_from_it_get_one_forecast(sqlite_hub):
    report = last_report(ask(sqlite_hub, games=4, room="keen"))
    assert (report["status"], report["played"], report["room"]) == ("done", 4, "keen")
    path = f"{sqlite_hub.new_game(toml=burrow.TEXT).path}/forecast"
    assert last_report(ask(sqlite_hub, "", path, games=4, room="keen")) == report


def test_bad_input_is_refused_with_its_cause(sqlite_hub):
    for query in ({"games": 0}, {"games": 1001}, {"games": "²"}, {"room": "rowdy"}):
        assert error_of(ask(sqlite_hub, **query)) == (400, "malformed")
    assert error_of(ask(sqlite_hub, "#" * (2**20 + 1))) == (413, "too_large")
    response = ask(sqlite_hub, TOML.replace("#aa5500", "brown"))
    assert error_of(response) == (400, "malformed")
    assert "colour" in response.json()["error"]["message"]


def test_two_run_at_once_and_hanging_up_makes_room(sqlite_hub):
    hub = sqlite_hub
    with closing(ask(hub, games=1000)), closing(ask(hub, games=1000)):
        assert error_of(ask(hub)) == (409, "limit")
    assert last_report(eventually(lambda: ask(hub, games=1)))["status"] == "done"
