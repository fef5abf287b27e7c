"""Who helped whom. Crews count for their banners, so that a large game is no harder to read."""

from collections import Counter

from roundkeeper.common.grouping import grouped
from roundkeeper.common.values import Value
from roundkeeper.common.words import counted, listed
from roundkeeper.features.factions.sides import Faction
from roundkeeper.reports.chronicle import Chronicle
from roundkeeper.reports.past import Past

MOST_DEEDS = 50
"""Spelt out for each pair. All of them are counted."""


class Deed(Value):
    round: int
    giver: str
    taker: str
    text: str


class Bond(Value):
    """All that one faction or banner did for another, or a banner's crews for each other."""

    giver: str
    taker: str
    count: int
    words: str
    deeds: list[Deed]


def bonds(past: Past, chronicle: Chronicle) -> list[Bond]:
    """By giver, in the scenario's order, and then the strongest first."""
    side = {faction.id: faction.banner or faction.id for faction in past.every(Faction)}
    order = list(side.values())
    done = sorted(chronicle.favours(past) if chronicle.favours else (), key=lambda f: f.step.round)
    pairs = grouped(done, lambda favour: (side[favour.giver], side[favour.taker]))
    made = [
        Bond(
            giver=giver,
            taker=taker,
            count=len(favours),
            words=listed(
                counted(number, sort)
                for sort, number in Counter(each.sort for each in favours).most_common()
            ),
            deeds=[Deed.copied_from(each, round=each.step.round) for each in favours[:MOST_DEEDS]],
        )
        for (giver, taker), favours in pairs.items()
    ]
    return sorted(made, key=lambda bond: (order.index(bond.giver), -bond.count))
