"""Keeps to one app for each data folder, and lets a second one call the first to the front."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Instance:
    def __init__(self, data: Path) -> None:
        self._call = data / "app.call"
        (data / "app.lock").touch()
        # SQLite's own lock works on every system, and goes when the process does.
        self._lock = sqlite3.connect(data / "app.lock", timeout=0.5)

    def claim(self) -> bool:
        """Whether this is the first."""
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")  # So that a full disk is no bar.
            self._lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            return error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        self.was_called()
        return True

    def call_the_first(self) -> None:
        self._call.touch()

    def was_called(self) -> bool:
        """True once for each call."""
        with suppress(OSError):
            self._call.unlink()
            return True
        return False

    def close(self) -> None:
        self._lock.close()
