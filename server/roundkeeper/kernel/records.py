"""Records: the immutable pieces of a game’s state."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, ClassVar, Self

from roundkeeper.common.values import Json, Value
from roundkeeper.kernel.audience import Audience

Ref = tuple[str, str]
"""A record's kind and id."""

TALLY = object()
"""Marks a field whose changes add up, so that undo can reverse one of them as a difference."""

Tally = Annotated[int, TALLY]


class Record(Value):
    """One thing in a game. A field added after a release needs a default, or old logs break."""

    kind: ClassVar[str]
    no_such: ClassVar[str] = ""
    """The refusal for a command that names a missing one. Without it, that quotes the `kind`."""
    reversible: ClassVar[bool] = True
    """False for records that undo leaves alone, such as those worked out from other records."""
    logs_before: ClassVar[bool] = True
    """False for bulky records that undo leaves alone, to keep their old values out of the log."""
    exported: ClassVar[bool] = True
    """False for a secret from the GMs too, which only a backup may hold."""
    coalesced: ClassVar[bool] = False
    """True for a counter that a whole room can move. Its changes go out a few times a second."""

    derived: ClassVar[frozenset[str]] = frozenset()
    """Fields that are worked out afresh after every command. Undo leaves them alone."""
    refers_to: ClassVar[Mapping[str, str]] = {}
    """By field, the kind of record whose id or ids it holds.

    An entry that sets such a field depends on the one that made or revealed that record.
    """

    id: str
    audience: Audience

    @property
    def ref(self) -> Ref:
        return (self.kind, self.id)

    @property
    def is_open(self) -> bool:
        """Views hold every open record, but only the latest closed ones."""
        return True

    @property
    def window(self) -> str:
        """Names the group of closed records of which a view holds only the latest."""
        return self.kind

    @property
    def is_request(self) -> bool:
        """True while a GM can claim it."""
        return False

    @property
    def deadline(self) -> int | None:
        """The game time at which the timekeeper must handle this record."""
        return None

    @property
    def opens_round(self) -> int:
        """The round that is under way once this record exists, or 0 if it does not say."""
        return 0

    def is_due(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def restored(self, replacing: Self | None, changed_at: int) -> Self:
        """This record as undo should bring it back, so that nothing happens by itself twice."""
        return self

    def stored(self) -> Json:
        return self.model_dump(mode="json", exclude_computed_fields=True)

    def sent(self) -> Json:
        """As a screen gets it, once `views` has seen that it may.

        It has each `computed_field`, which is how a screen gets a rule's verdict and not the rule.
        """
        return {"kind": self.kind, **self.model_dump(mode="json", exclude={"audience"})}

    @classmethod
    def from_sent(cls, fields: Json) -> Self:
        """For a simulated phone, which is told no audience."""
        return cls.model_validate({**fields, "audience": ()}, extra="ignore")

    @classmethod
    def references(cls, fields: Json) -> Iterator[Ref]:
        """The records that these stored fields name."""
        for name, kind in cls.refers_to.items():
            ids = fields.get(name) or ()
            yield from ((kind, each) for each in ([ids] if isinstance(ids, str) else ids))

    @classmethod
    @cache
    def tallies(cls) -> frozenset[str]:
        return frozenset(
            name for name, field in cls.model_fields.items() if TALLY in field.metadata
        )


class Notice(Record):
    """Something that happened. It is never open, so a view holds only the latest."""

    @property
    def is_open(self) -> bool:
        return False


class Request(Record):
    """Something that waits in the GMs' queue for as long as it exists."""

    @property
    def is_request(self) -> bool:
        return True


class Refillable(Record):
    """A record whose `refilled` tallies are set afresh now and then, such as a round's moves.

    Undoing a change from before the latest refill leaves them alone: it would add to the new lot.
    """

    refilled: ClassVar[frozenset[str]]

    refills: Tally = 0

    def refill(self, **amounts: int) -> Self:
        return self.but(refills=self.refills + 1, **amounts)

    @classmethod
    def wiped_by_a_refill(cls, changed: Json) -> frozenset[str]:
        """Those of a change's fields on which it has no effect after the next refill."""
        return cls.refilled.intersection(changed)


class Countdown(Record):
    """A record that runs out at a game time, unless it is held."""

    ends_at: Tally
    held_at: int | None = None

    @property
    def deadline(self) -> int | None:
        return self.ends_at if self.is_open and self.held_at is None else None

    def left(self, now: int) -> int:
        return max(0, self.ends_at - self._counting_from(now))

    def held(self, now: int) -> Self:
        return self.but(held_at=self._counting_from(now))

    def released(self, now: int) -> Self:
        return self.but(held_at=None, ends_at=now + self.left(now))

    def extended(self, by: int, now: int) -> Self:
        return self.but(ends_at=self._counting_from(now) + max(0, self.left(now) + by))

    def _counting_from(self, now: int) -> int:
        return now if self.held_at is None else self.held_at
