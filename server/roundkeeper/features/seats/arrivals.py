"""Which seats are in use. A game has a seat for every card, and some cards are never handed out."""

from roundkeeper.kernel.audience import for_seat
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .places import Seat


class Arrival(Record):
    """A player has opened their card, with or without making a move. Its id is the seat's."""

    kind = "arrival"
    reversible = False

    faction: str | None


def is_in_use(table: Table, seat: Seat) -> bool:
    """Whether its card has been opened."""
    return seat.id == table.actor.id or seat.id in table.game.history.actors


def is_first_move(table: Table) -> bool:
    """Whether this command shows that its sender's seat is in use."""
    return table.touched(Arrival) or table.actor.id not in table.game.history.actors


class Arrive(Command):
    """Marks one's seat as in use, as any command does. A phone sends it when it first opens."""

    type = "seat.arrive"
    senders = frozenset({"player", "watcher"})
    final = True
    while_stopped = True

    def apply(self, table: Table) -> None:
        seat = table.actor.id
        table.put(Arrival(id=seat, audience=for_seat(seat), faction=table.actor.faction))
