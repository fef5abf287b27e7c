"""Real processes on loopback: a hub, Redis and workers. Each is ended by whoever started it."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from uuid import uuid4

import pytest
import redis
import requests

ADMIN_KEY = "a-key-for-the-tests"
PATIENCE_SECONDS = 30
PROGRAM = (sys.executable, "-m", "roundkeeper")

one_store = pytest.mark.parametrize("shared_hub", ["sqlite"], indirect=True)
"""For a test of `shared_hub` or `small_game` in which the store plays no part."""

_ports = count()


def eventually(check, what="the condition", patience=PATIENCE_SECONDS):
    """Returns the check's first truthy result. The patience is a guard against hangs, no more."""
    deadline = time.monotonic() + patience
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return result


def free_port():
    """Below the ephemeral range and in this process's own band, so it stays free over a restart."""
    while True:
        port = 10_000 + os.getpid() % 100 * 200 + next(_ports) % 200
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def clean_environment(**more):
    ours = ("REDIS_URL", "PORT", "ROUNDKEEPER_ADMIN_KEY", "JOURNAL_STREAM", "PUBLIC_URL")
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    return kept | {name: value for name, value in more.items() if value}


def python_path_with(folder):
    return os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), str(folder))))


class Process:
    patience = PATIENCE_SECONDS

    def __init__(self, command, log, **environment):
        self.command = [str(word) for word in command]
        self.log = log
        self.environment = clean_environment(**environment)
        self.process = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.log.parent,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        eventually(self._started, self.command, self.patience)
        return self

    def _started(self):
        assert self.process.poll() is None, self.output()
        return self.is_ready()

    def is_ready(self):
        return True

    def signal(self, number):
        os.killpg(self.process.pid, number)

    def kill(self):
        if self.process and self.process.returncode is None:
            self.signal(signal.SIGKILL)
            self.process.wait()

    def stop(self, number):
        """Signals the whole group, as a terminal does, and returns the exit status."""
        self.signal(number)
        return self.process.wait(PATIENCE_SECONDS)

    def restart(self):
        self.kill()
        return self.start()

    def output(self):
        return self.log.read_text(encoding="utf-8")


class RedisServer(Process):
    def __init__(self, folder, *settings):
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        assert program, "Install Redis or Valkey: make test does, or says how."
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        self.folder = folder / f"redis-{port}"
        self.folder.mkdir()
        place = ("--bind", "127.0.0.1", "--port", port, "--dir", self.folder, "--save", "")
        durable = ("--appendonly", "yes", "--appendfsync", "always")
        super().__init__([program, *place, *(settings or durable)], self.folder / "redis.log")

    def is_ready(self):
        with suppress(redis.RedisError), self.client() as client:
            return client.ping()

    def client(self):
        return redis.Redis.from_url(self.url, retry=None)

    def jobs_done(self):
        """By RQ's own count, over the workers that it knows."""
        with self.client() as client:
            workers = client.smembers("rq:workers")
            return sum(int(client.hget(key, "successful_job_count") or 0) for key in workers)


class WorkerProcess(Process):
    def __init__(self, folder, redis_server):
        self.redis_server = redis_server
        command = [*PROGRAM, "worker"]
        super().__init__(command, folder / "worker.log", REDIS_URL=redis_server.url)

    def is_ready(self):
        with self.redis_server.client() as client:
            # A worker that was killed stays registered, so look for this very process.
            workers = [client.hmget(key, "pid", "state") for key in client.smembers("rq:workers")]
        return len(workers) >= 3 and [b"%d" % self.process.pid, b"idle"] in workers


class HubProcess(Process):
    def __init__(
        self,
        folder,
        *flags,
        redis_url=None,
        admin_key=ADMIN_KEY,
        host_name=None,
        program=PROGRAM,
        packages=None,
    ):
        """`host_name` goes on the cards, for a browser that maps it to loopback.

        `packages` is a folder of more Python packages."""
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://{host_name}:{self.port}" if host_name else self.url
        self.data = folder / "data"
        self.redis_url = redis_url
        self.made = []
        self.admin = Client(self.url, admin_key)
        command = [*program, "serve", "--host", "127.0.0.1"]
        command += ["--port", self.port, "--data", self.data, *flags]
        command += ["--public-url", self.public_url] if host_name else []
        log = folder / f"hub-{self.port}.log"
        super().__init__(
            command,
            log,
            REDIS_URL=redis_url,
            ROUNDKEEPER_ADMIN_KEY=admin_key,
            PYTHONPATH=packages and python_path_with(packages),
        )

    def is_ready(self):
        with suppress(OSError):
            socket.create_connection(("127.0.0.1", self.port)).close()  # Far cheaper to repeat.
            return self.admin.request("GET", "/healthz").ok

    def new_game(self, scenario="warrens", toml=None, **choices):
        if toml is None:
            made = self.admin.request(
                "POST", "/api/v1/games", json={"scenario": scenario} | choices
            )
        else:
            headers = {"Content-Type": "application/toml"}
            made = self.admin.request("POST", "/api/v1/games", data=toml.encode(), headers=headers)
        assert made.ok, made.text
        self.made.append(RemoteGame(self, made.json()["id"]))
        return self.made[-1]

    @contextmanager
    def lent(self):
        """Pauses the games made meanwhile, or a shared hub would go on timing hundreds."""
        earlier = len(self.made)
        yield self
        for game in self.made[earlier:]:
            seats = self.admin.request("GET", f"{game.path}/seats").json().get("seats", ())
            if gm := next((seat for seat in seats if seat["role"] == "gm"), None):
                Client(self.url, gm["code"]).post("game.pause")


class RemoteGame:
    def __init__(self, hub, game_id):
        self.hub = hub
        self.id = game_id
        self.path = f"/api/v1/games/{game_id}"

    def seats(self):
        return self.hub.admin.get(f"{self.path}/seats")["seats"]

    def seat(self, who):
        """The first seat with this name, role or faction."""
        return next(s for s in self.seats() if who in (s["name"], s["role"], s["faction"]))

    def client(self, who):
        return Client(self.hub.url, self.seat(who)["code"])


class Client:
    def __init__(self, url, secret):
        self.url = url
        self.secret = secret

    def request(self, method, path, headers=None, **options):
        bearer = {"Authorization": f"Bearer {self.secret}"} if self.secret else {}
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method,
                self.url + path,
                headers=bearer | (headers or {}),
                timeout=PATIENCE_SECONDS,
                **options,
            )

    def get(self, path, **query):
        response = self.request("GET", path, params=query)
        assert response.ok, response.text
        return response.json()

    def post(self, command, /, path="/api/v1/commands", **fields):
        return self.request("POST", path, json={"id": uuid4().hex, "type": command, **fields})

    def send(self, command, /, **fields):
        response = self.post(command, **fields)
        assert response.ok, response.text
        return response.json()

    def records(self, kind):
        return [each for each in self.get("/api/v1/view")["records"] if each["kind"] == kind]

    def record(self, kind, record_id):
        return next((each for each in self.records(kind) if each["id"] == record_id), None)
