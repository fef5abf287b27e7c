"""Numbers, lists and sentences, as a person would say them."""

from roundkeeper.common.words import (
    bare,
    because,
    capitalised,
    counted,
    listed,
    no_stop,
    one_stop,
    signed,
    some,
    span,
    with_remark,
)

__all__ = [
    "bare", "because", "capitalised", "counted", "listed", "no_stop", "one_stop", "signed", "some",
    "span", "with_remark",
]  # fmt: skip
