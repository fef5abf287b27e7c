"""A ZIP of one PDF for each player, with a CSV that a mail merge can attach them by."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from roundkeeper.common.cells import BYTE_ORDER_MARK, as_text
from roundkeeper.i18n import tr
from roundkeeper.printing.orders import Badge

LIST = "players.csv"
COLUMNS = ("name", "part", "faction", "file")
MOST_BYTES = 100
"""Of a file's name, which leaves room for its folder within the 260 characters of Windows."""

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""Windows lets no file have these names."""


def zipped(people: Sequence[Badge], pdfs: Iterable[bytes], separator: str) -> bytes:
    names = list(file_names(each.name or each.part or "" for each in people))
    rows, archive = io.StringIO(), io.BytesIO()
    writer = csv.writer(rows, delimiter=separator)
    writer.writerow(COLUMNS)
    for each, name in zip(people, names, strict=True):
        writer.writerow(map(as_text, (each.name, each.part or "", each.banner.full_name, name)))
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as files:
        files.writestr(LIST, BYTE_ORDER_MARK + rows.getvalue())
        for name, pdf in zip(names, pdfs, strict=True):
            files.writestr(name, pdf)
    return archive.getvalue()


def file_names(names: Iterable[str]) -> Iterator[str]:
    """No two are the same, even on a disk that ignores case or how an accent is encoded."""
    seen: Counter[str] = Counter()
    for stem in map(_stem, names):
        # Windows compares capitals, which makes one letter of the dotted and the dotless i.
        key = unicodedata.normalize("NFKC", stem.upper().casefold()).casefold()
        seen[key] += 1
        is_free = seen[key] == 1 and not _DEVICES.fullmatch(key)
        yield f"{stem}.pdf" if is_free else f"{stem} ({seen[key]}).pdf"


def _stem(name: str) -> str:
    """Words in any script. A spreadsheet reads them as text, so the CSV can hold them unchanged."""
    shown = (each for each in name if unicodedata.category(each) != "Cf")
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "-'’" else " " for c in shown)
    words = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    start = next((at for at, each in enumerate(words) if each.isalnum()), len(words))
    return words[start:].encode()[:MOST_BYTES].decode(errors="ignore").strip() or tr("Player")
