"""Scars on the community, and injuries and setbacks on a faction."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.engine import audience
from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.parts.phases import present_round
from roundkeeper.engine.records import Record, Tally
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Amount, Id, Remark, Text
from roundkeeper.engine.words import aside, because
from roundkeeper.rulesets.warrens.stocks import tell

COMMUNITY = "community"

Severity = Literal["injury", "setback"]
SEVERITY_WORDS: dict[Severity, str] = {"injury": "an injury", "setback": "a minor setback"}


class Community(Record):
    """How many Scars the community can bear."""

    kind = "community"

    scar_limit: Annotated[Tally, Field(ge=1)]


class Scar(Record):
    """Lasting harm to everyone."""

    kind = "scar"

    at: int
    round: int
    cause: str
    text: str


class Note(Record):
    """An injury or a setback, for GMs to weigh in the stakes. It fades with the season."""

    kind = "note"

    at: int
    faction: str
    severity: Severity
    text: str


def scar(table: Table, text: str, cause: str) -> Scar:
    text = text or "Not everyone came home."
    table.say(EVERYONE, because("The community takes a Scar", text))
    taken = table.put(
        Scar(
            id=table.chance.token(),
            audience=EVERYONE,
            at=table.happened_at,
            round=present_round(table),
            cause=cause,
            text=text,
        )
    )
    table.signal("scar.taken", taken, text, len(table.open(Scar)))
    return taken


def heal(table: Table, healed: Scar) -> None:
    table.remove(healed)
    table.say(EVERYONE, because("A Scar heals", healed.text))


def hurt(table: Table, faction: str, severity: Severity, text: str) -> Note:
    tell(table, faction, aside(f"suffered {SEVERITY_WORDS[severity]}", text))
    return table.put(
        Note(
            id=table.chance.token(),
            audience=audience.factions(faction),
            at=table.now,
            faction=faction,
            severity=severity,
            text=text,
        )
    )


def recover(table: Table, note: Note) -> None:
    table.remove(note)
    tell(table, note.faction, aside(f"recovered from {SEVERITY_WORDS[note.severity]}", note.text))


class AddScar(Command):
    """Gives the community a Scar."""

    type = "scar.add"
    senders = GM

    text: Text
    cause: Remark = ""

    def apply(self, table: Table) -> Record:
        return scar(table, self.text, self.cause or "a GM's ruling")


class RemoveScar(Command):
    """Heals a Scar."""

    type = "scar.remove"
    senders = GM

    scar: Id

    def apply(self, table: Table) -> None:
        heal(table, table.named(Scar, self.scar))


class SetScarLimit(Command):
    """Sets how many Scars bring a crisis."""

    type = "scar.limit"
    senders = GM

    limit: Amount
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        table.change(table.get(Community, COMMUNITY), scar_limit=self.limit)
        table.say(EVERYONE, because(f"The Scar limit is now {self.limit}", self.reason))


class AddNote(Command):
    """Notes an injury or a setback on a faction."""

    type = "note.add"
    senders = GM

    faction: Id
    severity: Severity
    text: Text

    def apply(self, table: Table) -> Record:
        return hurt(table, table.named(Faction, self.faction).id, self.severity, self.text)


class ClearNote(Command):
    """Takes an injury or a setback off a faction."""

    type = "note.clear"
    senders = GM

    note: Id

    def apply(self, table: Table) -> None:
        recover(table, table.named(Note, self.note))
