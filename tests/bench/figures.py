"""Measuring, and saying whether a target was met."""

import math
import os
import platform
import time
from pathlib import Path


def percentile(values, share):
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def resident_kb(process):
    pages = int(Path(f"/proc/{process.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1024


def cpu_seconds(process):
    """By Linux's clock for that process, which is far finer than the ticks in /proc."""
    return time.clock_gettime(~process.process.pid << 3 | 2)


class Report:
    def __init__(self, title):
        self._missed = []
        machine = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
        print(f"\n{title}\nPython {platform.python_version()}, {machine}.\n", flush=True)

    def note(self, measure, figures):
        print(f"       {measure:<46}{figures}", flush=True)

    def judge(self, measure, figures, met):
        print(f"{'met' if met else 'MISSED':<7}{measure:<46}{figures}", flush=True)
        self._missed += [] if met else [measure]

    def verdict(self):
        """For `sys.exit`."""
        return f"Missed: {'; '.join(self._missed)}." if self._missed else 0
