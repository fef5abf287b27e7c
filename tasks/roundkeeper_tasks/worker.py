"""`roundkeeper worker`: one process for countdowns alone, and a child each for print and cues."""

import logging
import multiprocessing
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any

from redis import RedisError
from redis.client import Pipeline
from rq import SimpleWorker, worker_registration
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer

from roundkeeper.games.registry import GameRegistry
from roundkeeper.rulesets import installed
from roundkeeper.store import StoreUnavailableError
from roundkeeper.store.redis import RedisStore
from roundkeeper.store.redis_client import connect
from roundkeeper_tasks import countdowns, delivery
from roundkeeper_tasks.queued import COUNTDOWNS, CUES, PRINTING

_stopping = False


def _stop_soon(*_: object) -> None:
    global _stopping
    _stopping = True


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0
    # RQ's own handler raises wherever the signal falls, and there it can be swallowed.
    request_stop = _stop_soon

    @property
    def dequeue_timeout(self) -> int:
        return 1

    def subscribe(self) -> None:
        """Nothing sends RQ's commands here, and stopping their listener can hang for a minute."""

    def handle_exception(self, job: Job, *exc_info: object) -> None:
        """Redis can also go away while RQ is noting a job's start or end."""
        if isinstance(exc_info[1], RedisError):
            self.log.error("Redis failed: %s", exc_info[1])
        else:
            super().handle_exception(job, *exc_info)

    def heartbeat(self, timeout: int | None = None, pipeline: Pipeline | None = None) -> None:
        if _stopping and pipeline is None:  # Within a job, there is always a pipeline.
            raise StopRequested
        # RQ registers a worker only once, and Redis can come back without that.
        worker_registration.register(self, pipeline)
        super().heartbeat(timeout, pipeline)


def run(redis_url: str, *, refuse_lossy: bool) -> None:
    registry = GameRegistry(RedisStore(redis_url, refuse_lossy=refuse_lossy), installed())
    registry.open_all()
    countdowns.work_from(registry)
    # A fork shares what is loaded, and no thread has started yet. It is safe only on Linux.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    children = [context.Process(target=_child, args=(redis_url, q)) for q in (PRINTING, CUES)]
    for child in children:
        child.start()
    threading.Thread(target=_keep_warm, args=(registry,), daemon=True).start()
    try:
        _work(redis_url, COUNTDOWNS)
    finally:
        for child in children:
            child.terminate()
        for child in children:
            child.join()


def _keep_warm(registry: GameRegistry) -> None:
    """Follows the logs between jobs, or a busy quarter of an hour would make a countdown late."""
    while True:
        time.sleep(0.5)
        with suppress(StoreUnavailableError):
            registry.follow(seconds=1)
            registry.release_idle()


def _child(redis_url: str, queue: str) -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    # The first job opens the store, so that the process starts even while Redis is away.
    delivery.work_from(cache(lambda: RedisStore(redis_url)))
    _work(redis_url, queue)
    delivery.wait_for_all()


def _stop_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _stop_soon()


def _without_outage_tracebacks(record: logging.LogRecord) -> bool:
    if record.exc_info and isinstance(record.exc_info[1], RedisError):
        record.msg, record.args, record.exc_info = f"Redis failed: {record.exc_info[1]}", (), None
    return True


def _work(redis_url: str, queue: str) -> None:
    """Runs a worker, and restarts it: RQ gives up if Redis goes away at the wrong moment."""
    logging.getLogger("rq.worker").addFilter(_without_outage_tracebacks)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _stop_soon)
    while not _stopping:
        with suppress(RedisError), connect(redis_url, text=False, timeout=None) as redis:
            worker = _Worker([queue], connection=redis, serializer=JSONSerializer, worker_ttl=30)
            worker.work(logging_level="WARNING")
        time.sleep(0.25)
