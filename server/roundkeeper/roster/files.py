"""Tells a file's kind by what is in it, never by its name, and finds the sheets inside."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.roster import limits
from roundkeeper.roster.grid import Grid
from roundkeeper.roster.reading import Choices
from roundkeeper.roster.text import decode, split
from roundkeeper.roster.workbooks import repacked, workbook

_ZIP = b"PK\x03\x04"
_SHEET_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_OFFICE = marked(
    "That is an Office file that is damaged, or is no spreadsheet, not a sign-up sheet."
)
_DOCUMENT = marked("That is a formatted document, not a sign-up sheet.")
_OTHER_KINDS = {
    rb"%PDF-": marked("That is a PDF, not a sign-up sheet."),
    rb"\xd0\xcf\x11\xe0": _OFFICE,
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": marked("That is a picture, not a sign-up sheet."),
    rb"\{\\rtf": _DOCUMENT,
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta|head|body)": marked(
        "That is a web page or XML, not a sign-up sheet."
    ),
    rb'(\xef\xbb\xbf)?\s*(\[\s*[{"]|\{\s*")': marked("That is JSON, not a sign-up sheet."),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": marked(
        "That is an archive other than a ZIP, not a sign-up sheet."
    ),
}


def grids_in(content: bytes, choices: Choices) -> list[Grid]:
    if len(content) > limits.FILE_BYTES:
        raise limits.file_too_large()
    if grids := [each for each in _Unpacking(choices).grids(content, outermost=True) if each.rows]:
        return grids
    raise Refusal("malformed", tr("There is nothing in that. Choose the file with the names."))


def _not_a_sheet(what_it_is: str) -> Refusal:
    mend = tr("Save the list as CSV or XLSX, or paste the names.")
    return Refusal("malformed", f"{translated(what_it_is)} {mend}")


class _Unpacking:
    """One allowance covers a ZIP and the workbooks inside it, which are ZIPs themselves."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._bytes_left = limits.UNPACKED_BYTES

    def grids(self, content: bytes, *, outermost: bool = False) -> Iterator[Grid]:
        members = self._members(content) if content.startswith(_ZIP) else None
        if (sheets := workbook(content if members is None else repacked(members))) is not None:
            yield from sheets
        elif members is None:
            yield self._text(content)
        elif outermost:
            yield from self._archive(members)

    def _text(self, content: bytes) -> Grid:
        for pattern, kind in _OTHER_KINDS.items():
            if re.match(pattern, content[:1024]):
                raise _not_a_sheet(kind)
        # A quick test, which leaves room for ten line breaks inside each row's cells.
        limits.require(content.rstrip(b",;\t\r\n \0").count(b"\n") // 10, limits.ROWS, "rows")
        text, encoding, doubts = decode(content, self._choices.encoding)
        if len(re.findall("[\x00-\x08\x0e-\x19]", text[:4096])) > 2 + len(text[:4096]) // 40:
            raise _not_a_sheet(marked("That is some other kind of file, not a sign-up sheet."))
        grid = split(text, self._choices.separator)
        return replace(grid, encoding=encoding, warnings=doubts + grid.warnings)

    def _members(self, content: bytes) -> dict[str, bytes]:
        try:
            with ZipFile(io.BytesIO(content)) as archive:
                self._bytes_left -= sum(member.file_size for member in archive.infolist())
                if self._bytes_left < 0:
                    raise limits.unpacks_too_large()
                if any(member.flag_bits & 1 for member in archive.infolist()):
                    raise Refusal("malformed", tr("That ZIP has a password. Unpack it first."))
                # Asked for a size, it stops there, however much more a member really holds.
                return {m.filename: archive.open(m).read(m.file_size) for m in archive.infolist()}
        except (BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError):
            said = tr("That file is damaged or cut short. Download or save it again.")
            raise Refusal("malformed", said) from None

    def _archive(self, members: dict[str, bytes]) -> Iterator[Grid]:
        paths = [path for path in members if _could_be_a_sheet(PurePosixPath(path))]
        if not paths:
            raise _not_a_sheet(_kind_of_archive(members))
        limits.require(len(paths), limits.SHEETS, "sheets")
        for path in paths:
            for grid in self.grids(members[path]):
                yield replace(grid, name=f"{path}: {grid.name}" if grid.name else path)


def _could_be_a_sheet(path: PurePosixPath) -> bool:
    litter = path.name.startswith((".", "~$")) or "__MACOSX" in path.parts
    return path.suffix.lower() in _SHEET_ENDINGS and not litter


def _kind_of_archive(members: dict[str, bytes]) -> str:
    if any(path.endswith(".iwa") for path in members):
        return marked("That is a Numbers or Pages document, not a sign-up sheet.")
    if "word/document.xml" in members or "content.xml" in members:
        return _DOCUMENT
    if any(path.lower().endswith(".rels") for path in members):
        return _OFFICE
    return marked("That is a ZIP with no CSV, XLSX or ODS in it, not a sign-up sheet.")
