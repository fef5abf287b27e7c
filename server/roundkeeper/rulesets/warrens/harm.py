"""Scars on the community, and injuries and setbacks on a faction."""

from typing import Annotated, Literal

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import because, with_remark

from .i18n import marked, tr
from .stocks import tell

COMMUNITY = "community"

Severity = Literal["injury", "setback"]
SEVERITY_WORDS: dict[Severity, str] = {
    "injury": marked("an injury"),
    "setback": marked("a minor setback"),
}


class Community(kit.Record):
    """How many Scars the community can bear."""

    kind = "community"

    scar_limit: Annotated[kit.Tally, Field(ge=1)]


class Scar(kit.Record):
    """Lasting harm to everyone."""

    kind = "scar"
    no_such = marked("There is no such scar.")

    at: int
    round: int
    cause: str
    text: str


class Note(kit.Record):
    """An injury or a setback, for GMs to weigh in the stakes. It fades with the season."""

    kind = "note"
    no_such = marked("There is no such note.")

    at: int
    faction: str
    severity: Severity
    text: str


def scar(table: kit.Table, text: str, cause: str) -> Scar:
    text = text or tr("Not everyone came home.")
    table.say(kit.EVERYONE, because(tr("The community takes a Scar"), text))
    taken = table.new(
        Scar,
        kit.EVERYONE,
        at=table.happened_at,
        round=kit.present_round(table),
        cause=cause,
        text=text,
    )
    table.signal("scar.taken", taken, text, len(table.open(Scar)))
    return taken


def heal(table: kit.Table, healed: Scar) -> None:
    table.remove(healed)
    table.say(kit.EVERYONE, because(tr("A Scar heals"), healed.text))


def set_scar_limit(table: kit.Table, limit: int, reason: str = "") -> None:
    table.change(table.get(Community, COMMUNITY), scar_limit=limit)
    table.say(kit.EVERYONE, because(tr("The Scar limit is now {limit}", limit=limit), reason))


def hurt(table: kit.Table, faction: str, severity: Severity, text: str) -> Note:
    news = tr("suffered an injury") if severity == "injury" else tr("suffered a minor setback")
    tell(table, faction, with_remark(news, text))
    return table.new(Note, kit.for_factions(faction), faction=faction, severity=severity, text=text)


def recover(table: kit.Table, note: Note) -> None:
    table.remove(note)
    injured = note.severity == "injury"
    news = tr("recovered from an injury") if injured else tr("recovered from a minor setback")
    tell(table, note.faction, with_remark(news, note.text))


class AddScar(kit.Command):
    """Gives the community a Scar."""

    type = "scar.add"

    text: kit.Text
    cause: kit.Remark = ""

    def apply(self, table: kit.Table) -> kit.Record:
        return scar(table, self.text, self.cause or tr("a GM's ruling"))


class RemoveScar(kit.Command):
    """Heals a Scar."""

    type = "scar.remove"

    scar: kit.Id

    def apply(self, table: kit.Table) -> None:
        heal(table, table.named(Scar, self.scar))


class SetScarLimit(kit.Command):
    """Sets how many Scars bring a crisis."""

    type = "scar.limit"

    limit: kit.Amount
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        set_scar_limit(table, self.limit, self.reason)


class AddNote(kit.Command):
    """Notes an injury or a setback on a faction."""

    type = "note.add"

    faction: kit.Id
    severity: Severity
    text: kit.Text

    def apply(self, table: kit.Table) -> kit.Record:
        return hurt(table, table.named(kit.Faction, self.faction).id, self.severity, self.text)


class ClearNote(kit.Command):
    """Takes an injury or a setback off a faction."""

    type = "note.clear"

    note: kit.Id

    def apply(self, table: kit.Table) -> None:
        recover(table, table.named(Note, self.note))
