"""How large a sheet can be, and what is said of one that is larger."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import marked, tr, translated

FILE_BYTES = 5 * 1024 * 1024
UNPACKED_BYTES = 50 * 1024 * 1024
ROWS = 10_000
TITLE_ROWS = 50
"""How far down the headings are looked for."""
COLUMNS = 702
"""As far as ZZ."""
SHEETS = 50

_TOO_MANY = {
    "rows": marked("That file has over {most} rows, which is the limit."),
    "columns": marked("That file has over {most} columns, which is the limit."),
    "sheets": marked("That file has over {most} sheets, which is the limit."),
}


def file_too_large() -> Refusal:
    return _too_large(tr("That file is over 5 MB, the limit for a sign-up sheet."))


def unpacks_too_large() -> Refusal:
    return _too_large(tr("That file unpacks to over 50 MB, which is the limit."))


def require(count: int, most: int, things: str) -> None:
    if count > most:
        raise _too_large(translated(_TOO_MANY[things], most=most))


def _too_large(fault: str) -> Refusal:
    mend = tr("Save just the list of people, as CSV, and try that.")
    return Refusal("too_large", f"{fault} {mend}")
