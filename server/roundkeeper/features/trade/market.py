"""Trade for a game on the plain screens: a treasury made from one record, and its panels."""

from collections.abc import Iterator, Sequence

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import listed
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.panels.pieces import Panel, ask_faction, ask_number, move
from roundkeeper.features.phases.rounds import require_phase
from roundkeeper.kernel.audience import for_factions
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .offers import TREASURY, AcceptOffer, DropOffer, Goods, MakeOffer, Offer, in_words, name_of

MOST_ASKED_FOR = 99


class Market:
    """Lets factions trade the `goods` of their `purse`, a record whose id is the faction's.

    Goods on offer leave the purse until the offer is answered. With `phases`, players trade only
    in those.
    """

    def __init__(self, purse: type[Record], *goods: str, phases: Sequence[str] = ()) -> None:
        if not goods:
            raise ValueError(f"name the fields of {purse.__name__} that can be traded")
        if unfit := set(goods) - purse.tallies():
            raise ValueError(f"to be traded, “{min(unfit)}” must be a Supply of {purse.__name__}")
        self.resources = goods
        self._purse = purse
        self._phases = phases

    def require_market(self, table: Table) -> None:
        if self._phases:
            when = f"{listed(self._phases)} phase{'s' * (len(self._phases) > 1)}"
            require_phase(table, *self._phases, otherwise=f"Trade is for the {when}.")

    def pledge(self, table: Table, faction: str, goods: Goods) -> None:
        held = self._held(table, faction)
        short = {name: max(0, amount - held[name]) for name, amount in goods.items()}
        if any(short.values()):
            raise Refusal("unaffordable", f"You are short of {in_words(short)}.")
        self.release(table, faction, {name: -amount for name, amount in goods.items()})

    def release(self, table: Table, faction: str, goods: Goods) -> None:
        held = self._held(table, faction)
        amounts = {name: held[name] + amount for name, amount in goods.items()}
        table.change(table.get(self._purse, faction), **amounts)

    def swap(self, table: Table, offer: Offer) -> None:
        self.pledge(table, offer.to, offer.want)
        self.pledge(table, offer.faction, offer.give)
        self.release(table, offer.to, offer.give)
        self.release(table, offer.faction, offer.want)

    def panels(self, table: Table) -> Iterator[Panel]:
        """Each faction's form for an offer, and both ends of every open one."""
        if self not in TREASURY.of(table):
            raise ValueError("give the Market to the Ruleset too, as its “treasury”")
        for faction in table.open(Faction):
            if table.find(self._purse, faction.id):
                yield self._offer_form(table, faction.id)
        for offer in table.open(Offer):
            yield from _both_ends(table, offer)

    def _held(self, table: Table, faction: str) -> Goods:
        purse = table.find(self._purse, faction)
        if purse is None:
            raise Refusal("conflict", f"{table.get(Faction, faction).name} cannot trade yet.")
        return {name: getattr(purse, name) for name in self.resources}

    def _offer_form(self, table: Table, faction: str) -> Panel:
        held = self._held(table, faction)
        asks = (
            ask_faction("to", "With"),
            *(ask_number(f"give.{n}", f"{name_of(n)} to give", 0, max(0, held[n])) for n in held),
            *(ask_number(f"want.{n}", f"{name_of(n)} to get", 0, MOST_ASKED_FOR) for n in held),
        )
        return Panel(
            id=f"market/{faction}",
            audience=for_factions(faction),
            faction=faction,
            place="sheet",
            order=1_000,
            title="Trade",
            text="What you offer is set aside until they answer.",
            moves=(move("Offer a trade or a gift", MakeOffer, *asks, faction=faction),),
        )


def _both_ends(table: Table, offer: Offer) -> Iterator[Panel]:
    maker, taker = (table.get(Faction, each) for each in (offer.faction, offer.to))
    yield Panel(
        id=f"market/made/{offer.id}",
        audience=for_factions(maker.id),
        faction=maker.id,
        place="now",
        title=f"Your offer to {taker.name}",
        text=f"You give {in_words(offer.give)}, and get {in_words(offer.want)}.",
        moves=(move("Take it back", DropOffer, offer=offer.id),),
    )
    yield Panel(
        id=f"market/had/{offer.id}",
        audience=for_factions(taker.id),
        faction=taker.id,
        place="now",
        order=-1,
        tone="calling",
        title=f"An offer from {maker.name}",
        text=f"You get {in_words(offer.give)}, and give {in_words(offer.want)}.",
        moves=(
            move("Accept it", AcceptOffer, offer=offer.id),
            move("Turn it down", DropOffer, offer=offer.id),
        ),
    )
