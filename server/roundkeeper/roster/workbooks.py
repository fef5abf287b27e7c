"""Excel's and LibreOffice's own files."""

import io
import re
from collections.abc import Iterator, Mapping
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from roundkeeper.common.refusal import Refusal
from roundkeeper.roster import limits
from roundkeeper.roster.grid import Grid, Row, rows_of

_LAST_ROW = limits.ROWS + limits.TITLE_ROWS
_SIGNS_OF_A_PASSWORD = ("EncryptedPackage".encode("utf-16-le"), b"manifest:encryption-data")
_FAR_CELL = re.compile(rb' r="(?:([A-Z]{3,})\d+|[A-Z]+(\d{5,12}))"[^<>/]*><(?!/)')


def repacked(members: Mapping[str, bytes]) -> bytes:
    """So that the parser gets only what has been measured."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in members.items():
            _require_no_far_cell(content)
            archive.writestr(path, content)
    return packed.getvalue()


def workbook(content: bytes) -> list[Grid] | None:
    """Its sheets, or None if it is no workbook."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except CalamineError:
        # Calamine tells of a password only for a file on disk, and a sheet is never written there.
        if any(sign in content for sign in _SIGNS_OF_A_PASSWORD):
            raise Refusal("malformed", "That file has a password. Save it without one.") from None
        return None
    if len(book.sheet_names) > limits.SHEETS:
        raise limits.too_many(limits.SHEETS, "sheets")
    try:
        return list(_sheets(book))
    except CalamineError:
        raise Refusal("malformed", "That file is damaged. Save it again as CSV or XLSX.") from None


def _sheets(book: CalamineWorkbook) -> Iterator[Grid]:
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            hidden = about.visible != SheetVisibleEnum.Visible
            yield Grid(about.name, _rows(book.get_sheet_by_name(about.name)), hidden)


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
