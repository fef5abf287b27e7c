"""A few bytes that a drill shares with the processes it starts, and can change while they run."""

import mmap

OWN_CLOCK, REDIS_CLOCK, BUG = range(3)
"""How far each clock is off, in milliseconds, and the number of the bug that is switched on."""


def open_dials(file):
    if not file.exists():
        file.write_bytes(bytes(3 * 8))
    with file.open("r+b") as shared:
        return memoryview(mmap.mmap(shared.fileno(), 0)).cast("q")
