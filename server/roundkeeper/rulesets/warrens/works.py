"""Quick works, made by a build roll."""

from roundkeeper.engine import audience
from roundkeeper.engine.commands import PLAYER_OR_GM, Command
from roundkeeper.engine.parts.factions import require_own
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id
from roundkeeper.rulesets.warrens.actions import Action
from roundkeeper.rulesets.warrens.scenario import rules_of
from roundkeeper.rulesets.warrens.stocks import pay, tell
from roundkeeper.rulesets.warrens.terms import Resources


class Work(Record):
    """Something built. A flimsy one is finished by paying its `cost`."""

    kind = "work"

    at: int
    faction: str
    name: str
    flimsy: bool
    cost: Resources

    @property
    def is_open(self) -> bool:
        return self.flimsy


def build(table: Table, action: Action, *, flimsy: bool) -> None:
    work = Work(
        id=table.chance.token(),
        audience=audience.EVERYONE if action.public else audience.factions(action.faction),
        at=table.now,
        faction=action.faction,
        name=action.quoted,
        flimsy=flimsy,
        cost=rules_of(table).flimsy_cost,
    )
    table.put(work)
    stands = f"stands, but is flimsy until {work.cost} finishes it" if flimsy else "is built"
    table.say(work.audience, f"{work.name} {stands}.")


class FinishWork(Command):
    """Pays to make a flimsy work sound."""

    type = "work.finish"
    senders = PLAYER_OR_GM

    work: Id

    def spending(self, table: Table) -> str:
        work = table.named(Work, self.work)
        return f"pay {work.cost} to finish {work.name}"

    def apply(self, table: Table) -> None:
        work = table.named(Work, self.work)
        require_own(table, work.faction, "work")
        if not work.flimsy:
            raise Refusal("conflict", "That work is already sound.")
        pay(table, work.faction, work.cost, "to finish a flimsy work")
        table.change(work, flimsy=False)
        tell(table, work.faction, f"{table.actor.name} finishes {work.name}.")
