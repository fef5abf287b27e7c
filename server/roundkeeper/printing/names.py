"""Names and longer texts as they go on paper."""

import re
from unicodedata import bidirectional

from roundkeeper.common import limits

# Characters known to be in the fonts that come with Typst: Latin as Europe writes it.
# The last are the single quotation marks of German and French, and the space in French numbers.
BUILT_IN = frozenset(
    [
        *map(chr, range(0x20, 0x7F)),
        *map(chr, range(0xA0, 0x180)),
        *"ȘșȚț–—‘’“”„…−•→",
        *"\u201a\u2039\u203a\u202f",
    ]
)
LONGEST = 160
MOST_LINES = 24
# French holds its punctuation and its thousands together with no-break spaces, which must stay.
_KEPT = r"(?<=[«\d])[\xa0\u202f](?=\S)|(?<=\S)[\xa0\u202f](?=[»:;!?%])"
_GAPS = re.compile(rf"({_KEPT})|[\s\x00-\x1f\x7f-\x9f]+")


def one_line(text: str, longest: int = LONGEST) -> str:
    """Flatten the line breaks and control characters that spreadsheets leave in names.

    Text too long to be read at any size that fits a card is cut short.
    """
    line = _GAPS.sub(lambda gap: gap[1] or " ", text).strip()
    return line if len(line) <= longest else line[: longest - 1] + "…"


def passage(text: str, longest: int = limits.TEXT_CHARACTERS) -> str:
    """Keep the line breaks of a verse or a riddle, unless so many would shrink it to nothing."""
    lines = [line for each in text.splitlines() if (line := one_line(each, longest))]
    kept = "\n".join(lines)
    return kept if len(lines) <= MOST_LINES and len(kept) <= longest else one_line(text, longest)


def reads_right_to_left(text: str) -> bool:
    """By its first letter that has a direction, as a browser decides."""
    strong = (way for way in map(bidirectional, text) if way in ("L", "R", "AL"))
    return next(strong, "L") != "L"
