"""What the reader is told about a sheet, and what it makes of it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from roundkeeper.engine.complaints import refusal_for
from roundkeeper.engine.parts.roster import PersonRole
from roundkeeper.engine.values import Input, Json, V, Value
from roundkeeper.roster import limits

Meaning = Literal["name", "first", "last", "faction", "character", "role", "status", "unused"]
Separator = Literal["comma", "semicolon", "tab", "bar", "spaces", "none"]


class Choices(Input):
    """What to take as given. The rest is guessed."""

    sheet: str | None = None
    encoding: str | None = None
    separator: Separator | None = None
    headings: Annotated[int, Field(ge=0)] | None = None
    """The row that has them, or 0 if none does."""
    columns: Annotated[tuple[Meaning, ...], Field(max_length=limits.COLUMNS)] | None = None


def read_choices(given: Mapping[str, object]) -> Choices:
    """From a query or a command line, where the columns have commas between them."""
    fields = dict(given)
    if isinstance(columns := fields.get("columns"), str):
        fields["columns"] = [meaning.strip() or "unused" for meaning in columns.split(",")]
    return validated(Choices, fields)


def validated(shape: type[V], fields: Json) -> V:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        raise refusal_for(error, fields) from None


class Person(Value):
    row: int
    name: str
    faction: str | None
    character: str | None
    role: PersonRole


class Skipped(Value):
    row: int
    text: str
    reason: str
    person: Person | None = None
    """Who it would be, if it could be seated after all."""


class Column(Value):
    letter: str
    heading: str
    meaning: Meaning
    samples: tuple[str, ...]


class Reading(Value):
    people: tuple[Person, ...]
    skipped: tuple[Skipped, ...]
    warnings: tuple[str, ...]
    columns: tuple[Column, ...]
    headings: int
    top_rows: tuple[tuple[int, str], ...]
    """The first few by number, any of which could be chosen as the headings."""
    sheet: str
    sheets: tuple[str, ...]
    encoding: str | None
    """None for a workbook, as is the separator."""
    encodings: dict[str, str]
    separator: Separator | None
