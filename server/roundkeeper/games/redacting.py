"""Keeps codes and keys out of standard error, where an exception could quote one."""

import io
import re
import sys

from roundkeeper.games.codes import ALPHABET, GROUP_LENGTH, GROUPS

HIDDEN = "[hidden]"
SHORTEST_SECRET = 8
"""Anything shorter would be found in ordinary words, and give itself away by the holes."""

_GROUP = f"[{ALPHABET}]{{{GROUP_LENGTH}}}"
_CODE = re.compile(rf"{'-'.join([_GROUP] * GROUPS)}|\b{_GROUP * GROUPS}\b", re.IGNORECASE)
_SIGN_IN = re.compile(r"device\.[0-9]+\.[0-9a-f]{32}")

_secrets: set[str] = set()


def hide(*secrets: str | None) -> None:
    """Adds to what is redacted, beside every code and every browser's sign-in."""
    _secrets.update(each for each in secrets if each and len(each) >= SHORTEST_SECRET)


def redacted(text: str) -> str:
    for secret in sorted(_secrets, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return _CODE.sub(HIDDEN, _SIGN_IN.sub(HIDDEN, text))


class _Redacting(io.TextIOWrapper):
    def write(self, text: str) -> int:
        super().write(redacted(text))
        return len(text)


def redact_stderr() -> None:
    """Wraps the stream, since Python and gevent print uncaught errors without `logging`."""
    if (plain := sys.__stderr__) and plain is sys.stderr:
        sys.stderr = _Redacting(plain.buffer, plain.encoding, plain.errors, line_buffering=True)
