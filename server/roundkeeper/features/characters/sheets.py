"""Crews and characters outlive a game: their sheets are printed, saved and brought to another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import ValidationError

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import complaints, excerpt
from roundkeeper.common.values import Id, Input, Json
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import Audience
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.table import Table
from roundkeeper.kernel.views import sees
from roundkeeper.reports.handouts import Section

SHEET_FORMAT = 1
"""Raise this, and add a migration, whenever a released file would no longer read the same."""


class Sheet(NamedTuple):
    """A place for a crew or a character. Its id is the faction's, or the seat's."""

    id: str
    name: str
    about: str
    faction: str
    audience: Audience
    made: bool
    in_play: bool = True
    """False once its player has left. It can still be saved, but is printed only if asked for."""


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """A ruleset’s crews or characters, to print and to carry over."""

    noun: str
    """Such as "crew", which may be `marked`."""
    every: Callable[[Table], Iterable[Sheet]]
    on_paper: Callable[[Table, str], Iterable[Section]]
    """One page. Whoever is in the sheet's audience may read it."""
    packed: type[Input]
    """What a file holds. It is stored, so a field added after a release needs a default."""
    pack: Callable[[Table, str], Input]
    unpack: Callable[[Table, str, Any], None]
    """Into a place whose sheet is not made. A file may have been edited: refuse what cannot be."""
    typewritten: bool = False
    """Whether it prints as a typed form."""
    on_tag: str = ""
    """With these words, each place has a printed tag. The ruleset then lists the feature `TAGS`."""


SHEETS = Hook[Sheets]()


def sheets_of(game: Game) -> Sheets:
    for sheets in SHEETS.of(game):
        return sheets
    raise Refusal("conflict", tr("This kind of game has no crews or characters to carry over."))


def sheet_named(table: Table, sheet_id: str) -> Sheet:
    sheets = sheets_of(table.game)
    for sheet in sheets.every(table):
        if sheet.id == sheet_id and sees(table.actor.keys, sheet.audience):
            return sheet
    raise Refusal("not_found", tr("There is no such sheet."))


def made_sheet(table: Table, sheet_id: str) -> Sheet:
    sheet = sheet_named(table, sheet_id)
    if not sheet.made:
        raise Refusal("conflict", tr("That sheet has not been made yet."))
    return sheet


def as_file(table: Table, sheet_id: str) -> Json:
    sheet = made_sheet(table, sheet_id)
    packed = sheets_of(table.game).pack(table, sheet.id).model_dump(mode="json")
    return {"format": SHEET_FORMAT, "ruleset": table.game.ruleset.id, "sheet": packed}


class BringSheet(Command):
    """Brings a crew or a character from another game `to` an empty place, from its saved `file`."""

    type = "sheet.bring"
    senders = GM_OR_ORGANISER

    to: Id
    file: Json

    def apply(self, table: Table) -> None:
        sheets, place = sheets_of(table.game), sheet_named(table, self.to)
        packed = self._read(table.game, sheets)
        if place.made:
            raise Refusal(
                "conflict", tr("{name} is made already. Choose an empty place.", name=place.name)
            )
        sheets.unpack(table, place.id, packed)

    def _read(self, game: Game, sheets: Sheets) -> Input:
        version, ruleset, sheet = map(self.file.get, ("format", "ruleset", "sheet"))
        if not (type(version) is int and isinstance(ruleset, str) and isinstance(sheet, dict)):
            raise Refusal("malformed", tr("That file is not a sheet saved by Roundkeeper."))
        if version > SHEET_FORMAT:
            raise Refusal(
                "malformed", tr("That file is from a newer Roundkeeper. Upgrade to open it.")
            )
        if ruleset != game.ruleset.id:
            raise Refusal(
                "malformed",
                tr(
                    "That file is for “{theirs}”, and this game is “{ours}”.",
                    theirs=excerpt(ruleset),
                    ours=game.ruleset.id,
                ),
            )
        try:
            return sheets.packed.model_validate(sheet)
        except ValidationError as error:
            key, words = next(complaints(error, sheet))
            raise Refusal(
                "malformed",
                tr("In that file, “{key}” {problem}", key=key or "sheet", problem=words),
                field="file",
            ) from None
