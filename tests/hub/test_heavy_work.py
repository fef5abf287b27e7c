"""A large scenario or roster is worked on while the hub's loop goes on turning."""

import threading
from contextlib import closing

import gevent
import pytest

from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.features.seats.roster import ImportRoster
from roundkeeper.hub.addresses import Addresses
from roundkeeper.hub.app import build
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import organiser_routes, roster_routes
from roundkeeper.kernel.play import SetUpGame
from roundkeeper.store import open_store
from roundkeeper_tasks.local import LocalJobs
from tests.games.stored import registry_on
from tests.support.servers import ADMIN_KEY, PATIENCE_SECONDS
from tests.support.small_game import TOML


@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (organiser_routes, "read_scenario"),
        (SetUpGame, "apply"),
        (roster_routes, "plan"),
        (ImportRoster, "apply"),
    ],
)
def test_the_loop_turns_during(owner, step, tmp_path, started, monkeypatch):
    registry = registry_on(started(closing(open_store(None, tmp_path))))
    addresses = Addresses(registry.store, "127.0.0.1", 8642, None)
    app, _ = build(
        Hub(registry, LocalJobs(), ADMIN_KEY, addresses, None, BackupDirectory(registry, tmp_path))
    )
    turned, sound, waits = threading.Event(), getattr(owner, step), []
    loop = gevent.get_hub().loop

    def slow(*given):
        loop.run_callback_threadsafe(turned.set)
        waits.append(turned.wait(PATIENCE_SECONDS))
        return sound(*given)

    def post(path, **body):
        bearer = {"Authorization": f"Bearer {ADMIN_KEY}"}
        return app.test_client().post(f"/api/v1/games{path}", headers=bearer, **body).json

    monkeypatch.setattr(owner, step, slow)
    game = post("", data=TOML, content_type="application/toml")["id"]
    plan = post(f"/{game}/roster/preview", json={"people": [{"name": "Wanda"}]})
    assert post(f"/{game}/roster", json=plan["command"] | {"id": "1"})["ok"]
    assert waits == [True]
