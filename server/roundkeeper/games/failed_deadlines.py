"""Deadlines whose rule raised an error. They are retried later, so that the others still end."""

import logging
import time
from collections.abc import Iterable

from roundkeeper.i18n import tr
from roundkeeper.kernel.records import Ref

RETRY_SECONDS = 5
"""Play may have changed whatever the rule tripped on."""

log = logging.getLogger(__name__)


class FailedDeadlines:
    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._failed_at: dict[Ref, float] = {}

    def __bool__(self) -> bool:
        return bool(self._failed_at)

    def note(self, ref: Ref, fault: Exception) -> None:
        if ref not in self._failed_at:
            log.error("Game %s: a rule failed to end a %s.", self._game_id, ref[0], exc_info=fault)
        self._failed_at[ref] = time.monotonic()

    def keep_only(self, due: Iterable[Ref]) -> None:
        self._failed_at = {ref: self._failed_at[ref] for ref in due if ref in self._failed_at}

    def awaits_retry(self, ref: Ref) -> bool:
        return ref in self._failed_at and time.monotonic() - self._failed_at[ref] < RETRY_SECONDS

    def alarm(self) -> str | None:
        if not self._failed_at:
            return None
        return tr(
            "A countdown ({kinds}) has run out, but its rule failed, so see to it by hand."
            " The server's log says why.",
            kinds=", ".join(sorted({kind.replace("_", " ") for kind, _ in self._failed_at})),
        )
