import pytest

from roundkeeper.common.refusal import Refusal


def refused(code):
    """Use it with `with`: the block must raise a Refusal that has this code."""
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)
