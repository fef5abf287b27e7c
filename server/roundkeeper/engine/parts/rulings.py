"""Rulings, written once so that every GM gives the same answer."""

from roundkeeper.engine import limits
from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Text


class Ruling(Record):
    """A standing ruling. Players are sent it once it is `published`."""

    kind = "ruling"

    at: int
    by: str
    by_seat: str | None = None
    text: str
    published: bool


def _write(table: Table, ruling_id: str, text: str, *, published: bool) -> Ruling:
    ruling = Ruling(
        id=ruling_id,
        audience=EVERYONE if published else GMS,
        at=table.now,
        by=table.actor.name,
        by_seat=table.actor.id,
        text=text,
        published=published,
    )
    table.say(ruling.audience, f"{'A ruling' if published else 'A ruling for GMs'}: {text}")
    return table.put(ruling)


class WriteRuling(Command):
    """Writes a ruling for all GMs and, if `published`, for the players."""

    type = "ruling.write"
    senders = GM

    text: Text
    published: Flag = False

    def apply(self, table: Table) -> Record:
        if len(table.open(Ruling)) >= limits.RULINGS:
            raise Refusal("limit", f"A game holds {limits.RULINGS} rulings. Remove one first.")
        for ruling in table.open(Ruling):
            if ruling.text.casefold() == self.text.casefold():
                raise Refusal("conflict", f"{ruling.by} has already written that ruling.")
        return _write(table, table.chance.token(), self.text, published=self.published)


class EditRuling(Command):
    """Rewords, publishes or withdraws a ruling. Refused if its text is no longer what it `was`."""

    type = "ruling.edit"
    senders = GM

    ruling: Id
    text: Text | None = None
    published: Flag | None = None
    was: Text | None = None

    def apply(self, table: Table) -> None:
        old = table.named(Ruling, self.ruling)
        if self.was not in (None, old.text):
            raise Refusal("conflict", "That ruling has been reworded. Read it again.")
        text = self.text or old.text
        published = old.published if self.published is None else self.published
        if (text, published) == (old.text, old.published):
            raise Refusal("conflict", "The ruling already stands like that.")
        _write(table, old.id, text, published=published)


class RemoveRuling(Command):
    """Strikes a ruling out."""

    type = "ruling.remove"
    senders = GM

    ruling: Id

    def apply(self, table: Table) -> None:
        ruling = table.named(Ruling, self.ruling)
        table.remove(ruling)
        table.say(ruling.audience, f"No longer a ruling: {ruling.text}")
