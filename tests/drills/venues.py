"""The two ways of running, as real processes, and their logs as the store itself has them."""

import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import pytest

from roundkeeper.store.sqlite import CACHE, FILE
from tests.drills.dials import open_dials
from tests.support.servers import HubProcess, RedisServer, WorkerProcess, python_path_with

ROOT = Path(__file__).parents[2]

on_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux can limit and measure a process from outside."
)


class Venue(ExitStack):
    """Leaving it ends every process that it started."""

    def __init__(self, folder, *, with_bugs=False):
        super().__init__()
        self.folder = folder
        self.dials = open_dials(folder / "dials")
        self.hubs, self.workers, self.redis = [], [], None
        self._program = [sys.executable, "-m", "tests.drills.launcher", str(folder / "dials")]
        self._with_bugs = with_bugs

    def __enter__(self):
        try:
            self.open()
        except BaseException:
            self.close()
            raise
        return self

    def another_hub(self):
        """On the same data folder and store, and not yet started."""
        url = self.redis and self.redis.url
        hub = HubProcess(self.folder, redis_url=url, program=self._program, packages=ROOT)
        hub.environment["WITH_BUGS"] = "yes" if self._with_bugs else ""
        return hub

    def output(self):
        return "".join(log.read_text(errors="replace") for log in self.folder.glob("*.log"))


class Laptop(Venue):
    def open(self):
        self.hubs.append(self.enter_context(self.another_hub()))

    def log(self, game):
        file = self.hubs[0].data / FILE
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as db:
            query = "SELECT entry FROM entries WHERE game = ? ORDER BY position"
            return [entry for (entry,) in db.execute(query, (game,))]

    def cached(self, game, name):
        with suppress(FileNotFoundError):
            return (self.hubs[0].data / CACHE / game / name).read_bytes()

    def put_cached(self, game, name, content):
        (self.hubs[0].data / CACHE / game / name).write_bytes(content)


class Hosted(Venue):
    def open(self):
        self.redis = RedisServer(self.folder)
        # A write past a file-size limit then fails as on a full disk, and does not kill it.
        self.redis.command[:0] = ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh"]
        self.enter_context(self.redis)
        worker = WorkerProcess(self.folder, self.redis)
        worker.command = [*self._program, "worker"]
        worker.environment["PYTHONPATH"] = python_path_with(ROOT)
        self.workers.append(self.enter_context(worker))
        self.hubs.extend(self.enter_context(self.another_hub()) for _ in range(2))

    def log(self, game):
        with self.redis.client() as client:
            stream = client.xrange(f"roundkeeper:log:{game}")
        return [fields[b"entry"].decode() for _, fields in stream]

    def cached(self, game, name):
        with self.redis.client() as client:
            return client.hget(f"roundkeeper:cache:{game}", name)

    def put_cached(self, game, name, content):
        with self.redis.client() as client:
            client.hset(f"roundkeeper:cache:{game}", name, content)
