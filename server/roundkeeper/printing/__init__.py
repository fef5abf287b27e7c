"""Cards, posters, props, handouts and booklets, as a PDF.

Describe what to print with a `PrintOrder` and hand it to `press.render`. Only the orders are
exported here, so that a process which merely places them never loads the typesetter.
"""

from roundkeeper.printing.orders import (
    Banner,
    Booklet,
    Card,
    Handout,
    Paper,
    Poster,
    PrintOrder,
    Printout,
    Slip,
    Tag,
)
from roundkeeper.printing.wifi import Wifi

__all__ = [
    "Banner",
    "Booklet",
    "Card",
    "Handout",
    "Paper",
    "Poster",
    "PrintOrder",
    "Printout",
    "Slip",
    "Tag",
    "Wifi",
]
