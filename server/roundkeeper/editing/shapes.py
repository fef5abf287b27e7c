"""A scenario's form, as a tree of shapes that the editor draws without knowing the game."""

from collections.abc import Iterator
from typing import Any, Literal

from roundkeeper.common.values import Json, Value
from roundkeeper.editing.wording import Way

Path = tuple[str | int, ...]
"""The way to a value in a scenario. Entries count from 0."""


class Number(Value):
    kind: Literal["number"] = "number"
    signed: bool


class Plain(Value):
    """An `id` is made from a name. `other` is what no form can hold, and is kept as it is."""

    kind: Literal["text", "prose", "colour", "emblem", "upload", "flag", "id", "other"]
    swatches: dict[str, str] | None = None
    """Names by colour, where the usual ones would not do."""


class Fixed(Value):
    kind: Literal["fixed"] = "fixed"
    value: str | int


class Option(Value):
    value: str | int
    label: str
    offered: bool = True
    if_set: bool = False
    """Whether it is offered only within a table that sets a key of the same name."""
    not_in: tuple[str, ...] = ()
    """The scenario's lists within which it is not offered."""


class Choice(Value):
    kind: Literal["choice"] = "choice"
    options: tuple[Option, ...]


class Reference(Value):
    kind: Literal["reference"] = "reference"
    to: tuple[str, ...]
    """The scenario's keys for the things that it may name."""
    where: dict[str, str]
    """Values that a thing must have, to be offered."""
    options: tuple[Option, ...]
    """What it may hold besides."""


class Many(Value):
    """A `list`, or entries that are each `named` by their key."""

    kind: Literal["list", "named"]
    of: "Shape"
    noun: str
    add: str
    """The words on the button that adds one."""
    new: str = ""
    """A new one's name, in the scenario's language."""
    names: dict[str, str] | None = None
    """By key, what the game calls an entry that has no name of its own."""
    least: int = 0
    most: int | None = None
    kept: tuple[str, ...] = ()
    kept_if: str = ""
    reserved: tuple[str, ...] = ()
    apart_from: str = ""
    keyed_by: Reference | None = None
    ticks: bool = False
    own: bool = False


class Field(Value):
    key: str
    shape: "Shape"
    label: str
    help: str
    under: str
    required: bool
    default: Any
    """None if it has none."""
    unset: str
    only_if: dict[str, str | bool | int]
    brings: Json
    also_in: str


class Table(Value):
    kind: Literal["table"] = "table"
    fields: tuple[Field, ...]
    noun: str
    title: str
    gist: str
    known_by: str
    ways: tuple[Way, ...]
    folded: tuple[str, ...]
    starts: Json


class Amount(Value):
    """A number, or else a `lookup` with the keys `of`, `times` and `table`."""

    kind: Literal["amount"] = "amount"
    lookup: Table


class Variant(Option):
    help: str
    under: str
    table: Table


class Variants(Value):
    """Tables that are told apart by the key `tag`, as results are by their type."""

    kind: Literal["variants"] = "variants"
    tag: str
    variants: tuple[Variant, ...]


Shape = Number | Plain | Fixed | Choice | Reference | Many | Table | Amount | Variants


def fields_of(shape: Shape | None, value: object) -> dict[str, Field] | None:
    """By key, in the form's order. None unless the value is a table of a known kind."""
    if isinstance(value, dict):
        if isinstance(shape, Variants):
            tag = value.get(shape.tag)
            shape = next((each.table for each in shape.variants if each.value == tag), None)
        if isinstance(shape, Amount):
            shape = shape.lookup
        if isinstance(shape, Table):
            return {field.key: field for field in shape.fields}
    return None


def references_in(shape: Shape) -> Iterator[Reference]:
    match shape:
        case Reference():
            yield shape
        case Many():
            yield from filter(None, [shape.keyed_by])
            yield from references_in(shape.of)
        case Amount():
            yield from references_in(shape.lookup)
        case Table():
            yield from (each for field in shape.fields for each in references_in(field.shape))
        case Variants():
            yield from (each for one in shape.variants for each in references_in(one.table))


def without_defaults(shape: Shape, value: Any) -> Any:
    """In the form's order, and without what says no more than a default. Mistakes are kept."""
    if isinstance(shape, Many) and isinstance(value, list):
        return [without_defaults(shape.of, each) for each in value]
    if isinstance(shape, Many) and isinstance(value, dict):
        return {key: without_defaults(shape.of, each) for key, each in value.items()}
    if (fields := fields_of(shape, value)) is None:
        return value
    kept = {shape.tag: value[shape.tag]} if isinstance(shape, Variants) else {}
    for key, field in fields.items():
        if key in value:
            each = without_defaults(field.shape, value[key])
            if not _same(each, field.default):
                kept[key] = each
    return kept | {key: each for key, each in value.items() if key not in fields}


def hoisted(shape: Shape, value: Any) -> Any:
    """With each key that a file may write `also_in` another's table moved to its own place."""
    if isinstance(shape, Many) and isinstance(value, list):
        return [hoisted(shape.of, each) for each in value]
    if (fields := fields_of(shape, value)) is None:
        return value
    value = value | {key: hoisted(fields[key].shape, value[key]) for key in fields.keys() & value}
    for key, field in fields.items():
        inner = value.get(field.also_in) if field.also_in and key not in value else None
        if isinstance(inner, dict) and key in inner:
            rest = {name: each for name, each in inner.items() if name != key}
            value |= {field.also_in: rest, key: inner[key]}
    return value


def unknown_keys(
    shape: Shape, value: Any, path: Path = ()
) -> Iterator[tuple[Path, tuple[str, ...]]]:
    """Each key that its table does not have, with the keys that it does."""
    if isinstance(shape, Many) and isinstance(value, list | dict):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from unknown_keys(shape.of, each, (*path, step))
    elif (fields := fields_of(shape, value)) is not None:
        for key, each in value.items():
            if key in fields:
                yield from unknown_keys(fields[key].shape, each, (*path, key))
            elif not (isinstance(shape, Variants) and key == shape.tag):
                yield (*path, key), tuple(fields)


def _same(given: object, default: object) -> bool:
    """To Python, `true` is 1 and so is 1.0, but a scenario can be refused for either."""
    if isinstance(given, dict) and isinstance(default, dict):
        return list(given) == list(default) and all(map(_same, given.values(), default.values()))
    if isinstance(given, list) and isinstance(default, list):
        return len(given) == len(default) and all(map(_same, given, default))
    return type(given) is type(default) and given == default
