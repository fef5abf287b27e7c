from contextlib import ExitStack

import pytest

from tests.support.servers import HubProcess, RedisServer, WorkerProcess


@pytest.fixture
def started():
    """Starts a process, and ends it when the test does."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture(params=["sqlite", "redis"])
def start_hub(request, tmp_path, started):
    """Starts a hub of the test's own: on SQLite, and then on Redis with workers."""

    def start(**options):
        if request.param == "redis":
            redis_server = started(RedisServer(tmp_path))
            started(WorkerProcess(tmp_path, redis_server))
            options["redis_url"] = redis_server.url
        return started(HubProcess(tmp_path, **options))

    return start
