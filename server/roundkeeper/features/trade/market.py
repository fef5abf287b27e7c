"""Trade for a game on the plain screens: a treasury made from one record, and its panels."""

from collections.abc import Iterator, Sequence

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import listed
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.panels.pieces import Panel, ask_faction, ask_number, move
from roundkeeper.features.phases.rounds import phase_name, require_phase
from roundkeeper.i18n import tr, trc, trn
from roundkeeper.kernel.audience import for_factions
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .offers import TREASURY, AcceptOffer, DropOffer, Goods, MakeOffer, Offer, offer_kind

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
            names = listed(phase_name(table, each) for each in self._phases)
            when = trn(
                "Trade is for the {phases} phase.",
                "Trade is for the {phases} phases.",
                len(self._phases),
                phases=names,
            )
            require_phase(table, *self._phases, otherwise=when)

    def pledge(self, table: Table, faction: str, goods: Goods) -> None:
        held = self._held(table, faction)
        short = {name: max(0, amount - held[name]) for name, amount in goods.items()}
        if any(short.values()):
            raise Refusal(
                "unaffordable",
                tr("You are short of {goods}.", goods=offer_kind(table).listed_goods(short)),
            )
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
            raise Refusal(
                "conflict",
                tr("{faction} cannot trade yet.", faction=table.get(Faction, faction).name),
            )
        return {name: getattr(purse, name) for name in self.resources}

    def _offer_form(self, table: Table, faction: str) -> Panel:
        held, name_of = self._held(table, faction), offer_kind(table).name_of
        asks = (
            ask_faction("to", trc("trade", "With")),
            *(
                ask_number(
                    f"give.{n}", tr("{resource} to give", resource=name_of(n)), 0, max(0, held[n])
                )
                for n in held
            ),
            *(
                ask_number(
                    f"want.{n}", tr("{resource} to get", resource=name_of(n)), 0, MOST_ASKED_FOR
                )
                for n in held
            ),
        )
        return Panel(
            id=f"market/{faction}",
            audience=for_factions(faction),
            faction=faction,
            place="sheet",
            order=1_000,
            title=tr("Trade"),
            text=tr("What you offer is set aside until they answer."),
            moves=(move(tr("Offer a trade or a gift"), MakeOffer, *asks, faction=faction),),
        )


def _both_ends(table: Table, offer: Offer) -> Iterator[Panel]:
    maker, taker = (table.get(Faction, each) for each in (offer.faction, offer.to))
    give, want = offer.listed_goods(offer.give), offer.listed_goods(offer.want)
    yield Panel(
        id=f"market/made/{offer.id}",
        audience=for_factions(maker.id),
        faction=maker.id,
        place="now",
        title=tr("Your offer to {faction}", faction=taker.name),
        text=tr("You give {give}, and get {want}.", give=give, want=want),
        moves=(move(tr("Take it back"), DropOffer, offer=offer.id),),
    )
    yield Panel(
        id=f"market/had/{offer.id}",
        audience=for_factions(taker.id),
        faction=taker.id,
        place="now",
        order=-1,
        tone="calling",
        title=tr("An offer from {faction}", faction=maker.name),
        text=tr("You get {give}, and give {want}.", give=give, want=want),
        moves=(
            move(tr("Accept it"), AcceptOffer, offer=offer.id),
            move(tr("Turn it down"), DropOffer, offer=offer.id),
        ),
    )
