"""The hosted way to run jobs: RQ queues, one each for countdowns, printing and cues."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from redis import RedisError
from rq import Queue, Worker
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer

from roundkeeper.games.live import LiveGame
from roundkeeper.printing.orders import Booklet, PrintOrder, Printout
from roundkeeper.store import Store, StoreUnavailableError
from roundkeeper.store.redis import connect
from roundkeeper_tasks import countdowns, delivery, printing
from roundkeeper_tasks.local import LocalJobs

COUNTDOWNS = "roundkeeper-countdowns"
PRINTING = "roundkeeper-printing"
CUES = "roundkeeper-cues"

PRINT_PATIENCE_SECONDS = 2
MOST_CUE_JOBS = 100
"""With this many queued, the workers are registered but not working."""


@contextmanager
def _reaching_redis() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise StoreUnavailableError(f"The job queue failed: {error}") from error


class QueuedJobs:
    def __init__(self, redis_url: str) -> None:
        redis = connect(redis_url, text=False)
        self._countdowns = Queue(COUNTDOWNS, redis, serializer=JSONSerializer)
        self._printing = Queue(PRINTING, redis, serializer=JSONSerializer)
        self._cues = Queue(CUES, redis, serializer=JSONSerializer)

    def end_countdowns(self, live: LiveGame) -> None:
        # RQ's own scheduler can fire early, or minutes late, so a job is queued only when due.
        with _reaching_redis():
            self._countdowns.enqueue(countdowns.end_due, live.id, result_ttl=0, failure_ttl=3_600)

    def typeset(self, order: PrintOrder | Booklet, *, proof_only: bool = False) -> Printout:
        with _reaching_redis():
            job = self._printing.enqueue(
                printing.typeset,
                order.model_dump_json(),
                proof_only,
                description="typeset",  # The default would put the cards' codes in the log.
                job_timeout=printing.RUNNER.seconds,
                result_ttl=60,
                failure_ttl=60,
            )
            printed = _result(job)
            job.delete()
        if printed is None:
            return LocalJobs().typeset(order, proof_only=proof_only)
        return Printout.model_validate_json(printed)

    def send_cues(self, store: Store, game: str, targets: list[str], *, here: bool = False) -> None:
        with _reaching_redis():
            if here or not Worker.count(queue=self._cues) or self._cues.count >= MOST_CUE_JOBS:
                delivery.start_jobs(store, game, targets)
            else:
                self._cues.enqueue(
                    delivery.send_waiting, game, targets, result_ttl=0, failure_ttl=3_600
                )

    def has_workers(self) -> bool:
        with _reaching_redis():
            return Worker.count(queue=self._countdowns) > 0

    def has_backlog(self) -> bool:
        with _reaching_redis():
            return self._countdowns.count > 0

    def close(self) -> None:
        self._countdowns.connection.close()


def _result(job: Job) -> str | None:
    """None if no worker takes the job up soon, or if it fails there."""
    queued_at = time.monotonic()
    patience = {
        JobStatus.QUEUED: PRINT_PATIENCE_SECONDS,
        JobStatus.STARTED: printing.RUNNER.seconds,
    }
    while time.monotonic() - queued_at < patience.get(job.get_status(), 0):
        time.sleep(0.05)
    result: str | None = job.return_value()
    return result
