"""Excel's and LibreOffice's own files."""

import io
import re
from collections.abc import Iterator, Mapping
from zipfile import ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.roster import limits
from roundkeeper.roster.grid import Grid, rows_of

_SIGNS_OF_A_PASSWORD = ("EncryptedPackage".encode("utf-16-le"), b"manifest:encryption-data")
_FAR_CELL = re.compile(rb' r="(?:([A-Z]{3,})\d+|[A-Z]+(\d{5,12}))"[^<>/]*><(?!/)')


def repacked(members: Mapping[str, bytes]) -> bytes:
    """So that the parser gets only what has been measured."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in members.items():
            # The parser makes room for every cell up to the furthest, which can take gigabytes.
            for far in _FAR_CELL.finditer(content):
                _require_within(int(far[2] or 0), limits.COLUMNS + bool(far[1]))
            archive.writestr(path, content)
    return packed.getvalue()


def workbook(content: bytes) -> list[Grid] | None:
    """Its sheets, or None if it is no workbook."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except CalamineError:
        # Calamine tells of a password only for a file on disk, and a sheet is never written there.
        if any(sign in content for sign in _SIGNS_OF_A_PASSWORD):
            raise Refusal(
                "malformed", tr("That file has a password. Save it without one.")
            ) from None
        return None
    limits.require(len(book.sheet_names), limits.SHEETS, "sheets")
    try:
        return list(_sheets(book))
    except CalamineError:
        raise Refusal(
            "malformed", tr("That file is damaged. Save it again as CSV or XLSX.")
        ) from None


def _sheets(book: CalamineWorkbook) -> Iterator[Grid]:
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            _require_within(*(last + 1 for last in sheet.end or (0, 0)))
            rows = rows_of(map(_shown, row) for row in sheet.to_python(skip_empty_area=False))
            yield Grid(about.name, rows, hidden=about.visible != SheetVisibleEnum.Visible)


def _require_within(rows: int, columns: int) -> None:
    limits.require(rows - limits.TITLE_ROWS, limits.ROWS, "rows")
    limits.require(columns, limits.COLUMNS, "columns")


def _shown(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
