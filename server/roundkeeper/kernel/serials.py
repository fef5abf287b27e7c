"""Numbers that put things in order when game time, which stands still in a pause, cannot."""

from roundkeeper.kernel.audience import SEALED
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table


class Serial(Record):
    """The last number given out under a name. It is sent to nobody."""

    kind = "serial"
    reversible = False

    last: int


def last_number(table: Table, name: str) -> int:
    serial = table.find(Serial, name)
    return serial.last if serial else 0


def next_number(table: Table, name: str) -> int:
    """Counts up under a name. It tells how many came before, so keep a name to one audience."""
    return table.put(Serial(id=name, audience=SEALED, last=last_number(table, name) + 1)).last
