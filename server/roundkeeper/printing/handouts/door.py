"""Everyone by name, to tick off at the door. It holds no code, so it can lie on the table."""

from collections.abc import Iterable

from roundkeeper.common.words import alphabetical
from roundkeeper.i18n import tr, trc, trn
from roundkeeper.printing.orders import Card, Handout
from roundkeeper.reports.handouts import Boxes, grid, section

SPARE_ROWS = 6


def door_list(cards: Iterable[Card]) -> Handout:
    people = sorted(cards, key=lambda card: alphabetical(card.name))
    rows = [
        (
            Boxes(of=1),
            card.name,
            card.banner.full_name if card.banner else tr("GM"),
            card.part if card.part and card.part != card.name else "",
        )
        for card in people
    ]
    columns = {trc("present", "Here"): 1.0, tr("Name"): 6, tr("Faction"): 5, tr("Part"): 4.5}
    return Handout(
        kind="door",
        title=tr("Door list"),
        subtitle=trn("{count} person", "{count} people", len(people)),
        sections=(section("", [grid(columns, rows, SPARE_ROWS)], wide=True),),
    )
