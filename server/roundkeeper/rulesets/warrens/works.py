"""Quick works, made by a build roll."""

from roundkeeper import kit

from .actions import Action
from .scenario import rules_of
from .stocks import pay, tell
from .terms import Resources


class Work(kit.Record):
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


def build(table: kit.Table, action: Action, *, flimsy: bool) -> None:
    work = table.new(
        Work,
        kit.EVERYONE if action.public else action.own_side,
        faction=action.faction,
        name=action.quoted,
        flimsy=flimsy,
        cost=rules_of(table).flimsy_cost,
    )
    stands = f"stands, but is flimsy until {work.cost} finishes it" if flimsy else "is built"
    table.say(work.audience, f"{work.name} {stands}.")


class FinishWork(kit.Command):
    """Pays to make a flimsy work sound."""

    type = "work.finish"
    senders = kit.PLAYER_OR_GM

    work: kit.Id

    def spending(self, table: kit.Table) -> str:
        work = table.named(Work, self.work)
        return f"pay {work.cost} to finish {work.name}"

    def apply(self, table: kit.Table) -> None:
        work = table.named(Work, self.work)
        kit.require_own(table, work.faction, "work")
        if not work.flimsy:
            raise kit.Refusal("conflict", "That work is already sound.")
        pay(table, work.faction, work.cost, "to finish a flimsy work")
        table.change(work, flimsy=False)
        tell(table, work.faction, f"{table.actor.name} finishes {work.name}.")
