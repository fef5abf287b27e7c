"""What the reader is told about a sheet, and what it makes of it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common.validation import validated
from roundkeeper.common.values import Id, Input, Value
from roundkeeper.features.seats.roster import Decided, Listing, SheetRow
from roundkeeper.i18n import ENGLISH
from roundkeeper.roster import limits

Meaning = Literal[
    "name", "first", "last", "members", "faction", "ranked", "blocks",
    "character", "role", "status", "guests", "tickets", "unused",
]  # fmt: skip
NAMES: tuple[Meaning, ...] = ("name", "first", "last", "members")
FACTIONS: tuple[Meaning, ...] = ("faction", "ranked", "blocks")
Separator = Literal["comma", "semicolon", "tab", "bar", "spaces", "none"]


class Choices(Input):
    """What to take as given. The rest is guessed."""

    sheet: str | None = None
    encoding: str | None = None
    separator: Separator | None = None
    headings: Annotated[int, Field(ge=0)] | None = None
    """The row that has them, or 0 if none does."""
    columns: Annotated[tuple[Meaning, ...], Field(max_length=limits.COLUMNS)] | None = None
    answers: dict[Id, Meaning] = Field(default_factory=dict, max_length=limits.COLUMNS)
    """What some columns hold, by their keys."""


class Known(Decided):
    """What a game brings to the reading of a sheet: its earlier imports, and its own words."""

    seated: tuple[SheetRow, ...] = ()
    factions: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    language: str = ENGLISH
    """The game's, for the names that guests are given."""


def read_choices(given: Mapping[str, object]) -> Choices:
    """From a query or a command line, where columns and answers have commas between them."""
    fields = dict(given)
    if isinstance(columns := fields.get("columns"), str):
        fields["columns"] = [meaning.strip() or "unused" for meaning in columns.split(",")]
    if isinstance(answers := fields.pop("answers", None), str):
        pairs = (answer.rpartition(":") for answer in answers.split(",") if answer)
        fields["answers"] = {key: meaning for key, _, meaning in pairs}
    return validated(Choices, fields)


class Person(Listing):
    """`place` is among those of one row."""

    row: int = 0
    place: int = 0


class Skipped(Value):
    row: int
    text: str
    reason: str
    person: Person | None = None
    """Who it would be, if it could be seated after all."""


class Question(Value):
    text: str
    options: dict[str, dict[str, Meaning]]
    """The answers that each stands for, by its label."""


class ColumnShown(Value):
    letter: str
    key: str
    heading: str
    meaning: Meaning
    samples: tuple[str, ...]


class Reading(Value):
    people: tuple[Person, ...]
    skipped: tuple[Skipped, ...]
    warnings: tuple[str, ...]
    questions: tuple[Question, ...]
    columns: tuple[ColumnShown, ...]
    headings: int
    top_rows: tuple[tuple[int, str], ...]
    """The first few by number, any of which could be chosen as the headings."""
    sheet: str
    sheets: tuple[str, ...]
    encoding: str | None
    """None for a workbook, as is the separator."""
    encodings: dict[str, str]
    separator: Separator | None
    form: str
    choices: Choices
