"""A handout's sections as the template reads them, with each text's direction worked out."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from unicodedata import bidirectional

from roundkeeper.common.values import Json
from roundkeeper.printing.names import one_line, passage
from roundkeeper.printing.orders import Handout
from roundkeeper.reports.handouts import Blank, Block, Boxes, Cell, Grid, Para, Section

LONGEST = 12_000
"""A paragraph can join several of a scenario's texts."""

_LONGEST_WHOLE = 14
_WORD = re.compile(r"\S*\d \S+|\S+")
"""A number stays on one line with what it counts."""
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RUN = re.compile(f"[{_RIGHT_TO_LEFT}]+(?: +[{_RIGHT_TO_LEFT}]+)*")
_LEFT_TO_RIGHT_MARK = "\u200e"


def for_template(handout: Handout) -> Json:
    """Its `runs` are the sections that have anything in them, grouped as all wide or all narrow.

    Those that run on are apart, in `more`.
    """
    sections = filled(each for each in handout.sections if not each.runs_on)
    return handout.model_dump(include={"kind", "typewritten", "copies"}) | {
        "title": directed(handout.title),
        "subtitle": directed(handout.subtitle),
        "runs": [list(run) for _, run in groupby(sections, lambda section: section["wide"])],
        "more": filled(each for each in handout.sections if each.runs_on),
    }


def filled(sections: Iterable[Section]) -> list[Json]:
    """Those that have anything in them."""
    return [
        section.model_dump(exclude={"blocks"}) | {"blocks": list(map(_piece, section.blocks))}
        for section in sections
        if section.blocks
    ]


def directed(text: str, lead: str = "") -> Json:
    """A paragraph in the direction of most of its letters, so that one name cannot reverse it."""
    lead, text = one_line(lead, LONGEST), passage(text, LONGEST)
    ways = Counter(map(bidirectional, lead + text)) if _RUN.search(lead + text) else Counter()
    rtl = ways["R"] + ways["AL"] > ways["L"]
    if not rtl:
        # Or the numbers and names after such a name would be drawn into it, backwards.
        lead, text = (_RUN.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", each) for each in (lead, text))
    return {"kind": "para", "lead": lead, "words": text, "rtl": rtl}


def words_of(piece: Block | Cell) -> Iterator[str]:
    match piece:
        case Grid():
            yield from piece.columns
            yield from (words for row in piece.rows for cell in row for words in words_of(cell))
        case Para():
            yield f"{piece.lead} {piece.text}"
        case Boxes():
            yield piece.label
        case Blank():
            yield piece.now
        case _:
            yield piece


def _longest_words(column: Iterable[Cell]) -> str:
    """A line each, for the template to measure. Those too long to keep whole are left out."""
    words = {word for cell in column for text in words_of(cell) for word in _WORD.findall(text)}
    whole = sorted((len(word), word) for word in words if len(word) <= _LONGEST_WHOLE)
    return "\n".join(one_line(word) for _, word in whole[-3:])


def _piece(piece: Block | Cell) -> Json:
    match piece:
        case Grid():
            return {
                "kind": piece.kind,
                "headings": list(piece.columns),
                "shares": list(piece.columns.values()),
                "longest": [
                    _longest_words(each) for each in zip(piece.columns, *piece.rows, strict=False)
                ],
                "rows": [[_piece(cell) for cell in row] for row in piece.rows],
                "spare": piece.spare,
            }
        case Para():
            return directed(piece.text, piece.lead)
        case Boxes():
            return piece.model_dump() | {"label": directed(piece.label)}
        case Blank():
            return piece.model_dump()
        case _:
            return directed(piece)
