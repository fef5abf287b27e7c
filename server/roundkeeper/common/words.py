"""Numbers and lists as a person would say them, in the current language."""

import re
import unicodedata
from collections.abc import Iterable

from roundkeeper.i18n import tr, trn
from roundkeeper.i18n.language import joined, number

_SPARE_STOP = re.compile(r"([.!?…]\s?[”“»«]|[!?…]|[^.]\.|\.\.\.)\.\Z")


def counted(number: int, one: str, many: str = "") -> str:
    """As in "2 dice". For the command line and the app's window, which are in English only."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[str], *, either: bool = False) -> str:
    """As in "a, b and c", or with `either`, "a, b or c"."""
    return joined([*things] or [tr("nothing")], either=either)


def span(milliseconds: int) -> str:
    """As in "2 min 30 s"."""
    minutes, seconds = divmod(round(abs(milliseconds) / 1000), 60)
    if not minutes:
        return tr("{seconds} s", seconds=seconds)
    if not seconds:
        return tr("{minutes} min", minutes=minutes)
    return tr("{minutes} min {seconds} s", minutes=minutes, seconds=seconds)


def signed(amount: int) -> str:
    return f"{'−' if amount < 0 else '+'}{number(abs(amount))}"


def quoted(text: str) -> str:
    """Someone's words, in the language's quotation marks."""
    return tr("“{text}”", text=text)


def labelled(label: str, value: object) -> str:
    """As in "Supplies: 3". French puts a space before the colon."""
    return tr("{label}: {value}", label=label, value=value)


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
    """Ends a whole sentence, with its reason if there is one."""
    whole = tr("{sentence}: {reason}.", sentence=sentence, reason=reason)
    return one_stop(whole if reason else f"{sentence}.")


def with_remark(sentence: str, reason: str) -> str:
    """Like `because`, for a sentence that has a colon already."""
    return f"{sentence} ({no_stop(reason)})." if reason else f"{sentence}."


def some(things: Iterable[str], most: int = 5) -> str:
    """The first few that differ, and how many more. Empty if there are none."""
    unique = list(dict.fromkeys(things))
    # Translators: This ends a list: "Ann, Bo and 3 more".
    more = [trn("{count} more", "{count} more", len(unique) - most)] if len(unique) > most else []
    return listed([*unique[:most], *more]) if unique else ""


def bare(text: str) -> str:
    """Only the letters and digits, without case or accents, for comparing what people type."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold()).casefold()))


def alphabetical(text: str) -> tuple[str, str]:
    """A key that sorts as English, German and French dictionaries do: accents only break ties."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "".join(each for each in letters if not unicodedata.combining(each)), text
