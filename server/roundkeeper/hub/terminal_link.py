"""The code in the link that the terminal shows, or that the desktop app opens.

The terminal's output may be kept in a log. So the code works once, for a few minutes, and only
from the server's own computer, and it is held in memory, where it ends with the process.
"""

import hmac
from collections.abc import Callable

from roundkeeper.common.refusal import Refusal
from roundkeeper.games.codes import new_code
from roundkeeper.i18n import tr

LINK_MINUTES = 10
RENEW_MS = 2_000
"""The least time between two showings of an unused link, so that asking cannot flood a log."""


class TerminalLink:
    def __init__(self) -> None:
        self.show: Callable[[str], None] | None = None
        """Prints the link that holds a code. None if this hub shows no links."""
        self._code: str | None = None
        self._made_at = 0

    def renew(self, now: int) -> None:
        """Shows a new link, in place of the last."""
        if self.show is None:
            raise Refusal("conflict", tr("This server shows no links. Sign in with the admin key."))
        if self._code is None or now - self._made_at >= RENEW_MS:
            self.show(self.issue(now))

    def issue(self, now: int) -> str:
        """A new code, in place of the last."""
        self._code, self._made_at = new_code(), now
        return self._code

    def holds(self, code: str, now: int) -> bool:
        if self._code is None or now - self._made_at > LINK_MINUTES * 60_000:
            return False
        return hmac.compare_digest(code.encode(errors="replace"), self._code.encode())

    def use_up(self) -> None:
        self._code = None
