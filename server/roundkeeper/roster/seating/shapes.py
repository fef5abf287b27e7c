"""What a plan is asked for, and what it says."""

from typing import Literal

from roundkeeper.common.values import Flag, Id, Input, Json, Name, Value
from roundkeeper.features.seats.roster import PersonRole
from roundkeeper.roster.reading import Choices, Person

NOBODY = "nobody"


class Listed(Person):
    """A person as the reader gives them, and then what the organiser says of them."""

    move_to: Id | None = None
    """A faction, a crew or a banner."""
    as_role: PersonRole | None = None
    same_as: Id | None = None
    """The seat that is already theirs, or NOBODY."""


class PlanRequest(Input):
    """A flag that is left out gets whatever is safest."""

    people: tuple[Listed, ...]
    left_out: tuple[Person, ...] = ()
    """Those whom the reader would seat, and the organiser will not."""
    form: Id | None = None
    choices: Choices | None = None
    """These two as the reader gives them."""
    factions: dict[Name, Id | None] = {}  # noqa: RUF012 - pydantic copies it
    """What the sheet's names mean. None spreads those people evenly."""
    free_missing: Flag | None = None
    use_spares: Flag | None = None
    use_opened: Flag = False
    remove_spares: Flag = False


class SeatShown(Value):
    id: str
    name: str
    faction: str | None
    part: str | None


class Placed(Value):
    """Where one of the people is to sit. `was` is the seat that they have already."""

    name: str
    role: PersonRole
    faction: str | None
    part: str | None
    was: SeatShown | None
    change: Literal["new", "moved", "renamed", "none"]


class CardChange(Value):
    """A card that is out, as it reads now. Unless it `stops`, it works on and reads wrongly."""

    seat: SeatShown
    stops: bool
    opened: bool


class FactionName(Value):
    name: str
    people: int
    side: str | None
    exact: bool
    """False if the game has no such name, so that `side` is a guess or the organiser's choice."""


class Question(Value):
    """Whether the person at this index already has one of these seats."""

    person: int
    seats: tuple[SeatShown, ...]
    answer: str | None


class Plan(Value):
    people: tuple[Placed, ...]
    factions: tuple[FactionName, ...]
    questions: tuple[Question, ...]
    missing: tuple[SeatShown, ...]
    """Those from an earlier sheet who are not on this one."""
    free_missing: bool
    use_spares: bool
    spares: int
    """Players' seats that nobody gets."""
    opened: tuple[SeatShown, ...]
    """Seats that are nobody's by name, but whose card someone has opened."""
    added: int
    cards: tuple[CardChange, ...]
    warnings: tuple[str, ...]
    command: Json | None
    """What to import. None while a question is open."""
