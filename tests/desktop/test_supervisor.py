"""The app's supervisor with a real hub, and no window. tests/platforms has the window."""

import socket
from contextlib import closing

import pytest

from roundkeeper.desktop.instance import Instance
from roundkeeper.desktop.preferences import Preferences, load_preferences
from roundkeeper.desktop.supervisor import Supervisor
from roundkeeper.supervision import Failure, Status
from tests.support.pairing import Browser
from tests.support.servers import HubProcess, eventually, free_port
from tests.support.small_game import TOML
from tests.support.wire import wire_to


class App:
    """Stands in for a `HubProcess`, with the organiser's browser as its `admin`."""

    new_game = HubProcess.new_game

    def __init__(self, folder, started, port=None):
        Preferences(port or free_port()).save(folder)
        self.links, self.made = [], []
        self.supervisor = started(closing(Supervisor("127.0.0.1", folder, self.links.append)))

    def sign_in(self):
        self.url, _, code = eventually(lambda: self.links and self.links.pop()).partition(
            "/organiser#link="
        )
        self.admin = Browser(self.url)
        assert self.admin.enter(code).ok
        return code

    def reported(self, kind):
        return eventually(lambda: isinstance(now := self.supervisor.report, kind) and now)


def test_the_hub_is_opened_watched_and_started_again(tmp_path, started):
    app = App(tmp_path, started)
    supervisor, code = app.supervisor, app.sign_in()
    assert app.admin.get("/api/v1/session")["window"]
    game = app.new_game(toml=TOML)
    assert (app.reported(Status).phones, supervisor.under_way) == (0, [])
    for who in ("Ada", "Ada", "Bea", "gm"):
        started(wire_to(game, who))
    eventually(lambda: app.reported(Status).phones == 2)
    assert supervisor.under_way == ["A Small Game"]

    supervisor._process.kill()
    eventually(lambda: supervisor.died_at)
    app.reported(Status)
    assert (len(app.admin.get("/api/v1/games")["games"]), app.links) == (1, [])
    supervisor.close()
    assert supervisor._process.returncode == 0
    assert code not in (tmp_path / "roundkeeper.log").read_text()


@pytest.mark.long
def test_it_starts_by_itself_once_its_port_is_free_and_backs_up_where_it_is_told(tmp_path, started):
    port = free_port()
    with socket.create_server(("127.0.0.1", port)):
        app = App(tmp_path, started, port)
        taken = f"Port {port} is taken, perhaps by another Roundkeeper."
        assert app.reported(Failure) == Failure(taken, "another port")
    app.sign_in()
    game = app.new_game(toml=TOML)
    app.supervisor.change(Preferences(port, str(tmp_path / "clé")))
    app.reported(Status)
    game.client("gm").send("game.start")
    eventually(lambda: list(tmp_path.glob("clé/*/*")), "a backup")
    assert (load_preferences(tmp_path), app.supervisor.died_at) == (
        app.supervisor.preferences,
        None,
    )


@pytest.mark.long
def test_a_server_in_a_terminal_that_has_the_games_is_named(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    failure = App(hub.data, started).reported(Failure)
    assert failure == Failure(f"Another Roundkeeper is already using {hub.data}.")


def test_a_second_app_calls_the_first_once(tmp_path, started):
    first, second = (started(closing(Instance(tmp_path))) for _ in range(2))
    assert (first.claim(), second.claim()) == (True, False)
    second.call_the_first()
    assert [first.was_called(), first.was_called()] == [True, False]
    first.close()
    assert second.claim()


@pytest.mark.parametrize("text", ["", "[]", '{"port": "x"}', '{"port": 70000, "backups": null}'])
def test_garbled_preferences_are_the_defaults(tmp_path, text):
    (tmp_path / "app.json").write_text(text)
    assert load_preferences(tmp_path) == Preferences()
