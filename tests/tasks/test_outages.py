"""A job that meets an outage leaves its work to the hubs, and is no fault of the worker's."""

from contextlib import closing

import pytest
from redis import RedisError
from rq import Queue
from rq.job import JobStatus
from rq.serializers import JSONSerializer

from roundkeeper.backups.restoring import delete_game
from roundkeeper.store.redis import RedisStore
from roundkeeper.store.redis_client import connect
from roundkeeper_tasks import countdowns, delivery, worker
from roundkeeper_tasks.queued import PRINTING
from tests.games.stored import as_gm, let_time_pass, registry_on, running_game, seen
from tests.support.servers import RedisServer, WorkerProcess, eventually


def test_jobs_outlast_redis_going_away_and_a_game_being_deleted(tmp_path, started, monkeypatch):
    redis_server = started(RedisServer(tmp_path))
    store = started(closing(RedisStore(redis_server.url)))
    live, registry = running_game(store), registry_on(store)
    project = as_gm(live, "project.start", name="Wall", faction="moles", seconds=1).created
    let_time_pass(store, 1_000)
    monkeypatch.setattr(countdowns, "_registry", registry)
    monkeypatch.setattr(delivery, "_open_store", lambda: RedisStore(redis_server.url))

    redis_server.kill()
    countdowns.end_due(live.id)
    delivery.send_waiting(live.id, ["desk"])
    redis_server.start()
    assert seen(live, "project", project)["status"] == "running"
    store.beat(store.heartbeat().steady)
    countdowns.end_due(live.id)
    assert seen(live, "project", project)["status"] == "done"

    delete_game(registry, live.id)
    countdowns.end_due(live.id)


@pytest.mark.parametrize(("error", "is_a_fault"), [(RedisError, False), (KeyError, True)])
def test_a_worker_prints_a_traceback_only_for_a_fault(tmp_path, started, caplog, error, is_a_fault):
    client = started(started(RedisServer(tmp_path)).client())
    job = Queue("jobs", client).create_job(countdowns.end_due)
    with pytest.raises(error) as raised:
        raise error("gone")
    worker._Worker(["jobs"], connection=client).handle_exception(
        job, error, raised.value, raised.tb
    )
    assert ("gone" in caplog.text, "Traceback" in caplog.text) == (True, is_a_fault)


@pytest.mark.parametrize("gone", ["press.typeset", "couriers.send_waiting"])
def test_a_job_whose_function_has_gone_fails_alone(tmp_path, started, gone):
    """An older hub can queue these. It then does the work itself, as after any failed job."""
    redis_server = started(RedisServer(tmp_path))
    queue = Queue(
        PRINTING, started(connect(redis_server.url, text=False)), serializer=JSONSerializer
    )
    stale, fresh = queue.enqueue(f"roundkeeper_tasks.{gone}"), queue.enqueue("operator.add", 1, 2)
    started(WorkerProcess(tmp_path, redis_server))
    assert eventually(fresh.return_value) == 3
    assert (stale.get_status(), stale.return_value()) == (JobStatus.FAILED, None)
