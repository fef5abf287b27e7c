"""Counts the sheets that an order takes, without typesetting it, from the templates' sizes."""

from collections import Counter
from itertools import accumulate
from math import ceil

from roundkeeper.printing.names import passage
from roundkeeper.printing.orders import Badge, Handout, ItemCard, Packet, Paper, PrintOrder, Slip
from roundkeeper.printing.prose import words_of
from roundkeeper.reports.handouts import Blank, Block, Boxes, Grid, Section

CARDS_A_SHEET = 8

_PAGE_MM: dict[Paper, int] = {"a4": 262, "letter": 244}
_LETTERS_ACROSS = 140
_BOXES_ACROSS = 25
_LINE_MM, _HEADING_MM, _WRITING_MM, _CARD_MM = 3.6, 8, 7.5, 63


def sheets_in(order: PrintOrder) -> dict[str, int]:
    """Printed on one side. Whatever has a list or a text that runs on is an estimate."""
    sheets = Counter(
        cover=int(order.cover),
        cards=ceil(len(order.cards) / CARDS_A_SHEET),
        spares=ceil(len(order.spares) / CARDS_A_SHEET),
        posters=len(order.posters),
        props=_props(order.slips, order.paper),
    )
    # The plus sign drops those of which there are none.
    sheets.update(
        +Counter(
            tags=ceil(len(order.tags) / CARDS_A_SHEET),
            badges=ceil(len(order.badges) / CARDS_A_SHEET),
            packets=sum(_packet(packet, order.paper) for packet in order.packets),
            items=_items(order.items, order.paper),
            cast=_cast(order.cast, order.paper),
        )
    )
    for handout in order.handouts:
        count = {"state": _state, "door": _door}.get(handout.kind, _one_and_more)
        sheets[handout.kind] += count(handout, order.paper) * handout.copies
    return dict(sheets)


def needs_a_large_card(item: ItemCard) -> bool:
    return len(item.text) > 400 or passage(item.text).count("\n") >= 8


def opens_at_length(packet: Packet) -> bool:
    """Whether its opening goes under the card, being too long to stand beside it."""
    blocks = (block for section in packet.opening for block in section.blocks)
    return sum(len(words) for block in blocks for words in words_of(block)) > 600


def _items(items: tuple[ItemCard, ...], paper: Paper) -> int:
    if not items:
        return 0
    large = sum(map(needs_a_large_card, items))
    cards = ceil(large / 2) + ceil((len(items) - large) / CARDS_A_SHEET)
    return cards + ceil((35 + _WRITING_MM * len(items)) / _PAGE_MM[paper])


def _cast(cast: tuple[Badge, ...], paper: Paper) -> int:
    rows = sum(max(14, 9.5 + 4.7 * ceil(len(each.public) / 56)) for each in cast)
    return ceil((30 + rows) / _PAGE_MM[paper]) if cast else 0


def _packet(packet: Packet, paper: Paper) -> int:
    def height(sections: tuple[Section, ...], share: float, heading: float) -> float:
        filled = [each.blocks for each in sections if each.blocks]
        return sum(heading + 1.3 * sum(_height(b, share) for b in each) for each in filled)

    beside, under = height(packet.opening, 0.35, 10), height(packet.opening, 0.8, 10)
    inside = _CARD_MM + under if opens_at_length(packet) else max(_CARD_MM, beside)
    inside += height(packet.sections, 0.68, 2)
    return ceil(inside / (_PAGE_MM[paper] - 35))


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


def _one_and_more(handout: Handout, paper: Paper) -> int:
    height = sum(_in_a_column(each) for each in handout.sections if each.runs_on)
    return 1 + ceil(height / 2 / _PAGE_MM[paper])


def fit_one_page(sections: tuple[Section, ...]) -> bool:
    """In two columns under a title, on either paper, in type that is no smaller than runs on."""
    heights = [*accumulate(map(_in_a_column, sections))]
    taller = min(max(left, heights[-1] - left) for left in heights)
    return taller <= min(_PAGE_MM.values()) - 30


def _in_a_column(section: Section) -> float:
    height = 1.1 * sum(_height(each, 0.45) for each in section.blocks)
    return _HEADING_MM + height if section.blocks else 0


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
