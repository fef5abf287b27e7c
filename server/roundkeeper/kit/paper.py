"""More pieces for the print pack and for sheets."""

from roundkeeper.reports.handouts import (
    Blank,
    Block,
    Cell,
    Grid,
    Para,
    Section,
    boxes_up_to,
    one_phrase,
    para,
    sentences,
)

__all__ = [
    "Blank", "Block", "Cell", "Grid", "Para", "Section", "boxes_up_to", "one_phrase", "para",
    "sentences",
]  # fmt: skip
