"""What a ruleset with no screens of its own shows on the plain ones, and the moves it offers."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from pydantic_core import to_jsonable_python

from roundkeeper.common.values import Json, Value
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.records import Record


class Figure(Value):
    """A number. Out `of` something, it is drawn as pips, or as a `clock`."""

    label: str
    value: int
    of: Annotated[int, Field(ge=1)] | None = None
    clock: bool = False


class Die(Value):
    """A rolled die. One that `counts` is picked out."""

    sides: Annotated[int, Field(ge=2)]
    face: int
    counts: bool = False


class PlayingCard(Value):
    """Its `face` is a word or two, such as "Q♠" or "The Tower"."""

    face: str
    counts: bool = False


class _Ask(Value):
    field: str
    label: str


class AskText(_Ask):
    sort: Literal["text"] = "text"
    long: bool
    optional: bool


class AskNumber(_Ask):
    sort: Literal["number"] = "number"
    least: int
    most: int
    start: int


class Alternative(Value):
    value: str
    label: str


class AskChoice(_Ask):
    sort: Literal["choice"] = "choice"
    options: tuple[Alternative, ...]
    many: bool


class AskDice(_Ask):
    sort: Literal["dice"] = "dice"


class AskYesNo(_Ask):
    sort: Literal["yes_no"] = "yes_no"


class AskFaction(_Ask):
    sort: Literal["faction"] = "faction"


Ask = AskText | AskNumber | AskChoice | AskDice | AskYesNo | AskFaction


class Move(Value):
    """A button that sends `command`, by way of a form if it `asks` for more of its fields."""

    label: str
    command: Json
    asks: tuple[Ask, ...]
    for_players: bool
    for_gms: bool
    while_stopped: bool


class Panel(Record):
    """Something to show in a `place`, for a `seat`, a `faction` or the room.

    It counts down to `ends_at`. `sheet` is the id of a sheet to print or save. `at` is filled
    in for one in the queue, and so is the `faction` of one for a seat.
    """

    kind = "panel"
    no_such = marked("There is no such panel.")
    reversible = False
    logs_before = False

    place: Literal["gauge", "now", "sheet", "queue", "desk", "wall"]
    faction: str | None = None
    seat: str | None = None
    order: int = 0
    title: str = ""
    text: str = ""
    tone: Literal["plain", "calling", "good", "danger"] = "plain"
    figures: tuple[Figure, ...] = ()
    dice: tuple[Die, ...] = ()
    cards: tuple[PlayingCard, ...] = ()
    moves: tuple[Move, ...] = ()
    ends_at: int | None = None
    sheet: str | None = None
    at: int = 0

    @model_validator(mode="after")
    def _fits_its_place(self) -> Self:
        pieces = (self.text, self.dice, self.cards, self.moves, self.ends_at, self.sheet)
        if self.place == "gauge" and any(pieces):
            raise ValueError("a gauge has room for figures alone")
        if self.place == "queue" and not self.title:
            raise ValueError("a panel in the queue needs a title")
        return self

    @property
    def is_request(self) -> bool:
        return self.place == "queue"


def ask_text(field: str, label: str, *, long: bool = False, optional: bool = False) -> Ask:
    """An `optional` one is left out of the command while it is empty."""
    return AskText(field=field, label=label, long=long, optional=optional)


def ask_number(field: str, label: str, least: int, most: int, *, start: int | None = None) -> Ask:
    """It starts at `start`, or as near to 0 as it may."""
    start = max(least, min(most, start or 0))
    return AskNumber(field=field, label=label, least=least, most=most, start=start)


def ask_choice(field: str, label: str, options: Mapping[str, str], *, many: bool = False) -> Ask:
    """`options` has the words for each value. With `many`, a list of values is sent."""
    listed = tuple(Alternative(value=value, label=words) for value, words in options.items())
    return AskChoice(field=field, label=label, options=listed, many=many)


def ask_yes_no(field: str, label: str) -> Ask:
    """A box to tick, which starts empty."""
    return AskYesNo(field=field, label=label)


def ask_faction(field: str, label: str) -> Ask:
    """The id of any faction but the panel's own."""
    return AskFaction(field=field, label=label)


def ask_dice(field: str, label: str = "") -> Ask:
    """Asks GMs alone for the faces of real dice. With none, the field is left out."""
    return AskDice(field=field, label=label or tr("Real dice"))


def move(label: str, command: type[Command], /, *asks: Ask, **given: object) -> Move:
    """Offers a command, with some fields `given` and others asked for.

    An ask for "give.cash" fills the key "cash" of the field `give`.
    """
    fields = {field.alias or name: field for name, field in command.model_fields.items()}
    named = {*given, *(ask.field.partition(".")[0] for ask in asks)}
    if unknown := named - fields.keys():
        raise ValueError(f"{command.__name__} has no field “{min(unknown)}”")
    if missing := {name for name in fields if fields[name].is_required()} - named:
        raise ValueError(f"the move “{label}” must give or ask for “{min(missing)}”")
    return Move(
        label=label,
        command={**to_jsonable_python(given), "type": command.type},
        asks=asks,
        for_players="player" in command.senders,
        for_gms="gm" in command.senders,
        while_stopped=command.while_stopped,
    )
