"""Who helped whom. Crews count for their banners, so that a large game is no harder to read."""

from collections import Counter

from roundkeeper.common.grouping import grouped
from roundkeeper.common.values import Value
from roundkeeper.common.words import listed
from roundkeeper.features.factions.sides import Faction
from roundkeeper.i18n import translated, trn
from roundkeeper.i18n.language import number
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
                _so_many(sort, count)
                for sort, count in Counter(each.sort for each in favours).most_common()
            ),
            deeds=[Deed.copied_from(each, round=each.step.round) for each in favours[:MOST_DEEDS]],
        )
        for (giver, taker), favours in pairs.items()
    ]
    return sorted(made, key=lambda bond: (order.index(bond.giver), -bond.count))


def _so_many(sort: str, count: int) -> str:
    """A ruleset's own sort of favour has no plural here, so it is given as a tally."""
    return {
        "gift": trn("{count} gift", "{count} gifts", count),
        "trade": trn("{count} trade", "{count} trades", count),
        "assist": trn("{count} assist", "{count} assists", count),
        "helping hand": trn("{count} helping hand", "{count} helping hands", count),
    }.get(sort) or f"{number(count)} × {translated(sort)}"
