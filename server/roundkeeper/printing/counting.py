"""Counts the sheets that an order takes, without typesetting it, from the templates' sizes."""

from collections import Counter
from math import ceil

from roundkeeper.printing.names import passage
from roundkeeper.printing.orders import Handout, Paper, PrintOrder, Slip
from roundkeeper.printing.prose import words_of
from roundkeeper.reports.handouts import Blank, Block, Boxes, Grid

CARDS_A_SHEET = 8

_PAGE_MM: dict[Paper, int] = {"a4": 262, "letter": 244}
_LETTERS_ACROSS = 140
_BOXES_ACROSS = 25
_LINE_MM, _HEADING_MM, _WRITING_MM = 3.6, 8, 7.5


def sheets_in(order: PrintOrder) -> dict[str, int]:
    """Printed on one side. Those of the props, the door list and the state are estimates."""
    sheets = Counter(
        cover=int(order.cover),
        cards=ceil(len(order.cards) / CARDS_A_SHEET),
        spares=ceil(len(order.spares) / CARDS_A_SHEET),
        posters=len(order.posters),
        props=_props(order.slips, order.paper),
    )
    if order.tags:
        sheets["tags"] = ceil(len(order.tags) / CARDS_A_SHEET)
    for handout in order.handouts:
        count = {"state": _state, "door": _door}.get(handout.kind)
        sheets[handout.kind] += (count(handout, order.paper) if count else 1) * handout.copies
    return dict(sheets)


def _props(slips: tuple[Slip, ...], paper: Paper) -> int:
    if not slips:
        return 0
    rows = sum(max(22, 5 + 4.7 * ceil(len(slip.where) / 34)) for slip in slips)
    teasers = [passage(slip.teaser) for slip in slips]
    long = sum(len(teaser) > 260 or teaser.count("\n") >= 6 for teaser in teasers)
    return ceil((45 + rows) / _PAGE_MM[paper]) + long + ceil((len(slips) - long) / 2)


def _door(handout: Handout, paper: Paper) -> int:
    grids = (each for part in handout.sections for each in part.blocks if isinstance(each, Grid))
    rows = sum(len(each.rows) + each.spare for each in grids)
    return ceil((20 + _WRITING_MM * rows) / (_PAGE_MM[paper] - _WRITING_MM))


def _state(handout: Handout, paper: Paper) -> int:
    height = 0.0
    for section in handout.sections:
        share = 1 if section.wide else 0.5
        if section.blocks:
            height += share * (_HEADING_MM + sum(_height(each, share) for each in section.blocks))
    return ceil((20 + height) / _PAGE_MM[paper])


def _height(block: Block, share: float) -> float:
    if isinstance(block, Boxes):
        return _LINE_MM + _WRITING_MM * ceil(block.of / _BOXES_ACROSS)
    if not isinstance(block, Grid):
        return 1.2 + _LINE_MM * _lines("".join(words_of(block)), share)
    shares = [share * each / sum(block.columns.values()) for each in block.columns.values()]
    height = _WRITING_MM * (1 + block.spare)
    for row in block.rows:
        lines = max(map(_lines, ("".join(words_of(cell)) for cell in row), shares))
        to_write = max((cell.lines for cell in row if isinstance(cell, Blank)), default=0)
        height += max(2 + _LINE_MM * lines, _WRITING_MM * to_write)
    return height


def _lines(words: str, share: float) -> int:
    return ceil(len(words) / (share * _LETTERS_ACROSS))
