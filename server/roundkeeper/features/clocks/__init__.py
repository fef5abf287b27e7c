"""Segmented clocks, public or hidden."""

from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

from .ticking import Clock, set_up_clocks

CLOCKS = Feature(
    __name__,
    happenings={
        "clock.advanced": "A clock advances",
        "clock.fell": "A clock falls back",
        "clock.filled": "A clock fills",
    },
    hooks=[SET_UP(set_up_clocks), CHRONICLES(Chronicle(replayed=(Clock,)))],
)
