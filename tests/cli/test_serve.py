import re
import signal
import socket
import subprocess

import click
import pytest
from click.testing import CliRunner
from PIL import Image, ImageOps

from roundkeeper.cli import show_admin_key
from roundkeeper.cli.greeting import terminal_qr
from tests.support.pairing import ELSEWHERE, Browser, paired
from tests.support.pdfs import scan
from tests.support.servers import (
    ADMIN_KEY,
    PATIENCE_SECONDS,
    PROGRAM,
    Client,
    HubProcess,
    RedisServer,
    clean_environment,
    eventually,
    free_port,
)
from tests.support.small_game import begin, error_of
from tests.support.wire import wire_to

HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), "\xa0": (0, 0), " ": (0, 0)}


def greeting(hub, number=1):
    eventually(lambda: hub.output().count("Press Ctrl+C") == number)
    return hub.output().rpartition("Roundkeeper is running")[2]


def code_in(text):
    return re.findall(r"http://127.0.0.1:\d+/organiser#link=(\S+)", text)[-1]


def admin_key(*flags, **environment):
    unset = {"REDIS_URL": None, "ROUNDKEEPER_ADMIN_KEY": None}
    return CliRunner().invoke(show_admin_key, flags, env=unset | environment)


def failure(*words, **environment):
    done = subprocess.run(
        [*PROGRAM, *map(str, words)],
        env=clean_environment(**environment),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.fixture
def serve(tmp_path):
    return ("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path)


def test_the_terminal_shows_a_link_for_one_use_on_this_computer_and_never_the_key(
    tmp_path, started
):
    hub = started(HubProcess(tmp_path, admin_key=None))
    code, laptop, reader = code_in(greeting(hub)), Browser(hub.url), Browser(hub.url)
    assert "Warning: Phones cannot reach" in greeting(hub)
    assert error_of(laptop.request("GET", "/api/v1/games"))[0] == 401
    assert error_of(reader.enter(code, ELSEWHERE)) == (403, "forbidden")
    assert laptop.enter(code).ok
    assert error_of(reader.enter(code))[0] == 401
    hub.admin = laptop
    game = begin(hub)
    door = paired(game)
    started(wire_to(game, "Ada"))
    assert reader.request("POST", "/api/v1/session/link").ok
    unused = code_in(hub.output())
    assert unused != code

    assert hub.stop(signal.SIGINT) == 0
    hub.environment["PYTHONIOENCODING"] = "ascii"  # As on an old console.
    hub.start()
    assert error_of(reader.enter(unused))[0] == 401
    assert Browser(hub.url).enter(code_in(greeting(hub, 2))).ok
    assert len(laptop.get("/api/v1/games")["games"]) == 1
    assert door.get(f"{game.path}/door")["seats"]
    assert hub.stop(signal.SIGTERM) == 0
    assert hub.output().endswith("Nothing is lost.\n")
    assert "Traceback" not in hub.output()
    key = admin_key("--data", str(hub.data)).output.strip()

    hub.environment["JOURNAL_STREAM"] = "8:1234"  # As under systemd.
    hub.start()
    assert "#link=" not in greeting(hub, 3)
    assert "`roundkeeper admin-key`" in greeting(hub, 3)
    assert Client(hub.url, key).get("/api/v1/games")["games"]
    assert key not in f"{hub.output()}{laptop.cookie}{door.cookie}"


def test_a_forgetful_redis_is_warned_of_and_the_public_url_is_shown(tmp_path, started):
    redis_server = started(RedisServer(tmp_path, "--appendonly", "no"))
    url = redis_server.url
    hub = HubProcess(tmp_path, redis_url=url, host_name="hall.test", admin_key=None)
    hub.environment["ROUNDKEEPER_ALLOW_LOSSY_REDIS"] = "1"
    started(hub)
    assert "Set “appendonly yes”" in greeting(hub)
    assert f"{hub.public_url}/organiser\n" in greeting(hub)
    assert not hub.data.exists()

    key = admin_key(REDIS_URL=url).output.strip()
    assert Client(hub.url, key).get("/api/v1/games")["games"] == []
    assert "`roundkeeper admin-key`" in greeting(hub)
    assert key not in hub.output()
    assert "#link=" not in greeting(hub)


def test_a_key_that_was_given_is_not_printed(sqlite_hub):
    assert code_in(greeting(sqlite_hub))
    assert ADMIN_KEY not in sqlite_hub.output()
    assert admin_key(ROUNDKEEPER_ADMIN_KEY=ADMIN_KEY).output == f"{ADMIN_KEY}\n"


def test_a_qr_code_scans_from_a_dark_terminal():
    link = "http://192.168.1.20:8643/c/34679-ACDEF-HJKMN"
    lines = click.unstyle(terminal_qr(link)).splitlines()
    rows = [[HALVES[cell][half] for cell in line] for line in lines for half in (0, 1)]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    found = scan(ImageOps.scale(image, 6, Image.Resampling.NEAREST))
    assert [code.text for code in found] == [link]


def test_asking_for_a_key_makes_none(tmp_path):
    for folder in (tmp_path, tmp_path / "missing"):
        asked = admin_key("--data", str(folder))
        assert asked.exit_code == 1
        assert "No hub has made a key here" in asked.output
    assert not (tmp_path / "missing").exists()


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = str(holder.getsockname()[1])
        message = failure("serve", "--host", "127.0.0.1", "--data", tmp_path, PORT=port)
    assert f"Port {port} is taken" in message


def test_a_folder_in_use(serve, sqlite_hub):
    assert "Another Roundkeeper" in failure(*serve, "--data", sqlite_hub.data)


def test_a_folder_that_cannot_be_written(serve, tmp_path):
    (tmp_path / "file").touch()  # Permissions would not stop root.
    assert "writable folder with --data" in failure(*serve, "--data", tmp_path / "file" / "data")


def test_a_host_that_is_no_address(serve):
    assert "--host" in failure(*serve, "--host", "é" * 100)


def test_a_public_url_with_a_path(serve):
    assert "no path" in failure(*serve, "--public-url", "https://game.test/ours")


def test_an_admin_key_that_no_header_can_carry(serve):
    assert "plain ASCII" in failure(*serve, ROUNDKEEPER_ADMIN_KEY="clé")


def test_a_redis_url_that_cannot_be_read(serve):
    assert "should look like" in failure(*serve, REDIS_URL="127.0.0.1")


def test_a_redis_that_is_not_running(serve):
    for words in (serve, ["worker"]):
        assert "Start Redis" in failure(*words, REDIS_URL=f"redis://127.0.0.1:{free_port()}")


def test_a_worker_with_no_redis_url():
    assert "REDIS_URL is not set" in failure("worker")


def test_a_hub_that_is_not_ready_refuses_callers_and_stops_cleanly(tmp_path, started):
    slow_redis = started(socket.create_server(("127.0.0.1", 0)))
    slow_redis.settimeout(PATIENCE_SECONDS)
    hub = HubProcess(tmp_path, redis_url=f"redis://127.0.0.1:{slow_redis.getsockname()[1]}")
    hub.is_ready = lambda: True
    with hub, slow_redis.accept()[0]:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", hub.port))
        assert hub.stop(signal.SIGTERM) == 0
    assert hub.output() == ""
