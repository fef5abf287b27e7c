"""A few bytes that a drill shares with the processes it starts, and can change while they run."""

import mmap

OWN_CLOCK, REDIS_CLOCK, BUG, IMPATIENT = DIALS = range(4)
"""How far each clock is off, in milliseconds, the number of the bug that is switched on, and
whether a paused game goes dormant at once."""


def open_dials(file):
    if not file.exists():
        file.write_bytes(bytes(len(DIALS) * 8))
    with file.open("r+b") as shared:
        return memoryview(mmap.mmap(shared.fileno(), 0)).cast("q")
