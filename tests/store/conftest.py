from contextlib import closing

import pytest

from roundkeeper.store import open_store
from tests.support.servers import RedisServer


@pytest.fixture(params=["sqlite", "redis"])
def reopen(request, tmp_path, started):
    """Opens the same store each time it is called."""
    url = started(RedisServer(tmp_path)).url if request.param == "redis" else None
    return lambda: started(closing(open_store(url, tmp_path / "data")))


@pytest.fixture
def store(reopen):
    return reopen()
