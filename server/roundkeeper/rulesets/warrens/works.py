"""Quick works, made by a build roll."""

from roundkeeper import kit

from .actions import Action
from .i18n import marked, tr
from .scenario import rules_of
from .stocks import pay, tell
from .terms import Resources


class Work(kit.Record):
    """Something built. A flimsy one is finished by paying its `cost`."""

    kind = "work"
    no_such = marked("There is no such work.")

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
    if flimsy:
        news = tr(
            "{work} stands, but is flimsy until {cost} finishes it.", work=work.name, cost=work.cost
        )
    else:
        news = tr("{work} is built.", work=work.name)
    table.say(work.audience, news)


class FinishWork(kit.Command):
    """Pays to make a flimsy work sound."""

    type = "work.finish"
    senders = kit.PLAYER_OR_GM

    work: kit.Id

    def spending(self, table: kit.Table) -> str:
        work = table.named(Work, self.work)
        return tr("pay {cost} to finish {work}", cost=work.cost, work=work.name)

    def apply(self, table: kit.Table) -> None:
        work = table.named(Work, self.work)
        kit.require_own(table, work.faction)
        if not work.flimsy:
            raise kit.Refusal("conflict", tr("That work is already sound."))
        paid = tr("paid {goods} to finish a flimsy work.", goods=work.cost)
        pay(table, work.faction, work.cost, paid)
        table.change(work, flimsy=False)
        tell(
            table,
            work.faction,
            tr("{player} finishes {work}.", player=table.actor.name, work=work.name),
        )
