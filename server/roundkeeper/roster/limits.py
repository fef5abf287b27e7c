"""How large a sheet can be, and what is said of one that is larger."""

from roundkeeper.common.refusal import Refusal

FILE_BYTES = 5 * 1024 * 1024
UNPACKED_BYTES = 50 * 1024 * 1024
ROWS = 10_000
TITLE_ROWS = 50
"""How far down the headings are looked for."""
COLUMNS = 702
"""As far as ZZ."""
SHEETS = 50

_MEND = "Save just the list of people, as CSV, and try that."


def file_too_large() -> Refusal:
    return Refusal("too_large", f"That file is over 5 MB, the limit for a sign-up sheet. {_MEND}")


def unpacks_too_large() -> Refusal:
    return Refusal("too_large", f"That file unpacks to over 50 MB, which is the limit. {_MEND}")


def require(count: int, most: int, things: str) -> None:
    if count > most:
        said = f"That file has over {most:,} {things}, which is the limit. {_MEND}"
        raise Refusal("too_large", said)
