"""Everyone by name, to tick off at the door. It holds no code, so it can lie on the table."""

from collections.abc import Iterable

from roundkeeper.common.words import bare, counted
from roundkeeper.printing.orders import Card, Handout
from roundkeeper.reports.handouts import Boxes, grid, section

SPARE_ROWS = 6


def door_list(cards: Iterable[Card]) -> Handout:
    people = sorted(cards, key=lambda card: (bare(card.name), card.name))
    rows = [
        (
            Boxes(of=1),
            card.name,
            card.banner.full_name if card.banner else "GM",
            card.part if card.part and card.part != card.name else "",
        )
        for card in people
    ]
    columns = {"Here": 1.0, "Name": 6, "Faction": 5, "Part": 4.5}
    return Handout(
        kind="door",
        title="Door list",
        subtitle=counted(len(people), "person", "people"),
        sections=(section("", [grid(columns, rows, SPARE_ROWS)], wide=True),),
    )
