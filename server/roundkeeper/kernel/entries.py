"""What a game's log is made of. These shapes are stored: see FORMAT before changing them."""

from roundkeeper.common.values import Json, Value
from roundkeeper.kernel.audience import Audience
from roundkeeper.kernel.records import Ref

FORMAT = 2
"""Raise this, and add a migration, whenever a released log would no longer read the same."""


class Header(Value):
    """What stands before a log's first entry."""

    format: int
    id: str
    ruleset: str
    created: int
    scenario: Json
    """With every default filled in, so that a later release's defaults change no running game."""
    rehearsal_of: str | None = None
    """The id of the game that this is a copy of, for practice."""


class Change(Value):
    """A record made (no `before`), removed (no `after`), or the fields of one that changed."""

    kind: str
    id: str
    before: Json | None
    after: Json | None

    @property
    def ref(self) -> Ref:
        return (self.kind, self.id)


class Line(Value):
    """One sentence of the game's story."""

    text: str
    audience: Audience


class Happening(Value):
    """Something that the whole room saw, by which lights and sound can be driven."""

    name: str
    subject: str
    """The id of what it happened to."""
    title: str
    value: int


class Movement(Value):
    """A clock's move, and why. `hidden` if the clock was at the time."""

    clock: str
    by: int
    reason: str
    round: int
    hidden: bool


class Entry(Value):
    """An accepted command and all that came of it."""

    id: str
    type: str
    actor: str
    by: str
    command: str
    """The idempotency key that the sender gave, which makes a resend harmless."""
    digest: str
    """Of the command's body, to tell a resend from an id used twice."""
    at: int
    wall: int
    clock_offset: int = 0
    """How far the store's steady time was ahead of `wall`, because a clock had been set back."""
    due_at: int | None = None
    """For the end of a countdown: when it fell due, which after an outage is well before `at`."""
    dice: tuple[int, ...]
    changes: tuple[Change, ...]
    lines: tuple[Line, ...]
    happenings: tuple[Happening, ...] = ()
    movements: tuple[Movement, ...] = ()
    created: str | None
    undoes: tuple[str, ...]
    final: bool
