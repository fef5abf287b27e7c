"""A flashback: declared, priced, accepted, and then an action of its own."""

from typing import Annotated

from pydantic import Field

from roundkeeper.engine import audience
from roundkeeper.engine.commands import PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import mover
from roundkeeper.engine.parts.phases import present_round
from roundkeeper.engine.parts.rolls import require_first_ruling
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Text, milliseconds
from roundkeeper.rulesets.warrens.actions import Action, odds_for, own_action, update
from roundkeeper.rulesets.warrens.contempt import take_contempt
from roundkeeper.rulesets.warrens.proposals import Stakes
from roundkeeper.rulesets.warrens.scenario import rules_of
from roundkeeper.rulesets.warrens.stocks import require_slot, use_slot

WRITING_TIME = 60_000
"""How long a routine roll waits each time that a player asks."""


def let_go_on(table: Table, action: Action) -> None:
    """A rolled routine action starts its wait, in which there is time for a flashback."""
    wait = milliseconds(seconds=rules_of(table).routine_seconds)
    waits = action.routine and action.stage == "rolled"
    update(table, action, waiting_on=None, settles_at=table.now + wait if waits else None)


def back_to_the_present(table: Table, closed: Action) -> None:
    interrupted = table.find(Action, closed.flashback_of)
    if interrupted and interrupted.is_open:
        let_go_on(table, interrupted)


def _unaccepted(table: Table, action_id: str) -> Action:
    flashback = own_action(table, action_id, "proposed", "staked")
    if not flashback.flashback_of:
        raise Refusal("conflict", "That action is not a flashback.")
    if flashback.accepted:
        raise Refusal("conflict", "That flashback's price has already been accepted.")
    return flashback


class WaitForFlashback(Command):
    """Gives a routine roll a minute in which to write a flashback, once it has 30 seconds left."""

    type = "flashback.wait"
    senders = PLAYER_OR_GM

    action: Id

    def apply(self, table: Table) -> None:
        action = own_action(table, self.action, "rolled")
        if action.settles_at is None or action.settles_at - table.now > WRITING_TIME // 2:
            raise Refusal("conflict", "That roll is not about to settle.")
        require_slot(table, action.faction, "flashbacks")
        update(table, action, settles_at=table.now + WRITING_TIME)
        writer = mover(table, action.faction)
        table.say(
            audience.factions(action.faction),
            f"{action.quoted} waits while {writer} writes a flashback.",
        )


class DeclareFlashback(Command):
    """Interrupts an unsettled action with an earlier preparation, which is a new action."""

    type = "flashback.declare"
    senders = PLAYER_OR_GM

    action: Id
    text: Text

    def apply(self, table: Table) -> Record:
        action = own_action(table, self.action, "proposed", "staked", "rolled")
        if action.flashback_of:
            raise Refusal("conflict", "There is no flashback inside a flashback.")
        action.require_free_to_go_on()
        use_slot(table, action.faction, "flashbacks")
        flashback = table.put(
            Action(
                id=table.chance.token(),
                audience=audience.EVERYONE if action.public else audience.factions(action.faction),
                at=table.now,
                round=present_round(table),
                faction=action.faction,
                by=table.actor.name,
                by_seat=table.actor.id,
                activity="free",
                text=self.text,
                position="risky",
                effect="standard",
                resource=action.resource,
                public=action.public,
                pool=1,
                odds=odds_for(1),
                flashback_of=action.id,
                accepted=False,
            )
        )
        update(table, action, waiting_on=flashback.id, settles_at=None)
        table.say(
            flashback.audience, f"{mover(table, action.faction)} flashes back: {flashback.quoted}."
        )
        return flashback


class PriceFlashback(Stakes):
    """Prices a flashback. Naming any of its stakes sets them in the same step."""

    type = "flashback.price"

    contempt: Annotated[int, Field(strict=True, ge=0, le=2)]

    def apply(self, table: Table) -> None:
        flashback = _unaccepted(table, self.action)
        require_first_ruling(table, flashback.priced_by, overrule=self.overrule)
        gm = table.actor.id
        # Its price may be one GM's ruling, and its stakes another's.
        ruled_by = flashback.ruled_by if flashback.stage == "staked" else gm
        flashback = update(table, flashback, price=self.contempt, priced_by=gm, ruled_by=ruled_by)
        table.say(flashback.audience, f"{flashback.quoted} will cost {self.contempt} Contempt.")
        if self.position or self.effect or self.resource:
            self.stake(table, flashback)


class AcceptFlashback(Command):
    """Takes the flashback's price in Contempt. To turn it down, withdraw the flashback."""

    type = "flashback.accept"
    senders = PLAYER_OR_GM

    action: Id

    def spending(self, table: Table) -> str | None:
        price = table.named(Action, self.action).price
        return f"take {price} Contempt for a flashback" if price else None

    def apply(self, table: Table) -> None:
        flashback = _unaccepted(table, self.action)
        if flashback.price is None:
            raise Refusal("conflict", "A GM has not priced that flashback yet.")
        update(table, flashback, accepted=True)
        table.say(flashback.audience, f"{mover(table, flashback.faction)} accepts the price.")
        if flashback.price:
            take_contempt(table, flashback.faction, flashback.price, "old doings come to light")
