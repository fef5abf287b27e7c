import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from platformdirs import user_data_path

from roundkeeper.cli import hosting
from roundkeeper.hub import platforms
from tests.support.servers import (
    PATIENCE_SECONDS,
    PROGRAM,
    RedisServer,
    clean_environment,
    free_port,
)


@pytest.mark.parametrize("display_stays_on", [True, False])
def test_the_display_is_kept_on_as_well_as_the_computer(monkeypatch, display_stays_on):
    held = set()

    def mode(name, active):
        @contextmanager
        def enter(on_fail):
            held.add(name)
            yield SimpleNamespace(active=active)
            held.remove(name)

        monkeypatch.setattr(hosting.keep, name, enter)

    mode("running", True)
    mode("presenting", display_stays_on)
    with hosting.kept_awake() as awake:
        assert (awake, held) == (display_stays_on, {"running", "presenting"})
    assert not held


@pytest.mark.parametrize("command", ["serve", "worker"])
def test_neither_a_hub_nor_a_worker_starts_on_a_redis_that_evicts(tmp_path, started, command):
    redis = started(RedisServer(tmp_path))
    with redis.client() as client:
        client.config_set("maxmemory-policy", "allkeys-lru")
    flags = ["--host", "127.0.0.1", "--port", str(free_port())] if command == "serve" else []
    done = subprocess.run(
        [*PROGRAM, command, *flags],
        env=clean_environment(REDIS_URL=redis.url),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
        check=False,
    )
    assert done.returncode == 1
    assert "Set “maxmemory-policy noeviction”" in done.stderr
    assert "ROUNDKEEPER_ALLOW_LOSSY_REDIS=1" in done.stderr


@pytest.mark.parametrize(
    "name", ["HEROKU_APP_DEFAULT_DOMAIN_NAME", "RENDER_EXTERNAL_HOSTNAME", "RAILWAY_PUBLIC_DOMAIN"]
)
def test_a_platform_gives_its_address_and_its_own_disk_is_not_trusted(monkeypatch, tmp_path, name):
    default = user_data_path("roundkeeper", appauthor=False)
    assert (platforms.platform_url(), platforms.will_be_wiped(default)) == (None, False)
    monkeypatch.setenv(name, "night.example.org")
    assert platforms.platform_url() == "https://night.example.org"
    assert platforms.will_be_wiped(default / "backups")
    assert not platforms.will_be_wiped(tmp_path)
