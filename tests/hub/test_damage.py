"""A real hub on a damaged data file."""

import os
import pty
import resource
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from roundkeeper.store.sqlite import FILE
from tests.store.damaging import PAGE, overwrite, zero_page_of
from tests.support.pairing import ELSEWHERE, Browser
from tests.support.servers import ADMIN_KEY, PATIENCE_SECONDS, HubProcess, RedisServer, eventually
from tests.support.small_game import begin, error_of, gift, supplies


def health(hub):
    return hub.admin.request("GET", "/healthz").status_code


def test_a_lost_page_is_named_everywhere_and_mended_in_one_step(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    game = begin(hub)
    gm = game.client("gm")
    eventually(lambda: hub.admin.get(f"{game.path}/backups")["backups"])
    gm.send("resource.adjust", **gift(5))

    # In play.
    zero_page_of(hub.data / FILE, "sqlite_autoindex_codes_1")
    eventually(lambda: "the cards' codes" in "".join(hub.admin.get("/api/v1/damage")["damage"]))
    assert health(hub) == 503
    assert "is damaged, in the cards' codes" in hub.output()
    checks = {each["id"]: each for each in hub.admin.get(f"{game.path}/checks")["checks"]}
    assert (checks["store"]["verdict"], "codes" in checks["store"]["found"]) == ("bad", True)
    assert error_of(hub.admin.request("GET", f"{game.path}/backup")) == (409, "conflict")
    assert [each["game"] for each in hub.admin.get("/api/v1/damage")["backups"]] == [game.id]
    repaired = hub.admin.request("POST", "/api/v1/repair").json()
    assert repaired["outcomes"] == ["Every game is whole. No move was lost."]
    assert [str(folder) for folder in (hub.data / "damaged").iterdir()] == [repaired["kept_in"]]
    assert (health(hub), supplies(gm), gm.get("/api/v1/view")["paused"]) == (200, 7, False)

    # Going back to a backup needs no repair first.
    zero_page_of(hub.data / FILE, "games")
    eventually(lambda: health(hub) == 503)
    (newest,) = hub.admin.get("/api/v1/damage")["backups"]
    assert hub.admin.request("POST", f"{game.path}/backups/{newest['name']}/restore").ok
    assert (health(hub), supplies(gm)) == (200, 2)

    # Where it stops the start.
    gm.send("resource.adjust", **gift(1))
    assert hub.stop(signal.SIGTERM) == 0
    overwrite(hub.data / FILE, 0, bytes(PAGE))
    damaged = (hub.data / FILE).read_bytes()
    options = {"env": hub.environment, "text": True, "timeout": PATIENCE_SECONDS, "check": False}
    refused = subprocess.run(hub.command, stdin=subprocess.DEVNULL, capture_output=True, **options)
    assert (refused.returncode, (hub.data / FILE).read_bytes()) == (1, damaged)
    assert "damaged, in the data file's own structure" in refused.stdout
    assert "The newest backups in" in refused.stdout
    assert "--repair" in refused.stderr

    # At a terminal, it asks.
    keyboard, terminal = pty.openpty()
    hub.process = subprocess.Popen(
        hub.command, env=hub.environment, stdin=terminal, stdout=terminal, start_new_session=True
    )
    try:
        os.write(keyboard, b"y\n")
        eventually(hub.is_ready)
        assert b"Repair it now?" in os.read(keyboard, 4096)
        assert supplies(gm) == 3
    finally:
        hub.kill()
        os.close(keyboard)
        os.close(terminal)
    assert damaged in [path.read_bytes() for path in hub.data.glob(f"damaged/*/{FILE}")]
    assert "Traceback" not in hub.output()


def signed_in(browser):
    assert browser.request("GET", "/api/v1/session", ELSEWHERE).ok
    assert browser.enter(ADMIN_KEY).ok
    assert browser.device()["powers"] == "full"
    return browser


def test_a_new_browser_signs_in_and_repairs_though_no_sign_in_can_be_stored(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    for page in ("sqlite_master", "server_settings"):
        zero_page_of(hub.data / FILE, page)
        browser = signed_in(Browser(hub.url))
        assert browser.get("/api/v1/damage")["damage"]
        assert browser.request("POST", "/api/v1/repair").ok
        assert health(hub) == 200
        (listed,) = browser.get("/api/v1/devices")["devices"]
        assert hub.admin.request("DELETE", f"/api/v1/devices/{listed['id']}").ok
        assert browser.device() is None


def test_no_damaged_setting_in_redis_keeps_the_organiser_from_the_repair(tmp_path, started):
    redis = started(RedisServer(tmp_path))
    hub, key = started(HubProcess(tmp_path, redis_url=redis.url)), "roundkeeper:server-settings"
    for names in ("devices-1:*", "devices", "address"):
        browser = signed_in(Browser(hub.url))
        with redis.client() as client:
            for name in dict(client.hscan_iter(key, names)) or [names]:
                client.hset(key, name, "rot")
        assert signed_in(browser).request("POST", "/api/v1/repair").ok
        assert health(hub) == 200


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_repair_that_runs_out_of_room_says_so_and_takes_none(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    gm = begin(hub).client("gm")
    zero_page_of(hub.data / FILE, "sqlite_autoindex_codes_1")
    room = resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
    browser = signed_in(Browser(hub.url))
    refused = browser.request("POST", "/api/v1/repair")
    assert (error_of(refused), "Make room" in refused.text) == ((409, "conflict"), True)
    assert list(hub.data.glob("damaged/*")) == []
    resource.prlimit(hub.process.pid, resource.RLIMIT_FSIZE, room)
    assert browser.request("POST", "/api/v1/repair").ok
    assert (health(hub), supplies(gm)) == (200, 2)


def test_a_page_that_is_open_during_a_repair_replaces_no_lost_code(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    games = [begin(hub) for _ in range(3)]
    seats = [game.seats() for game in games]
    eventually(lambda: all(hub.admin.get(f"{game.path}/backups")["backups"] for game in games))
    zero_page_of(hub.data / FILE, "codes")
    with ThreadPoolExecutor() as pool:
        repair = pool.submit(hub.admin.request, "POST", "/api/v1/repair")

        def watch(game):
            while not repair.done():
                hub.admin.request("GET", f"{game.path}/seats")

        list(pool.map(watch, games))
    assert repair.result().ok
    assert [game.seats() for game in games] == seats
