"""Names as they go on paper."""

import re

LONGEST = 160
_GAPS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def one_line(text: str) -> str:
    """Flatten the line breaks and control characters that spreadsheets leave in names.

    Text too long to be read at any size that fits a card is cut short.
    """
    line = _GAPS.sub(" ", text).strip()
    return line if len(line) <= LONGEST else line[: LONGEST - 1] + "…"
