"""Dropping or sharing a roll, for games in which nothing is paid before the dice fall."""

from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import mover
from roundkeeper.engine.parts.rolls import Roll, own_roll, require_first_ruling
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Remark
from roundkeeper.engine.words import because


class Withdraw(Command):
    """Backs out of an action before the roll, for free."""

    type = "action.withdraw"
    senders = PLAYER_OR_GM

    action: Id

    def apply(self, table: Table) -> None:
        roll = own_roll(table, Roll, self.action, "proposed", "staked")
        table.change(roll, stage="withdrawn")
        table.say(roll.audience, f"{mover(table, roll.faction)} backs out of {roll.quoted}.")


class Decline(Command):
    """Turns an action down before the roll. Another GM's ruling needs `overrule`."""

    type = "action.decline"
    senders = GM

    action: Id
    reason: Remark = ""
    overrule: Flag = False

    def apply(self, table: Table) -> None:
        roll = own_roll(table, Roll, self.action, "proposed", "staked")
        require_first_ruling(table, roll.ruled_by, overrule=self.overrule)
        table.change(roll, stage="declined", reason=self.reason)
        table.say(roll.audience, because(f"{roll.quoted} is declined", self.reason))


class Share(Command):
    """Shows an open action, and all that comes of it, to the whole room."""

    type = "action.share"
    senders = PLAYER_OR_GM

    action: Id

    def apply(self, table: Table) -> None:
        roll = own_roll(table, Roll, self.action, "proposed", "staked", "rolled")
        if roll.public:
            raise Refusal("conflict", "The whole room can see that already.")
        table.change(roll, public=True, audience=EVERYONE)
        table.say(EVERYONE, f"{mover(table, roll.faction)} shows the room {roll.quoted}.")
