"""Who helped whom. Crews count for their banners, so that a large game is no harder to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from roundkeeper.engine.chronicle import Chronicle, Favour
from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.parts.nods import Nod
from roundkeeper.engine.parts.trade import AcceptOffer, Goods, Offer, in_words
from roundkeeper.engine.past import Past, Turn
from roundkeeper.engine.values import Value
from roundkeeper.engine.words import counted, listed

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
    pairs: defaultdict[tuple[str, str], list[Favour]] = defaultdict(list)
    for favour in sorted(
        (*(chronicle.favours(past) if chronicle.favours else ()), *_trades(past)),
        key=lambda f: f.step.round,
    ):
        pairs[side[favour.giver], side[favour.taker]].append(favour)
    made = [
        Bond(
            giver=giver,
            taker=taker,
            count=len(favours),
            words=listed(
                counted(number, sort)
                for sort, number in Counter(each.sort for each in favours).most_common()
            ),
            deeds=[
                Deed(round=each.step.round, giver=each.giver, taker=each.taker, text=each.text)
                for each in favours[:MOST_DEEDS]
            ],
        )
        for (giver, taker), favours in pairs.items()
    ]
    return sorted(made, key=lambda bond: (order.index(bond.giver), -bond.count))


def _trades(past: Past) -> Iterator[Favour]:
    for step in past.steps(Offer):
        offer = step.record
        if step.after is None and _accepted(step.turn, offer):
            sides = (offer.faction, _words(offer.give)), (offer.to, _words(offer.want))
            for (giver, given), (taker, had) in (sides, sides[::-1]):
                if given:
                    text = f"{given} for {had}" if had else given
                    yield Favour(step, giver, taker, "trade" if had else "gift", text)


def _accepted(turn: Turn, offer: Offer) -> bool:
    """An offer is removed alike when it is accepted, turned down or lapses."""
    if turn.entry.type != "nod.give":
        return turn.entry.type == AcceptOffer.type
    return any(
        isinstance(step.before, Nod)
        and step.before.command.get("type") == AcceptOffer.type
        and step.before.command.get("offer") == offer.id
        for step in turn.steps
    )


def _words(goods: Goods) -> str:
    return in_words(goods) if any(goods.values()) else ""
