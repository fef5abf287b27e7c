"""Excel's and LibreOffice's own files."""

import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from roundkeeper.engine.refusal import Refusal
from roundkeeper.roster import limits
from roundkeeper.roster.grid import Grid, Row, rows_of

_LAST_ROW = limits.ROWS + limits.TITLE_ROWS
_MOST_MERGED = 50 * limits.ROWS
"""Ranges that overlap, as only a made-up file has, could otherwise go on without end."""
_FAR_CELL = re.compile(rb' r="(?:([A-Z]{3,})\d+|[A-Z]+(\d{5,12}))"[^<>/]*><(?!/)')


def is_workbook(members: Mapping[str, bytes]) -> bool:
    is_excel = "xl/workbook.xml" in members or "xl/workbook.bin" in members
    return is_excel or b"opendocument.spreadsheet" in members.get("mimetype", b"")


def packed_workbook(members: Mapping[str, bytes]) -> Iterator[Grid]:
    """Packs it afresh, so that the parser gets only what has been measured."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in members.items():
            if path.startswith("xl/worksheets/"):
                _require_no_far_cell(content)
            archive.writestr(path, content)
    return workbook(packed.getvalue())


def workbook(content: bytes) -> Iterator[Grid]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if len(book.sheet_names) > limits.SHEETS:
            raise limits.too_many(limits.SHEETS, "sheets")
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                rows, hidden = _rows(sheet), about.visible != SheetVisibleEnum.Visible
                yield Grid(about.name, rows, hidden, _merged(sheet, rows))
    except PasswordError:
        raise Refusal("malformed", "That file has a password. Save a copy without one.") from None
    except CalamineError:
        raise Refusal(
            "malformed", "That file is damaged, or is no spreadsheet. Save it again as CSV or XLSX."
        ) from None


def _require_no_far_cell(sheet: bytes) -> None:
    """The parser makes room for every cell up to the furthest, which can take gigabytes."""
    for cell in _FAR_CELL.finditer(sheet):
        if cell[1]:
            raise limits.too_many(limits.COLUMNS, "columns")
        if int(cell[2]) > _LAST_ROW:
            raise limits.too_many(limits.ROWS, "rows")


def _rows(sheet: CalamineSheet) -> list[Row]:
    last_row, last_column = sheet.end or (0, 0)
    if last_row >= _LAST_ROW:
        raise limits.too_many(limits.ROWS, "rows")
    if last_column >= limits.COLUMNS:
        raise limits.too_many(limits.COLUMNS, "columns")
    return rows_of(map(_shown, row) for row in sheet.to_python(skip_empty_area=False))


def _shown(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _merged(sheet: CalamineSheet, rows: list[Row]) -> dict[tuple[int, int], str]:
    by_number = {row.number: row for row in rows}
    cells = (
        ((number, column), by_number[top + 1].at(column))
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ()
        if top + 1 in by_number
        for number in range(top + 2, min(bottom, _LAST_ROW) + 2)
    )
    return dict(islice(cells, _MOST_MERGED))
