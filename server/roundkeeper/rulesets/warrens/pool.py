"""One die, one more for a spend, and one more for an assist."""

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand
from roundkeeper.rulesets.warrens.actions import tell_move

from .actions import Action, Payment, Pledge, update
from .contempt import Faction, take_contempt
from .scenario import rules_of
from .stocks import add, drop_pledge, hold, require_free, unpaid_pledges, use_slot
from .terms import Resources, amount_of


def pay_pledges(table: kit.Table, action: Action) -> None:
    for pledge in action.pledges:
        if pledge.pay == "contempt":
            take_contempt(table, pledge.faction, 1, "the price of lending a hand")
        else:
            hold(table, pledge.faction, pledge.pay, -1)
            add(table, pledge.faction, pledge.pay, -1)


def _pledge(table: kit.Table, faction: Faction, pay: Payment) -> Pledge:
    if pay == "contempt":
        promised = sum(pledge.pay == pay for _, pledge in unpaid_pledges(table, faction.id))
        bar = rules_of(table).contempt_bar
        if faction.contempt + promised >= bar:
            counting = ", counting what it has pledged" if faction.contempt < bar else ""
            raise kit.Refusal(
                "unaffordable",
                f"At {bar} Contempt{counting}, a faction must assist with a resource.",
            )
    else:
        require_free(table, faction.id, Resources.one(pay))
        hold(table, faction.id, pay, 1)
    return Pledge(faction=faction.id, pay=pay, by=table.actor.name, round=kit.present_round(table))


def _require_outsider(table: kit.Table, action: Action, helper: Faction) -> None:
    if helper.id == action.faction:
        raise kit.Refusal("conflict", "A faction cannot assist itself.")
    if helper.banner and helper.banner == table.get(Faction, action.faction).banner:
        raise kit.Refusal("conflict", "An assist must come from under another banner.")


class Spend(ActionCommand):
    """Pledges 1 of the matching resource for one more die."""

    type = "action.spend"
    stages = ("staked",)

    def spending(self, table: kit.Table) -> str:
        action = table.named(Action, self.action)
        return f"spend {amount_of(1, action.resource)} on {action.quoted}"

    def act(self, table: kit.Table, action: Action) -> None:
        action.require_the_factions()
        action.require_free_to_go_on()
        if action.spend:
            raise kit.Refusal(
                "conflict", f"{action.spend.by} has already spent on this: one spend a roll."
            )
        pledge = _pledge(table, table.get(Faction, action.faction), action.resource)
        update(table, action, spend=pledge)
        tell_move(table, action, f"pledges {amount_of(1, action.resource)} for a die")


class Ask(ActionCommand):
    """Shows the action to a `faction` and asks it for an assist. With none, asks them all."""

    type = "action.ask"
    stages = ("staked",)

    faction: kit.Id | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        action.require_the_factions()
        if action.assist:
            raise kit.Refusal("conflict", "This action already has its assist.")
        if self.faction is None:
            whom, action = "everyone", update(table, action, asked_all=True)
        else:
            asked = table.named(Faction, self.faction)
            _require_outsider(table, action, asked)
            whom = asked.name
            action = update(table, action, asked=tuple(dict.fromkeys((*action.asked, asked.id))))
        tell_move(table, action, f"asks {whom} to help with {action.quoted}")


class Assist(kit.Command):
    """Pledges 1 of any resource, or 1 Contempt, for a die on another faction's roll.

    A GM adds `faction`, which need not have been asked.
    """

    type = "action.assist"
    senders = kit.PLAYER_OR_GM

    action: kit.Id
    pay: Payment
    faction: kit.Id | None = None

    def spending(self, table: kit.Table) -> str:
        return f"assist with {table.named(Action, self.action).quoted} for 1 {self.pay.title()}"

    def apply(self, table: kit.Table) -> None:
        action = table.named(Action, self.action)
        helper = kit.acting_faction(table, Faction, self.faction)
        action.require_the_factions()
        _require_outsider(table, action, helper)
        action.require_stage("staked")
        if not (table.actor.is_gm or action.asked_all or helper.id in action.asked):
            raise kit.Refusal("forbidden", "Your faction has not been asked to help with that.")
        if action.assist:
            raise kit.Refusal("conflict", "This action already has its assist.")
        kit.world.require_meeting(table, faction=action.faction)
        use_slot(table, helper.id, "assists")
        action = update(table, action, assist=_pledge(table, helper, self.pay))
        assists = f"assists with {action.quoted}, for 1 {self.pay.title()}"
        tell_move(table, action, assists, helper.id)


class TakeBackPledge(kit.Command):
    """Takes back one's own faction's spend or assist before the roll. A GM adds `faction`."""

    type = "action.unpledge"
    senders = kit.PLAYER_OR_GM

    action: kit.Id
    faction: kit.Id | None = None

    def apply(self, table: kit.Table) -> None:
        action = table.named(Action, self.action)
        faction = kit.acting_faction(table, Faction, self.faction)
        action.require_stage("staked")
        pledge = next((each for each in action.pledges if each.faction == faction.id), None)
        if pledge is None:
            raise kit.Refusal("conflict", "There is no pledge to take back.")
        drop_pledge(table, action, pledge)
        tell_move(table, action, f"takes back a die from {action.quoted}", faction.id)
