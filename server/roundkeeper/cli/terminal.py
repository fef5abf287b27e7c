"""What the terminal can do, and whether a person is at it."""

import os
import sys


def shows_colour() -> bool:
    """The classic Windows console prints escape codes as they are, unless it is asked not to."""
    if sys.platform == "win32" and sys.stdout.isatty():
        import ctypes
        import msvcrt

        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        kernel, mode, virtual_terminal = ctypes.windll.kernel32, ctypes.c_ulong(), 0x0004
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        return bool(kernel.SetConsoleMode(console, mode.value | virtual_terminal))
    return True


def has_a_person() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def can_open_a_browser() -> bool:
    """With no desktop, Python would start a text browser in the server's own terminal."""
    on_a_desktop = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    )
    return has_a_person() and on_a_desktop and "SSH_CONNECTION" not in os.environ
