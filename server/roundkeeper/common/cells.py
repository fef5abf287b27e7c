"""Keeps people's text from being run, or read as a number, by a spreadsheet."""

import re
import unicodedata

BYTE_ORDER_MARK = "\ufeff"
"""Starts a CSV file. Without it, Excel reads the file in the computer's own encoding."""

_STARTS_A_FORMULA = ("=", "+", "-", "@", "−")
_READ_AS_A_VALUE = re.compile(r"[\d\s.,:/%()$€£e+-]*\d[\d\s.,:/%()$€£e+-]*|true|false", re.I)
# A spreadsheet that expects the other separator starts a new cell here, quotation marks or not.
_PIECES = re.compile(r"(?<=[,;\t\r\n])")


def as_text(text: str) -> str:
    """Puts an apostrophe wherever a cell could start as anything but text."""
    guarded = "".join(f"'{each}" if _is_formula(each) else each for each in _PIECES.split(text))
    plain = not (text.startswith(("\t", "\r", "\n")) or _is_value(guarded))
    return guarded if plain else f"'{guarded}"


def _is_value(text: str) -> bool:
    return len(text) <= 80 and bool(_READ_AS_A_VALUE.fullmatch(text))


def _is_formula(text: str) -> bool:
    shown = (each for each in text if each != '"' and unicodedata.category(each)[0] not in "ZCM")
    return unicodedata.normalize("NFKC", next(shown, "")).startswith(_STARTS_A_FORMULA)
