"""What the app asks of the desktop, on each system."""

import ctypes
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def prepare() -> None:
    """Call this before making a window."""
    if sys.platform == "win32":
        ctypes.windll.user32.SetProcessDPIAware()  # Or Windows would stretch and blur the window.
        # A browser would inherit the packaged app's DLLs, and hold them open during an upgrade.
        ctypes.windll.kernel32.SetDllDirectoryW(None)


def yield_the_foreground() -> None:
    """Windows lets only the program that was just started bring a window to the front."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(-1)


def open_path(path: Path) -> None:
    """A folder in the file manager, or a file in its usual program."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, path], start_new_session=True)
