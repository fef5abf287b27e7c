"""Gifts and offers between factions, which move whole or not at all."""

from typing import Protocol, cast

from pydantic import Field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id, Slug
from roundkeeper.common.words import listed
from roundkeeper.features.factions.sides import Faction, acting_faction, mover, require_own
from roundkeeper.features.meetings import require_meeting
from roundkeeper.i18n import marked, tr
from roundkeeper.i18n.language import number
from roundkeeper.kernel.audience import for_factions
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

MOST_OFFERS = 5

Goods = dict[str, int]


class Treasury(Protocol):
    """What a ruleset's factions have to trade."""

    @property
    def resources(self) -> tuple[str, ...]: ...

    def require_market(self, table: Table) -> None:
        """Refuses if this is no time to trade."""

    def pledge(self, table: Table, faction: str, goods: Goods) -> None:
        """Sets goods aside, or refuses."""

    def release(self, table: Table, faction: str, goods: Goods) -> None: ...

    def swap(self, table: Table, offer: "Offer") -> None:
        """Moves both sides of an offer whose pledge has been released, or refuses."""


TREASURY = Hook[Treasury]()


class Offer(Record):
    """A trade, gift or request put `to` another faction. What it would `give` is pledged."""

    kind = "offer"
    no_such = marked("There is no such offer.")

    at: int
    faction: str
    to: str
    by: str
    give: Goods
    want: Goods

    @property
    def terms(self) -> str:
        return terms_of(self.in_words(self.give), self.in_words(self.want))

    def in_words(self, goods: Goods) -> str:
        """Empty for no goods."""
        return self.listed_goods(goods) if any(goods.values()) else ""

    @classmethod
    def listed_goods(cls, goods: Goods) -> str:
        return listed(cls.amount_of(name, amount) for name, amount in goods.items() if amount)

    @classmethod
    def amount_of(cls, resource: str, amount: int) -> str:
        """As in "2 Tools". A translated ruleset overrides this or `name_of`, in a subclass."""
        return f"{number(amount)} {cls.name_of(resource)}"

    @classmethod
    def name_of(cls, resource: str) -> str:
        return resource.replace("_", " ").title()


def drop_offer(table: Table, offer: Offer) -> None:
    table.remove(offer)
    _treasury(table).release(table, offer.faction, offer.give)


def offer_kind(table: Table) -> type[Offer]:
    """The ruleset's own, if it has one."""
    return cast(type[Offer], table.game.ruleset.kinds[Offer.kind])


def terms_of(give: str, want: str) -> str:
    """An offer in words, from those of its two sides."""
    if give and want:
        return tr("a trade of {give} for {want}", give=give, want=want)
    return tr("a gift of {give}", give=give) if give else tr("a request for {want}", want=want)


def _treasury(table: Table) -> Treasury:
    for treasury in TREASURY.of(table):
        return treasury
    raise Refusal("conflict", tr("This game has nothing to trade."))


class MakeOffer(Command):
    """Offers to `give` resources `to` a faction, for those in `want`. A GM adds `faction`."""

    type = "offer.make"
    senders = PLAYER_OR_GM

    to: Id
    give: dict[Slug, Count] = Field(default_factory=dict)
    want: dict[Slug, Count] = Field(default_factory=dict)
    faction: Id | None = None

    def spending(self, table: Table) -> str | None:
        name, (give, want) = table.named(Faction, self.to).name, self._sides(table)
        in_words = offer_kind(table).listed_goods
        terms = terms_of(in_words(give), in_words(want) if any(want.values()) else "")
        return tr("offer {other} {terms}", other=name, terms=terms) if any(give.values()) else None

    def apply(self, table: Table) -> Record:
        give, want = self._sides(table)
        faction, other = acting_faction(table, Faction, self.faction), table.named(Faction, self.to)
        _treasury(table).require_market(table)
        if faction.id == other.id:
            raise Refusal("conflict", tr("A faction cannot trade with itself."))
        if not any((*give.values(), *want.values())):
            raise Refusal("malformed", tr("Offer or ask for at least one resource."))
        if sum(offer.faction == faction.id for offer in table.open(Offer)) >= MOST_OFFERS:
            raise Refusal(
                "limit",
                tr("A faction can have {most} offers open. Take one back.", most=MOST_OFFERS),
            )
        # Held from now: if an offer could go bad, trying to accept it would be a way to spy.
        _treasury(table).pledge(table, faction.id, give)
        offer = table.new(
            offer_kind(table),
            for_factions(faction.id, other.id),
            faction=faction.id,
            to=other.id,
            by=table.actor.name,
            give=give,
            want=want,
        )
        places = {"name": mover(table, faction.id), "other": other.name, "terms": offer.terms}
        if any(give.values()):
            table.say(offer.audience, tr("{name} offers {other} {terms}.", **places))
        else:
            table.say(offer.audience, tr("{name} sends {other} {terms}.", **places))
        return offer

    def _sides(self, table: Table) -> tuple[Goods, Goods]:
        resources = _treasury(table).resources
        for name in (*self.give, *self.want):
            if name not in resources:
                raise Refusal(
                    "malformed",
                    tr(
                        "“{name}” is no resource. Use: {choices}.",
                        name=name,
                        choices=", ".join(resources),
                    ),
                    field="give" if name in self.give else "want",
                )
        give, want = ({n: side.get(n, 0) for n in resources} for side in (self.give, self.want))
        return give, want


class AcceptOffer(Command):
    """Accepts an offer. Both sides move whole, or nothing does."""

    type = "offer.accept"
    senders = PLAYER_OR_GM

    offer: Id

    def spending(self, table: Table) -> str | None:
        offer = table.named(Offer, self.offer)
        return tr("accept {terms}", terms=offer.terms) if any(offer.want.values()) else None

    def apply(self, table: Table) -> None:
        offer = table.named(Offer, self.offer)
        require_own(table, offer.to)
        _treasury(table).require_market(table)
        require_meeting(table, faction=offer.faction)
        drop_offer(table, offer)
        table.say(
            offer.audience,
            tr("{name} accepts {terms}.", name=mover(table, offer.to), terms=offer.terms),
        )
        _treasury(table).swap(table, offer)


class DropOffer(Command):
    """Turns an offer down, or takes back one's own."""

    type = "offer.drop"
    senders = PLAYER_OR_GM

    offer: Id

    def apply(self, table: Table) -> None:
        offer = table.named(Offer, self.offer)
        drop_offer(table, offer)
        table.say(
            offer.audience,
            tr("{name} calls off {terms}.", name=table.actor.name, terms=offer.terms),
        )
