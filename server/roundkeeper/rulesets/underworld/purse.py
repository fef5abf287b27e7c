"""Coin, which a crew keeps quiet about, and Rep, which everyone knows."""

from typing import Annotated

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.words import because, listed, translated

from . import upgrades
from .crews import Faction, OfCrew, name_of, tell
from .i18n import marked, tr, trn
from .names import amount_of, change_of
from .rivals import soften_enemies
from .scenario import rules_of
from .terms import REP_TO_TRADE, Resource

_TOO_DEAR = marked("That costs {price}, and the crew has {held}.")


class Purse(OfCrew):
    """A crew's Coin. Its id is the faction's."""

    kind = "purse"

    coin: kit.Supply


class Renown(OfCrew):
    """What the room knows: Rep, the times it was `traded` in, `jobs` done and members `fallen`."""

    kind = "renown"

    rep: Annotated[int, kit.TALLY, Field(ge=0, lt=REP_TO_TRADE)]
    traded: kit.Supply = 0
    jobs: kit.Supply = 0
    fallen: kit.Supply = 0

    @computed_field
    @property
    def fame(self) -> int:
        """All the Rep that counts, traded in or not. It ranks the crews."""
        return self.traded * REP_TO_TRADE + self.rep


def price(coin: int = 0, rep: int = 0) -> str:
    return listed([amount_of(rep, "rep")] * bool(rep) + [amount_of(coin, "coin")] * bool(coin))


def require_means(
    table: kit.Table, faction: str, coin: int = 0, rep: int = 0, otherwise: str = _TOO_DEAR
) -> None:
    has_coin, has_rep = table.get(Purse, faction).coin, table.get(Renown, faction).rep
    if has_coin < coin or has_rep < rep:
        held = [amount_of(has_rep, "rep")] * bool(rep) + [amount_of(has_coin, "coin")] * bool(coin)
        raise kit.Refusal(
            "unaffordable", translated(otherwise, price=price(coin, rep), held=listed(held))
        )


def pay(
    table: kit.Table, faction: str, coin: int = 0, rep: int = 0, otherwise: str = _TOO_DEAR
) -> None:
    require_means(table, faction, coin, rep, otherwise)
    add_coin(table, faction, -coin)
    add_rep(table, faction, -rep)


def add_coin(table: kit.Table, faction: str, by: int) -> int:
    """Returns how far it moved, since a purse stops at 0."""
    purse, hoard = table.get(Purse, faction), rules_of(table).hoard
    coin = table.change(purse, coin=max(0, purse.coin + by)).coin
    if purse.coin < hoard <= coin:
        advice = tr(
            "They hold {hoard} or more, and word gets about. Who comes to steal it?",
            hoard=amount_of(hoard, "coin"),
        )
        kit.prompt(table, faction, "hoard", tr("Their hoard draws thieves"), advice)
    return coin - purse.coin


def earned(table: kit.Table, faction: str, rep: int) -> int:
    return rep + (rep > 0 and upgrades.has(table, faction, "leverage"))


def add_rep(table: kit.Table, faction: str, by: int) -> None:
    renown, name = table.get(Renown, faction), name_of(table, faction)
    rep = max(0, renown.rep + by)
    if rep >= REP_TO_TRADE:
        _trade_in(table, renown, rep)
    elif rep != renown.rep:
        table.change(renown, rep=rep)
        table.say(kit.EVERYONE, tr("{crew} have {rep}.", crew=name, rep=amount_of(rep, "rep")))


def _trade_in(table: kit.Table, renown: Renown, rep: int) -> None:
    renown = table.change(renown, rep=0, traded=renown.traded + 1)
    name = name_of(table, renown.faction)
    table.say(
        kit.EVERYONE,
        trn(
            "{crew} reach {rep} and trade it all in: a boon, and {count} more Coin on every job"
            " from now on.",
            "{crew} reach {rep} and trade it all in: a boon, and {count} more Coin on every job"
            " from now on.",
            renown.traded,
            crew=name,
            rep=amount_of(rep, "rep"),
        ),
    )
    table.signal("rep.traded", renown, name, renown.traded)
    soften_enemies(table, renown.faction)
    advice = tr(
        "Something splendid is due, such as a mighty piece of gear. An old enemy may hire them."
    )
    kit.prompt(table, renown.faction, "boon", tr("Grant their boon"), advice)


def gain(table: kit.Table, faction: str, resource: Resource, by: int, reason: str) -> None:
    """Adds Coin or Rep. Only the crew hears the reason, though the room hears of Rep."""
    if resource == "coin":
        by = add_coin(table, faction, by)
    else:
        by = max(by, -table.get(Renown, faction).rep)
    moved = tr("{change} for {crew}", change=change_of(by, resource), crew=name_of(table, faction))
    tell(table, faction, because(moved, reason))
    if resource == "rep":
        add_rep(table, faction, by)


class AdjustResource(kit.Command):
    """Gives or takes Coin or Rep, stopping at 0. Leverage adds to Rep only if it was `earned`."""

    type = "resource.adjust"

    faction: kit.Id
    resource: Resource
    by: kit.Difference
    earned: kit.Flag = False
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        faction = table.named(Faction, self.faction).id
        held = (
            table.get(Purse, faction).coin
            if self.resource == "coin"
            else table.get(Renown, faction).rep
        )
        if not max(self.by, -held):
            raise kit.Refusal(
                "conflict",
                tr("That would leave them with {amount}.", amount=amount_of(held, self.resource)),
            )
        is_gain = self.earned and self.resource == "rep"
        by = earned(table, faction, self.by) if is_gain else self.by
        gain(table, faction, self.resource, by, self.reason)
