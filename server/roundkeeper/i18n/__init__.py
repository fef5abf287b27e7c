"""Translation. These functions use the shared catalogue, and each ruleset has one of its own."""

from roundkeeper.i18n.catalogue import Catalogue, translated
from roundkeeper.i18n.language import ENGLISH, InLanguage, current_language

__all__ = [
    "ENGLISH", "SHARED", "Catalogue", "InLanguage", "current_language", "marked", "tr",
    "translated", "trc", "trn",
]  # fmt: skip

SHARED = Catalogue("roundkeeper")
tr, trn, trc, marked = SHARED.tr, SHARED.trn, SHARED.trc, SHARED.marked
