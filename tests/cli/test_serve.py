import re
import signal
import socket
import subprocess

import pytest
from click.testing import CliRunner
from PIL import Image, ImageOps

from roundkeeper.cli import show_admin_key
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
from tests.support.small_game import begin
from tests.support.wire import wire_to

HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), "\xa0": (0, 0), " ": (0, 0)}


def greeting(hub, number=1):
    eventually(lambda: hub.output().count("Press Ctrl+C") == number)
    return hub.output().rpartition("Roundkeeper is running")[2]


def link_in(text):
    return re.search(r"http\S+/organiser#key=\S+", text)[0]


def scanned_from_a_dark_terminal(text):
    lines = [line for line in text.splitlines() if "█" in line]
    if not lines:
        return []
    rows = [[HALVES[cell][half] for cell in line] for line in lines for half in (0, 1)]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return [code.text for code in scan(ImageOps.scale(image, 6, Image.Resampling.NEAREST))]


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


def test_the_terminal_shows_a_link_and_its_qr_with_a_key_that_is_kept(tmp_path, started):
    hub = started(HubProcess(tmp_path, admin_key=None))
    link = link_in(greeting(hub))
    assert scanned_from_a_dark_terminal(greeting(hub)) == [link]
    assert "Warning: Phones cannot reach" in greeting(hub)
    hub.admin = Client(hub.url, link.partition("#key=")[2])
    started(wire_to(begin(hub), "Ada"))

    assert hub.stop(signal.SIGINT) == 0
    hub.environment["PYTHONIOENCODING"] = "ascii"  # As on an old console.
    hub.start()
    assert link_in(greeting(hub, 2)) == link
    assert len(hub.admin.get("/api/v1/games")["games"]) == 1
    assert hub.stop(signal.SIGTERM) == 0
    assert hub.output().endswith("Nothing is lost.\n")
    assert "Traceback" not in hub.output()
    assert admin_key("--data", str(hub.data)).output == f"{hub.admin.secret}\n"

    hub.environment["JOURNAL_STREAM"] = "8:1234"  # As under systemd.
    hub.start()
    assert hub.admin.secret not in greeting(hub, 3)


def test_a_forgetful_redis_is_warned_of_and_the_public_url_is_shown(tmp_path, started):
    redis_server = started(RedisServer(tmp_path, "--appendonly", "no"))
    url = redis_server.url
    hub = started(HubProcess(tmp_path, redis_url=url, host_name="hall.test", admin_key=None))
    assert "Set “appendonly yes”" in greeting(hub)
    assert f"{hub.public_url}/organiser\n" in greeting(hub)
    assert not hub.data.exists()

    key = admin_key(REDIS_URL=url).output.strip()
    assert Client(hub.url, key).get("/api/v1/games")["games"] == []
    assert "`roundkeeper admin-key`" in greeting(hub)
    assert key not in hub.output()
    assert not scanned_from_a_dark_terminal(greeting(hub))


def test_a_key_that_was_given_is_not_printed(sqlite_hub):
    assert "is in ROUNDKEEPER_ADMIN_KEY" in greeting(sqlite_hub)
    assert ADMIN_KEY not in sqlite_hub.output()
    assert not scanned_from_a_dark_terminal(greeting(sqlite_hub))
    assert admin_key(ROUNDKEEPER_ADMIN_KEY=ADMIN_KEY).output == f"{ADMIN_KEY}\n"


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
