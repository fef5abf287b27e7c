"""Cards, posters, props and booklets, as a PDF.

Describe what to print with a `PrintOrder` and hand it to `press.render`. Only the orders are
exported here, so that a process which merely places them never loads the typesetter.
"""

from roundkeeper.printing.orders import (
    Banner,
    Booklet,
    Card,
    Paper,
    Poster,
    PrintOrder,
    Printout,
    Slip,
)

__all__ = ["Banner", "Booklet", "Card", "Paper", "Poster", "PrintOrder", "Printout", "Slip"]
