"""A sheet as rows of tidy text, whatever kind of file it came in."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ftfy import fix_encoding

from roundkeeper.roster import limits
from roundkeeper.roster.reading import Separator

# Colour codes, control characters, marks of direction and invisible spaces. Joiners are spelling.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


class Row(NamedTuple):
    number: int
    """As a spreadsheet would show it."""
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    name: str
    rows: list[Row]
    hidden: bool = False
    encoding: str | None = None
    separator: Separator | None = None
    warnings: tuple[str, ...] = ()


def rows_of(records: Iterable[Iterable[str]]) -> list[Row]:
    """Those that have anything in them."""
    rows = []
    for number, record in enumerate(records, 1):
        cells = [tidy(cell) if cell else "" for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        limits.require(len(cells), limits.COLUMNS, "columns")
        if cells:
            rows.append(Row(number, tuple(cells)))
        limits.require(len(rows) - limits.TITLE_ROWS, limits.ROWS, "rows")
    return rows


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def tidy(cell: str) -> str:
    # Excel opens UTF-8 as if it were Windows-1252, and saves what it then shows.
    cell = cell if cell.isascii() else fix_encoding(cell)
    cell = " ".join(_UNSEEN.sub("", " ".join(cell.split())).split())
    return unicodedata.normalize("NFC", cell)
