"""Writing files so that they outlast a power cut. Every file that we keep is written here."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from roundkeeper.threads import run_in_thread

UNFINISHED = ".part"
"""Ends the name of a file that is being written, which a crash can leave behind."""

SQLITE_FULL_SYNC = "PRAGMA fullfsync = ON;"
"""Has a connection do as `sync` does, for commits and checkpoints. Only macOS heeds it."""


def sync(descriptor: int) -> None:
    """On macOS, fsync leaves the data in the drive's own cache, and F_FULLFSYNC does not."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Some network drives and memory sticks have only the plain one.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    """Makes the names in it durable. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> None:
    """For its owner alone, since most of what we keep holds cards' codes."""
    if not folder.is_dir():
        if not folder.parent.exists():
            make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


def write_file(path: Path, pieces: Iterable[bytes]) -> None:
    """The file appears whole or not at all. Other work goes on while the disk is waited for."""
    draft = path.with_name(path.name + UNFINISHED)
    try:
        run_in_thread(lambda: make_folder(path.parent))
        with draft.open("wb") as file:
            for piece in pieces:
                run_in_thread(file.write, piece)
            run_in_thread(file.flush)
            run_in_thread(sync, file.fileno())
        draft.replace(path)
        run_in_thread(sync_folder, path.parent)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
