"""Holds back the changes to a counter that a whole room is moving, such as a vote's turnout."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import replace

import gevent

from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.records import Ref
from roundkeeper.kernel.state import RecordDelta

LEAST_INTERVAL_SECONDS = 0.25
PATCHES_A_SECOND = 1_000
"""Of one counter, to all phones together. So a bigger room is sent it less often."""


class Coalescer:
    """For one game. A change goes out at once, and then the latest one at each interval."""

    def __init__(self, send: Callable[[RecordDelta], None], phones: Sized) -> None:
        self._send = send
        self._phones = phones
        # Each record that was sent within the interval, with any change to it since.
        self._held: dict[Ref, RecordDelta | None] = {}

    def due_with(self, entry: Entry, deltas: Sequence[RecordDelta]) -> list[RecordDelta]:
        """The changes to send in this entry's patch."""
        due = [delta for delta in deltas if not self._holds_back(delta)]
        if self._held:
            # The story never runs ahead of a counter that all of the same people see.
            told = {key for line in entry.lines for key in line.audience}
            for ref, held in self._held.items():
                if held and held.keys_after <= told:
                    due.append(held)
                    self._held[ref] = None
        return due

    def drop_all(self) -> None:
        self._held = dict.fromkeys(self._held)

    def _holds_back(self, delta: RecordDelta) -> bool:
        if not (delta.before and delta.before.coalesced):
            return False
        if delta.ref not in self._held:
            self._start_interval(delta.ref)
            return False
        is_count = delta.after is not None and delta.keys_before == delta.keys_after
        # With no `before`, it is sent even if this last step alone shows nothing.
        self._held[delta.ref] = replace(delta, before=None) if is_count else None
        return is_count

    def _start_interval(self, ref: Ref) -> None:
        self._held[ref] = None
        seconds = max(LEAST_INTERVAL_SECONDS, len(self._phones) / PATCHES_A_SECOND)
        gevent.spawn_later(seconds, self._end_interval, ref)

    def _end_interval(self, ref: Ref) -> None:
        if held := self._held.pop(ref):
            self._start_interval(ref)
            self._send(held)
