"""Supplies, Tools and Security, and the moves that a faction has left in a round."""

from typing import Annotated, Literal, Self

from pydantic import computed_field, model_validator

from roundkeeper import kit
from roundkeeper.kit.words import labelled, listed, one_stop, signed, translated, with_remark
from roundkeeper.kit.world import Offer, drop_offer

from .actions import Action, Pledge, report, update
from .i18n import marked, tr, trn
from .terms import RESOURCE_NAMES, RESOURCES, Resource, Resources

Slot = Literal["actions", "assists", "flashbacks"]

_NONE_LEFT: dict[Slot, str] = {
    "actions": marked("Your faction has no actions left this round."),
    "assists": marked("Your faction has no assists left this round."),
    "flashbacks": marked("Your faction has no flashbacks left this round."),
}
_NOW_LEFT: dict[Slot, str] = {
    "actions": marked("actions left this round, now {left}"),
    "assists": marked("assists left this round, now {left}"),
    "flashbacks": marked("flashbacks left this round, now {left}"),
}


class Stock(kit.Record):
    """A faction's resources, `free` or else `pledged` or on offer. Its id is the faction's."""

    kind = "stock"

    faction: str
    resources: Annotated[Resources, kit.TALLY]
    pledged: Annotated[Resources, kit.TALLY] = Resources()
    income: Annotated[Resources, kit.TALLY]

    @model_validator(mode="after")
    def _covers_its_pledges(self) -> Self:
        if any(self.pledged[each] > self.resources[each] for each in RESOURCES):
            raise ValueError("more is pledged than is held")
        return self

    @computed_field
    @property
    def free(self) -> Resources:
        return Resources(**{each: self.resources[each] - self.pledged[each] for each in RESOURCES})


class Allowance(kit.Refillable):
    """What a faction has left this round: below 0 if a GM acted for it. Its id is the faction's."""

    kind = "allowance"
    refilled = frozenset({"actions", "assists", "flashbacks"})

    faction: str
    actions: kit.Tally
    assists: kit.Tally
    flashbacks: kit.Tally


def slots_of(count: int, slot: Slot) -> str:
    match slot:
        case "actions":
            return trn("{count} action", "{count} actions", count)
        case "assists":
            return trn("{count} assist", "{count} assists", count)
        case "flashbacks":
            return trn("{count} flashback", "{count} flashbacks", count)


def add(table: kit.Table, faction: str, resource: Resource, by: int) -> None:
    stock = table.get(Stock, faction)
    table.change(stock, resources=stock.resources.plus(resource, by))


def hold(table: kit.Table, faction: str, resource: Resource, by: int) -> None:
    stock = table.get(Stock, faction)
    table.change(stock, pledged=stock.pledged.plus(resource, by))


def tell(table: kit.Table, faction: str, news: str) -> None:
    """A line for the faction and the GMs alone."""
    name = table.get(kit.Faction, faction).name
    table.say(table.get(Stock, faction).audience, labelled(name, news))


def gain(table: kit.Table, faction: str, goods: Resources, news: str) -> None:
    for resource, amount in goods.amounts():
        add(table, faction, resource, amount)
    if goods:
        tell(table, faction, news)


def pay(table: kit.Table, faction: str, cost: Resources, news: str) -> None:
    require_free(table, faction, cost)
    for resource, amount in cost.amounts():
        add(table, faction, resource, -amount)
    if cost:
        tell(table, faction, news)


def lose(table: kit.Table, faction: str, resource: Resource, amount: int) -> int:
    """Takes what the faction has, pledged resources last. Returns how much that was."""
    amount = min(amount, table.get(Stock, faction).resources[resource])
    for offer in reversed(_offers_of(table, faction, resource)):
        if table.get(Stock, faction).free[resource] < amount:
            drop_offer(table, offer)
            table.say(offer.audience, tr("Called off: {terms}.", terms=offer.terms))
    for action, pledge in reversed(_pledges_of(table, faction, resource)):
        if table.get(Stock, faction).free[resource] < amount:
            drop_pledge(table, action, pledge)
            report(table, action, marked("{action} loses a die: its pledge is gone."))
    add(table, faction, resource, -amount)
    return amount


def require_free(table: kit.Table, faction: str, cost: Resources) -> None:
    stock = table.get(Stock, faction)
    short = [(each, amount) for each, amount in cost.amounts() if stock.free[each] < amount]
    if not short:
        return
    needed = listed(_more(amount - stock.free[each], each) for each, amount in short)
    holders = []
    for resource, _ in short:
        holders += [action.quoted for action, _ in _pledges_of(table, faction, resource)]
        for offer in _offers_of(table, faction, resource):
            holders.append(
                tr("an offer to {faction}", faction=table.get(kit.Faction, offer.to).name)
            )
    if not holders:
        raise kit.Refusal("unaffordable", tr("You need {goods}.", goods=needed))
    uses = listed(dict.fromkeys(holders))
    words = tr("You need {goods}: some is pledged to {uses}.", goods=needed, uses=uses)
    raise kit.Refusal("unaffordable", one_stop(words))


def _more(amount: int, resource: Resource) -> str:
    match resource:
        case "supplies":
            return trn("{count} more Supplies", "{count} more Supplies", amount)
        case "tools":
            return trn("{count} more Tools", "{count} more Tools", amount)
        case "security":
            return trn("{count} more Security", "{count} more Security", amount)


def drop_pledge(table: kit.Table, action: Action, pledge: Pledge) -> Action:
    """Takes an unpaid pledge off an action, and its die with it."""
    if pledge.pay != "contempt":
        hold(table, pledge.faction, pledge.pay, -1)
    if pledge.faction == action.faction:
        return update(table, action, spend=None)
    give_back_slot(table, pledge.faction, "assists", action.round_of(pledge))
    return update(table, action, assist=None)


def _offers_of(table: kit.Table, faction: str, resource: Resource) -> list[Offer]:
    return [each for each in table.open(Offer) if each.faction == faction and each.give[resource]]


def unpaid_pledges(table: kit.Table, faction: str) -> list[tuple[Action, Pledge]]:
    return [
        (action, pledge)
        for action in sorted(table.open(Action), key=lambda each: each.at)
        for pledge in action.pledges
        if action.stage == "staked" and pledge.faction == faction
    ]


def _pledges_of(table: kit.Table, faction: str, resource: Resource) -> list[tuple[Action, Pledge]]:
    return [each for each in unpaid_pledges(table, faction) if each[1].pay == resource]


def require_slot(table: kit.Table, faction: str, slot: Slot) -> None:
    if getattr(table.get(Allowance, faction), slot) <= 0 and not table.actor.is_gm:
        raise kit.Refusal("unaffordable", _NONE_LEFT[slot])


def use_slot(table: kit.Table, faction: str, slot: Slot) -> None:
    require_slot(table, faction, slot)
    return_slot(table, faction, slot, -1)


def return_slot(table: kit.Table, faction: str, slot: Slot, by: int = 1) -> None:
    allowance = table.get(Allowance, faction)
    table.change(allowance, **{slot: getattr(allowance, slot) + by})


def give_back_slot(table: kit.Table, faction: str, slot: Slot, used_in: int) -> None:
    """Returns a slot if it was used in this round. An undo can reopen an earlier one’s action."""
    if max(used_in, 1) == max(kit.present_round(table), 1):
        return_slot(table, faction, slot)


def change_income(table: kit.Table, faction: str, resource: Resource, by: int, reason: str) -> None:
    stock = table.get(Stock, faction)
    stock = table.change(stock, income=stock.income.plus(resource, by))
    news = tr("income is now {goods} a round", goods=stock.income)
    tell(table, faction, with_remark(news, reason))


class _Correction(kit.Command):
    faction: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""


class AdjustResource(_Correction):
    """Gives or takes resources. Taking more than a faction has takes what it has."""

    type = "resource.adjust"

    resource: Resource

    def apply(self, table: kit.Table) -> None:
        faction = table.named(kit.Faction, self.faction).id
        had = table.get(Stock, faction).resources[self.resource]
        if self.by < 0:
            lose(table, faction, self.resource, -self.by)
        else:
            add(table, faction, self.resource, self.by)
        has = table.get(Stock, faction).resources[self.resource]
        news = tr(
            "{resource} {change}, now {amount}",
            resource=RESOURCE_NAMES[self.resource],
            change=signed(has - had),
            amount=has,
        )
        tell(table, faction, with_remark(news, self.reason))


class AdjustIncome(_Correction):
    """Changes what a faction receives at the end of each round."""

    type = "income.adjust"

    resource: Resource

    def apply(self, table: kit.Table) -> None:
        faction = table.named(kit.Faction, self.faction).id
        change_income(table, faction, self.resource, self.by, self.reason)


class AdjustAllowance(_Correction):
    """Gives or takes actions, assists or flashbacks for this round."""

    type = "allowance.adjust"

    slot: Slot

    def apply(self, table: kit.Table) -> None:
        faction = table.named(kit.Faction, self.faction).id
        left = getattr(table.get(Allowance, faction), self.slot)
        wanted = max(0, max(0, left) + self.by)
        return_slot(table, faction, self.slot, wanted - left)
        tell(
            table, faction, with_remark(translated(_NOW_LEFT[self.slot], left=wanted), self.reason)
        )
