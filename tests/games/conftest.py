from contextlib import closing

import pytest

from roundkeeper.store import open_store
from tests.support.servers import RedisServer


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path, started):
    url = started(RedisServer(tmp_path)).url if request.param == "redis" else None
    return started(closing(open_store(url, tmp_path)))
