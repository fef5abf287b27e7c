"""Gifts and offers between factions."""

from collections.abc import Iterator

from roundkeeper.features.nods import GiveNod, Nod
from roundkeeper.i18n import tr
from roundkeeper.kernel.feature import Feature
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle, Favour
from roundkeeper.reports.past import Past, PastEntry

from .offers import AcceptOffer, Offer


def _trades(past: Past) -> Iterator[Favour]:
    for step in past.steps(Offer):
        offer = step.record
        if step.after is None and offer.faction != offer.to and _accepted(step.within, offer):
            sides = (
                (offer.faction, offer.in_words(offer.give)),
                (offer.to, offer.in_words(offer.want)),
            )
            for (giver, given), (taker, had) in (sides, sides[::-1]):
                if given:
                    text = tr("{give} for {want}", give=given, want=had) if had else given
                    yield Favour(step, giver, taker, "trade" if had else "gift", text)


def _accepted(logged: PastEntry, offer: Offer) -> bool:
    """Whether the offer was accepted. It is also removed when turned down, or when it lapses."""
    if logged.entry.type != GiveNod.type:
        return logged.entry.type == AcceptOffer.type
    return any(
        isinstance(step.before, Nod)
        and step.before.command.get("type") == AcceptOffer.type
        and step.before.command.get("offer") == offer.id
        for step in logged.steps
    )


TRADE = Feature(__name__, hooks=[CHRONICLES(Chronicle(favours=_trades))])
