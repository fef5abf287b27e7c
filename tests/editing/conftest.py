import pytest

from roundkeeper.editing.documents import as_bundled
from roundkeeper.editing.form import form_of
from roundkeeper.rulesets import installed


@pytest.fixture
def form():
    return form_of(installed()["warrens"])


@pytest.fixture
def night():
    """First Night, as the editor holds it."""
    return as_bundled("first-night", installed())
