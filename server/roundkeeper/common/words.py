"""Numbers and lists as a person would say them."""

import re
import unicodedata
from collections.abc import Iterable

_SPARE_STOP = re.compile(r"([.!?…]”|[!?…]|[^.]\.|\.\.\.)\.\Z")


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 die" and "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *most, last = [*things] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def span(milliseconds: int) -> str:
    """As in "2 min 30 s"."""
    minutes, seconds = divmod(round(abs(milliseconds) / 1000), 60)
    if not minutes:
        return f"{seconds} s"
    return f"{minutes} min {seconds} s" if seconds else f"{minutes} min"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def one_stop(sentence: str) -> str:
    """Drops the full stop of a sentence whose last name, title or quotation brought its own."""
    return _SPARE_STOP.sub(r"\1", sentence)


def no_stop(text: str) -> str:
    """Someone's words, made fit to stand inside a sentence."""
    text = " ".join(text.split())
    return text if text.endswith("..") else text.removesuffix(".")


def because(sentence: str, reason: str) -> str:
    """Ends a sentence, with its reason if there is one."""
    return one_stop(f"{sentence}: {reason}." if reason else f"{sentence}.")


def with_remark(sentence: str, reason: str) -> str:
    """Like `because`, for a sentence that has a colon already."""
    return f"{sentence} ({no_stop(reason)})." if reason else f"{sentence}."


def some(things: Iterable[str], most: int = 5) -> str:
    """The first few that differ, and how many more. Empty if there are none."""
    unique = list(dict.fromkeys(things))
    more = [f"{len(unique) - most:,} more"] if len(unique) > most else []
    return listed([*unique[:most], *more]) if unique else ""


def bare(text: str) -> str:
    """Only the letters and digits, without case or accents, for comparing what people type."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold()).casefold()))
