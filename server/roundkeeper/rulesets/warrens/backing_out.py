"""Actions that come to nothing, and so cost nothing."""

from typing import Literal

from roundkeeper.engine.audience import GMS
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import mover
from roundkeeper.engine.parts.rolls import require_first_ruling
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Remark
from roundkeeper.engine.words import because, counted
from roundkeeper.rulesets.warrens.actions import Action, own_action, update
from roundkeeper.rulesets.warrens.contempt import take_contempt
from roundkeeper.rulesets.warrens.flashbacks import back_to_the_present
from roundkeeper.rulesets.warrens.stocks import Slot, add, drop_pledge, give_back_slot


def _call_off(
    table: Table, action: Action, stage: Literal["withdrawn", "declined"], reason: str
) -> None:
    if flashback := table.find(Action, action.waiting_on):
        if flashback.stage == "rolled" and not table.actor.is_gm:
            raise Refusal("conflict", "Its flashback has been rolled, and must be settled first.")
        _call_off(table, flashback, stage, reason)
    for pledge in action.pledges:
        if action.stage != "rolled":
            drop_pledge(table, action, pledge)
            continue
        if pledge.pay == "contempt":
            take_contempt(table, pledge.faction, -1, "the help was not needed")
        else:
            add(table, pledge.faction, pledge.pay, 1)
        if pledge.faction != action.faction:
            give_back_slot(table, pledge.faction, "assists", action.round_of(pledge))
    if action.accepted and action.price:
        take_contempt(table, action.faction, -action.price, "the old story is dropped")
    slot: Slot = "flashbacks" if action.flashback_of else "actions"
    give_back_slot(table, action.faction, slot, action.round)
    update(table, action, stage=stage, reason=reason, waiting_on=None, settles_at=None)
    back_to_the_present(table, action)


class Withdraw(Command):
    """Backs out of an action or a flashback before the roll, for free."""

    type = "action.withdraw"
    senders = PLAYER_OR_GM

    action: Id

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "proposed", "staked")
        table.say(action.audience, f"{mover(table, action.faction)} backs out of {action.quoted}.")
        _call_off(table, action, "withdrawn", "")


class Decline(Command):
    """Turns an action or a flashback down before the roll. Another GM's ruling needs `overrule`."""

    type = "action.decline"
    senders = GM

    action: Id
    reason: Remark = ""
    overrule: Flag = False

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "proposed", "staked")
        for gm in (action.ruled_by, action.priced_by):
            require_first_ruling(table, gm, overrule=self.overrule)
        table.say(action.audience, because(f"{action.quoted} is declined", self.reason))
        _call_off(table, action, "declined", self.reason)


class LapseAll(Command):
    """Withdraws every open action, rolled or not, and returns their pledges and slots."""

    type = "action.lapse_all"
    senders = GM

    def apply(self, table: Table) -> None:
        actions = [action for action in table.open(Action) if not action.flashback_of]
        if not actions:
            raise Refusal("conflict", "No action is open.")
        table.say(GMS, f"{counted(len(actions), 'open action lapses', 'open actions lapse')}.")
        for action in actions:
            table.say(action.audience, f"{action.quoted} lapses, at no cost.")
            _call_off(table, action, "withdrawn", "It lapsed, at no cost.")
