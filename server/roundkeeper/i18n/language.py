"""The language in which the work at hand speaks, and how that language writes numbers and lists."""

from collections.abc import Sequence
from contextvars import ContextVar
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError, lists, numbers

ENGLISH = "en"
PSEUDO = "en-XA"
"""Made up from English, to show what is not translated or has no room to grow. Never offered."""

_current = ContextVar("language", default=ENGLISH)

current_language = _current.get
set_language = _current.set
"""For the rest of a request or a job."""


class InLanguage:
    """Within `with InLanguage("de")`, all that is translated comes out in German."""

    def __init__(self, language: str) -> None:
        self._language = language

    def __enter__(self) -> None:
        self._token = _current.set(self._language)

    def __exit__(self, *_: object) -> None:
        _current.reset(self._token)


@cache
def locale_of(language: str) -> Locale:
    """Our English is British. So is a stored game's language that this server does not know."""
    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        locale = Locale(ENGLISH)
    return Locale(ENGLISH, "GB") if locale.language == ENGLISH else locale


def own_name(language: str) -> str:
    """As in "Deutsch"."""
    name = Locale.parse(language, sep="-").get_display_name() or language
    return name[0].upper() + name[1:]


def number(value: float | Decimal) -> str:
    """As in "1,000" and "2.5". A float is rounded to three places, and a `Decimal` is not."""
    if isinstance(value, int) and -1_000 < value < 1_000:
        return str(value)  # Babel takes a hundred times as long to say the same.
    locale, rounded = locale_of(current_language()), not isinstance(value, Decimal)
    return numbers.format_decimal(value, locale=locale, decimal_quantization=rounded)


def joined(things: Sequence[str], *, either: bool = False) -> str:
    """As in "a, b and c", or with `either`, "a, b or c"."""
    if len(things) == 1:
        return things[0]
    if current_language() == PSEUDO:
        return ", ".join(things)
    return lists.format_list(things, "or" if either else "standard", locale_of(current_language()))
