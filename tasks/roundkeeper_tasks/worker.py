"""`roundkeeper worker`: one process for countdowns alone, and a child for slow jobs."""

import multiprocessing
import os
import signal
import threading
import time
from contextlib import suppress
from types import FrameType

from redis import RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from roundkeeper.games.library import Library
from roundkeeper.rulesets import installed
from roundkeeper.store import StoreUnavailableError
from roundkeeper.store.redis import RedisStore, connect
from roundkeeper_tasks import countdowns
from roundkeeper_tasks.queued import COUNTDOWNS, PRINTING


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0
    told_to_stop = False

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        self.told_to_stop = True
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def run(redis_url: str) -> None:
    library = Library(RedisStore(redis_url), installed())
    library.open_all()
    countdowns.work_from(library)
    printer = multiprocessing.get_context("spawn").Process(target=_print, args=(redis_url,))
    printer.start()
    threading.Thread(target=_keep_warm, args=(library,), daemon=True).start()
    try:
        _work(redis_url, COUNTDOWNS)
    finally:
        printer.terminate()
        printer.join()


def _keep_warm(library: Library) -> None:
    """Follows the logs between jobs, or a busy quarter of an hour would make a countdown late."""
    while True:
        time.sleep(0.5)
        with suppress(StoreUnavailableError):
            library.follow(seconds=1)


def _print(redis_url: str) -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    _work(redis_url, PRINTING)


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _work(redis_url: str, queue: str) -> None:
    """RQ gives up when Redis goes away at the wrong moment. An event cannot, so start again."""
    while True:
        worker = None
        with suppress(RedisError), connect(redis_url, text=False, timeout=None) as redis:
            worker = _Worker([queue], connection=redis, serializer=JSONSerializer, worker_ttl=30)
            worker.work(logging_level="WARNING")
        if worker and worker.told_to_stop:
            return
        time.sleep(1)
