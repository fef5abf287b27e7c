"""The rules in short, and rulings that are written once so that every GM gives the same answer."""

from collections.abc import Iterator

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Text, Value
from roundkeeper.common.words import labelled
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Section, section


class Ruling(Record):
    """A standing ruling. Players are sent it once it is `published`."""

    kind = "ruling"
    no_such = marked("There is no such ruling.")

    at: int
    by: str
    by_seat: str | None = None
    text: str
    published: bool


def _write(table: Table, ruling_id: str | None, text: str, *, published: bool) -> Ruling:
    ruling = table.new(
        Ruling,
        EVERYONE if published else GMS,
        id=ruling_id,
        by=table.actor.name,
        by_seat=table.actor.id,
        text=text,
        published=published,
    )
    table.say(
        ruling.audience, labelled(tr("A ruling") if published else tr("A ruling for GMs"), text)
    )
    return ruling


class WriteRuling(Command):
    """Writes a ruling for all GMs and, if `published`, for the players."""

    type = "ruling.write"

    text: Text
    published: Flag = False

    def apply(self, table: Table) -> Record:
        if len(table.open(Ruling)) >= limits.RULINGS:
            raise Refusal(
                "limit", tr("A game holds {most} rulings. Remove one first.", most=limits.RULINGS)
            )
        for ruling in table.open(Ruling):
            if ruling.text.casefold() == self.text.casefold():
                raise Refusal(
                    "conflict", tr("{name} has already written that ruling.", name=ruling.by)
                )
        return _write(table, None, self.text, published=self.published)


class EditRuling(Command):
    """Rewords, publishes or withdraws a ruling. Refused if its text is no longer what it `was`."""

    type = "ruling.edit"

    ruling: Id
    text: Text | None = None
    published: Flag | None = None
    was: Text | None = None

    def apply(self, table: Table) -> None:
        old = table.named(Ruling, self.ruling)
        if self.was not in (None, old.text):
            raise Refusal("conflict", tr("That ruling has been reworded. Read it again."))
        text = self.text or old.text
        published = old.published if self.published is None else self.published
        if (text, published) == (old.text, old.published):
            raise Refusal("conflict", tr("The ruling already stands like that."))
        _write(table, old.id, text, published=published)


class RemoveRuling(Command):
    """Strikes a ruling out."""

    type = "ruling.remove"

    ruling: Id

    def apply(self, table: Table) -> None:
        ruling = table.named(Ruling, self.ruling)
        table.remove(ruling)
        table.say(ruling.audience, tr("No longer a ruling: {text}", text=ruling.text))


class Topic(Value):
    title: str
    text: str


class Primer(Record):
    """The rules in short, with this scenario's numbers."""

    kind = "primer"

    topics: tuple[Topic, ...]


def _on_paper(table: Table) -> Iterator[Section]:
    yield section(tr("Rulings"), (each.text for each in table.open(Ruling)))


RULINGS = Feature(__name__, hooks=[HANDOUTS(Handouts(reference=_on_paper))])
