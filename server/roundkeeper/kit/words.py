"""Translation, and numbers, lists and sentences as a person would say them."""

from roundkeeper.common.words import (
    alphabetical,
    bare,
    because,
    capitalised,
    labelled,
    listed,
    no_stop,
    one_stop,
    quoted,
    signed,
    some,
    span,
    with_remark,
)
from roundkeeper.i18n import ENGLISH, Catalogue, InLanguage, translated
from roundkeeper.i18n.language import number

__all__ = [
    "ENGLISH", "Catalogue", "InLanguage", "alphabetical", "bare", "because", "capitalised",
    "labelled", "listed", "no_stop", "number", "one_stop", "quoted", "signed", "some",
    "span", "translated", "with_remark",
]  # fmt: skip
