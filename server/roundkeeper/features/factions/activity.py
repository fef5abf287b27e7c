"""When each faction last did anything, so that GMs notice one that has dropped out."""

from roundkeeper.common.values import milliseconds
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .keys import FactionKeys


class LastMove(Record):
    """A faction's latest move. It counts as quiet from `quiet_at`. Its id is the faction's."""

    kind = "last_move"
    reversible = False

    at: int
    by: str | None
    quiet_at: int


def note_move(table: Table, faction: str, by: str | None) -> None:
    quiet_at = table.now + milliseconds(minutes=FactionKeys.of(table).quiet_minutes)
    table.put(LastMove(id=faction, audience=GMS, at=table.now, by=by, quiet_at=quiet_at))
