"""Calling a GM over, which works even while the game is stopped."""

from roundkeeper.common.values import Id, Remark
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import for_seat
from roundkeeper.kernel.commands import ANY_PHONE, GM, Command
from roundkeeper.kernel.records import Record, Request
from roundkeeper.kernel.table import Table


class Call(Request):
    """A player's unanswered call for a GM. Its id is the seat's, so a seat has one at a time."""

    kind = "call"
    no_such = marked("There is no such call.")
    reversible = False

    at: int
    by: str
    faction: str | None
    text: str


class CallGm(Command):
    """Asks a GM to come over."""

    type = "call.raise"
    senders = ANY_PHONE
    final = True
    while_stopped = True

    text: Remark = ""

    def apply(self, table: Table) -> Record:
        actor, earlier = table.actor, table.find(Call, table.actor.id)
        call = Call(
            id=actor.id,
            audience=for_seat(actor.id),
            at=earlier.at if earlier else table.now,
            by=actor.name,
            faction=actor.faction,
            text=self.text or (earlier.text if earlier else ""),
        )
        table.confide(call.audience, tr("{name} calls a GM.", name=actor.name), self.text)
        return table.put(call)


class CloseCall(Command):
    """Answers a call, or takes back one's own."""

    type = "call.close"
    senders = ANY_PHONE | GM
    final = True
    while_stopped = True

    call: Id

    def apply(self, table: Table) -> None:
        call = table.named(Call, self.call)
        table.remove(call)
        if table.actor.is_gm:
            closed = tr("{name} answers {caller}'s call.", name=table.actor.name, caller=call.by)
        else:
            closed = tr("{name} no longer needs a GM.", name=table.actor.name)
        table.say(call.audience, closed)
