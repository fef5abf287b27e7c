"""A game's lock, with a way to give up on it for loops that serve every game."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONG_HOLD_SECONDS = 0.25
"""Far longer than a command takes. A restore or a big import can take seconds."""


class GameBusyError(Exception):
    """Long work holds the game's lock. Try again later."""


class GameLock:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._taken_at: float | None = None
        self._holder: int | None = None

    @property
    def is_mine(self) -> bool:
        return self._holder == threading.get_ident()

    @contextmanager
    def held(self, *, patient: bool = True) -> Iterator[None]:
        """Unless `patient`, waits for any number of short holds, but gives up on a long one."""
        if patient:
            self._lock.acquire()
        elif not self._lock.acquire(blocking=False):
            self._wait_for_short_holds()
        outer, self._holder = self._taken_at, threading.get_ident()
        self._taken_at = outer or time.monotonic()
        try:
            yield
        finally:
            self._taken_at, self._holder = outer, self._holder if outer else None
            self._lock.release()

    def _wait_for_short_holds(self) -> None:
        while True:
            now = time.monotonic()
            left = (self._taken_at or now) + LONG_HOLD_SECONDS - now
            if left <= 0:
                raise GameBusyError
            if self._lock.acquire(timeout=left):
                return
