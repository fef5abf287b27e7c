from contextlib import closing

import pytest

from roundkeeper.editing.documents import as_bundled
from roundkeeper.editing.form import form_of
from roundkeeper.rulesets import installed
from roundkeeper.store import open_store
from tests.support.servers import RedisServer


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path, started):
    url = started(RedisServer(tmp_path)).url if request.param == "redis" else None
    return started(closing(open_store(url, tmp_path / "data")))


@pytest.fixture
def form():
    return form_of(installed()["warrens"])


@pytest.fixture
def night():
    """First Night, as the editor holds it."""
    return as_bundled("first-night", installed())
