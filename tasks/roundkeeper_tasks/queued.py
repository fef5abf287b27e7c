"""The hosted way to run jobs: RQ queues, one each for countdowns, printing and cues."""

import time

from rq import Queue, Worker
from rq.job import Job, JobStatus
from rq.serializers import JSONSerializer

from roundkeeper.games.live import LiveGame
from roundkeeper.i18n import current_language
from roundkeeper.printing.orders import Order, Printout
from roundkeeper.store import Store
from roundkeeper.store.redis_client import connect, reports_outages
from roundkeeper_tasks import countdowns, delivery, printing
from roundkeeper_tasks.local import LocalJobs

COUNTDOWNS = "roundkeeper-countdowns"
PRINTING = "roundkeeper-printing"
CUES = "roundkeeper-cues"

PRINT_QUEUE_SECONDS = 2
MOST_CUE_JOBS = 100
"""With this many queued, the workers are registered but not working."""


@reports_outages
class QueuedJobs:
    description = "The job queue"

    def __init__(self, redis_url: str) -> None:
        redis = connect(redis_url, text=False)
        self._countdowns = Queue(COUNTDOWNS, redis, serializer=JSONSerializer)
        self._printing = Queue(PRINTING, redis, serializer=JSONSerializer)
        self._cues = Queue(CUES, redis, serializer=JSONSerializer)

    def end_countdowns(self, live: LiveGame) -> None:
        # RQ's own scheduler can fire early, or minutes late, so a job is queued only when due.
        self._countdowns.enqueue(countdowns.end_due, live.id, result_ttl=0, failure_ttl=3_600)

    def typeset(self, order: Order, *, proof_only: bool = False) -> Printout:
        job = self._printing.enqueue(
            printing.typeset,
            order.model_dump_json(),
            proof_only,
            current_language(),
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
        if here or not Worker.count(queue=self._cues) or self._cues.count >= MOST_CUE_JOBS:
            delivery.start_jobs(store, game, targets)
        else:
            self._cues.enqueue(
                delivery.send_waiting, game, targets, result_ttl=0, failure_ttl=3_600
            )

    def has_workers(self) -> bool:
        return Worker.count(queue=self._countdowns) > 0

    def has_backlog(self) -> bool:
        return self._countdowns.count > 0

    def close(self) -> None:
        self._countdowns.connection.close()


def _result(job: Job) -> str | None:
    """None if no worker takes the job up soon, or if it fails there."""
    queued_at = time.monotonic()
    timeouts = {JobStatus.QUEUED: PRINT_QUEUE_SECONDS, JobStatus.STARTED: printing.RUNNER.seconds}
    while time.monotonic() - queued_at < timeouts.get(job.get_status(), 0):
        time.sleep(0.05)
    result: str | None = job.return_value()
    return result
