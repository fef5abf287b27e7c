import gc
from contextlib import ExitStack

import pytest

from tests.support.servers import HubProcess, RedisServer, WorkerProcess
from tests.support.small_game import begin

SLOWEST = ("packaging", "browser", "drills", "deploy", "tasks", "backups", "hub", "cli", "kernel")


def pytest_configure():
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The slowest go first, or one process would be left with them while the others stood idle."""
    places = {folder: place for place, folder in enumerate(SLOWEST)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    """Modules and tests stay in memory, and the collector would search them over and over."""
    gc.freeze()


def pytest_sessionfinish():
    gc.unfreeze()  # Or the QR scanner reports leaks as Python ends.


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


@pytest.fixture(scope="session")
def sqlite_hub(tmp_path_factory):
    with HubProcess(tmp_path_factory.mktemp("sqlite-hub")) as hub:
        yield hub


@pytest.fixture(scope="session")
def redis_hub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("redis-hub")
    with (
        RedisServer(folder) as redis_server,
        WorkerProcess(folder, redis_server),
        HubProcess(folder, redis_url=redis_server.url) as hub,
    ):
        yield hub


@pytest.fixture(params=["sqlite", "redis"])
def shared_hub(request):
    """A hub for tests that need no restart. Whatever they send it, it must log no traceback."""
    hub = request.getfixturevalue(f"{request.param}_hub")
    before = len(hub.output())
    with hub.lent():
        yield hub
    assert "Traceback" not in hub.output()[before:], hub.output()[before:]


@pytest.fixture
def small_game(shared_hub):
    """Under way, in its action phase."""
    return begin(shared_hub)
