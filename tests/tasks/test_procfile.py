import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from roundkeeper.store import StoreError
from roundkeeper.store.redis import RedisStore
from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess, RedisServer, eventually, free_port
from tests.support.small_game import begin

ROOT = Path(__file__).parents[2]


def self_signed(folder):
    """The port and the settings for a Redis that also speaks TLS."""
    port, key, certificate = free_port(), folder / "redis.key", folder / "redis.crt"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=redis"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*making.split(), *files], check=True, capture_output=True)
    settings = ["--tls-port", port, "--tls-key-file", key, "--tls-cert-file", certificate]
    return port, [*settings, "--tls-auth-clients", "no"]


def test_honcho_runs_the_procfile_as_a_platform_would(tmp_path, started):
    """On a Redis that has a self-signed certificate and hides its settings."""
    port, tls = self_signed(tmp_path)
    rented = ("--appendonly", "yes", "--appendfsync", "always", "--rename-command", "CONFIG", "")
    redis_server, url = started(RedisServer(tmp_path, *rented, *tls)), f"rediss://127.0.0.1:{port}"
    with pytest.raises(StoreError, match=r"self-signed, end REDIS_URL with \?ssl_ca_certs"):
        RedisStore(url)
    RedisStore(f"{url}?ssl_ca_certs={tmp_path / 'redis.crt'}").close()

    hub = HubProcess(tmp_path, redis_url=f"{url}?ssl_cert_reqs=none")
    hub.environment |= {"DYNO": "web.1", "PUBLIC_URL": "https://night.example.org"}
    hub.environment["XDG_DATA_HOME"] = str(tmp_path)
    hub.command = [sys.executable, "-m", "honcho", "-d", str(tmp_path), "start"]
    hub.command += ["-f", str(ROOT / "Procfile"), "-p", str(hub.port)]
    hub.environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    try:
        game = begin(hub.start())
        gm = game.client("gm")
        eventually(lambda: not gm.get("/api/v1/presence")["workers_down"])
        project = gm.send("project.start", name="Wall", faction="moles", seconds=0.1)["created"]
        eventually(lambda: gm.record("project", project)["status"] == "done")
        eventually(redis_server.jobs_done)
        cards = hub.admin.request("GET", f"{game.path}/cards.pdf").content
        assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
        assert game.seats()[0]["url"].startswith("https://night.example.org/c/")
        checks = {each["id"]: each for each in hub.admin.get(f"{game.path}/checks")["checks"]}
        assert [checks[name]["verdict"] for name in ("store", "backups")] == ["doubtful"] * 2
        assert "wipes its disk" in checks["backups"]["found"]
        assert not any(seat["code"] in hub.output() for seat in game.seats())
    finally:
        # Its children have process groups of their own, so it must be left to end them.
        hub.stop(signal.SIGTERM)
    assert "Traceback" not in hub.output()
    with redis_server.client() as client:
        eventually(lambda: client.info("clients")["connected_clients"] == 1)
