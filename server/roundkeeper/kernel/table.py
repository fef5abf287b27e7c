"""The unit of work in which a command runs. Nothing on it is real until its entry is logged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol, TypeVar, cast

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import one_stop, quoted
from roundkeeper.i18n import tr, translated, trn
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.audience import GMS, PUBLIC, Audience
from roundkeeper.kernel.entries import Change, Happening, Line, Movement
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.records import Record, Ref
from roundkeeper.kernel.views import sees

R = TypeVar("R", bound=Record)


class Chance(Protocol):
    def die(self, sides: int) -> int: ...

    def token(self) -> str:
        """A new id that says nothing about any other."""


class DiceNeededError(Exception):
    """A rule asked `NoDice` for a die."""


class NoDice:
    """For trying a rule out, up to its first die."""

    def __init__(self) -> None:
        self._tokens = 0

    def die(self, sides: int) -> int:
        raise DiceNeededError

    def token(self) -> str:
        self._tokens += 1
        return f"preview-{self._tokens}"


class Pending(dict[Ref, Record | None]):
    """What a command has put or removed. They are kept by kind too, since it may be thousands."""

    def __init__(self, given: Mapping[Ref, Record | None] = {}) -> None:
        self.by_kind: dict[str, dict[str, Record | None]] = {}
        for ref, record in given.items():
            self[ref] = record

    def __setitem__(self, ref: Ref, record: Record | None) -> None:
        super().__setitem__(ref, record)
        self.by_kind.setdefault(ref[0], {})[ref[1]] = record


@dataclass
class Table:
    """The game as a command finds it, and all that the command does."""

    game: Game
    actor: Actor
    now: int
    wall: int
    chance: Chance
    drafts: Pending = field(default_factory=Pending)
    lines: list[Line] = field(default_factory=list)
    happenings: list[Happening] = field(default_factory=list)
    movements: list[Movement] = field(default_factory=list)
    asked_for: list[Ref] = field(default_factory=list)
    dice: list[int] = field(default_factory=list)
    undoes: list[str] = field(default_factory=list)
    due_at: int | None = None
    """When the countdown that is being ended fell due."""
    triggers: bool = True
    """False in a player's preview, which must not show what the command would set off."""
    blind: bool = False
    """True once a command has run of which a preview may show nothing."""

    @property
    def happened_at(self) -> int:
        """The game time to date things by. After an outage, `now` can be much later."""
        return self.now if self.due_at is None else min(self.now, self.due_at)

    def at_ref(self, ref: Ref) -> Record | None:
        return self.drafts[ref] if ref in self.drafts else self.game.state.at_ref(ref)

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        return None if record_id is None else cast("R | None", self.at_ref((kind.kind, record_id)))

    def get(self, kind: type[R], record_id: str) -> R:
        """A record that the rules know to exist."""
        record = self.find(kind, record_id)
        if record is None:
            raise LookupError(f"no {kind.kind} {record_id!r}")
        return record

    def known(self, kind: type[R], record_id: str) -> R:
        """A public record, or one that a result names and the actor need not be able to see."""
        record = self.find(kind, record_id)
        if record is None:
            raise _no_such(kind)
        return record

    def named(self, kind: type[R], record_id: str) -> R:
        """A record that the actor asked for. A secret one is refused just as a missing one is."""
        self.asked_for.append((kind.kind, record_id))
        record = self.known(kind, record_id)
        if not sees(self.actor.keys, record.audience):
            raise _no_such(kind)
        return record

    def open(self, kind: type[R]) -> list[R]:
        stored, drafts = self.game.state.open_by_id(kind), self.drafts.by_kind.get(kind.kind)
        if not drafts:
            return list(stored.values())
        records = dict(stored)
        for record_id, record in drafts.items():
            if record is not None and record.is_open:
                records[record_id] = cast(R, record)
            else:
                records.pop(record_id, None)
        return list(records.values())

    def touched(self, *kinds: type[Record]) -> bool:
        return not self.drafts.by_kind.keys().isdisjoint(_names_of(kinds))

    def versions(self, kind: type[R]) -> list[tuple[R | None, R | None]]:
        """Each record of a kind that has been touched, as it was and as it is."""
        drafts = self.drafts.by_kind.get(kind.kind, {})
        return [(self.game.state.find(kind, name), self.find(kind, name)) for name in drafts]

    def put(self, record: R) -> R:
        if record.kind not in self.game.state.kinds:
            raise LookupError(f"add {type(record).__name__} to the ruleset's “records”")
        self.drafts[record.ref] = record
        return record

    def new(self, kind: type[R], audience: Audience, /, **fields: object) -> R:
        """Puts a record down. Unless given, its `id` is random and its `at`, if any, is now."""
        kind = cast("type[R]", self.game.state.kinds.get(kind.kind, kind))  # A game may extend it.
        fields["id"] = fields.get("id") or self.chance.token()
        dated = {"at": self.now} if "at" in kind.model_fields else {}
        return self.put(kind.model_validate({"audience": audience, **dated, **fields}))

    def change(self, record: R, **fields: object) -> R:
        """Changes the record as it now stands, so that a stale copy undoes nothing."""
        return self.put(self.get(type(record), record.id).but(**fields))

    def remove(self, record: Record) -> None:
        self.drafts[record.ref] = None

    def keep_only(self, kind: type[R], records: Sequence[R]) -> None:
        """Replaces all of a kind that is worked out from other records."""
        wanted = {record.id: record for record in records}
        for old in self.open(kind):
            if old.id not in wanted:
                self.remove(old)
        for record in records:
            if self.find(kind, record.id) != record:
                self.put(record)

    def say(self, audience: Audience, text: str) -> None:
        self.lines.append(Line(text=one_stop(translated(text)), audience=audience))

    def confide(self, audience: Audience, sentence: str, text: str) -> None:
        """Says that something private was written, and what it was to the GMs alone.

        A phone shows its latest lines without a tap, to anyone who is looking at it.
        """
        self.say(audience, sentence)
        if text:
            self.say(GMS, quoted(text))

    def signal(
        self, name: str, of: Record, title: str, value: int = 0, subject: str | None = None
    ) -> None:
        """Notes a happening, unless the record that it happened to is a secret."""
        if name not in self.game.ruleset.happening_names:
            raise LookupError(f"add “{name}” to the ruleset's “happenings”")
        if sees(PUBLIC, of.audience):
            happening = Happening(name=name, subject=subject or of.id, title=title, value=value)
            self.happenings.append(happening)

    def roll(self, pool: int, real: Sequence[int] | None = None, sides: int = 6) -> tuple[int, ...]:
        """Rolls a pool, or takes the faces of real dice from a GM."""
        if real is None:
            real = [self.chance.die(sides) for _ in range(pool)]
        elif not self.actor.is_gm:
            raise Refusal("forbidden", tr("Only a GM can enter real dice."))
        elif len(real) != pool:
            raise Refusal(
                "malformed",
                trn(
                    "The pool is {count} die, but you entered {entered}.",
                    "The pool is {count} dice, but you entered {entered}.",
                    pool,
                    entered=len(real),
                ),
            )
        elif not all(1 <= face <= sides for face in real):
            raise Refusal("malformed", tr("A die shows a number from 1 to {sides}.", sides=sides))
        self.dice.extend(real)
        return tuple(real)

    def scratch(self) -> "Table":
        """A copy on which to try something out."""
        copy = Table(self.game, self.actor, self.now, self.wall, self.chance, Pending(self.drafts))
        copy.due_at, copy.triggers = self.due_at, self.triggers
        return copy

    def changes(self) -> Iterator[Change]:
        for (kind, record_id), new in self.drafts.items():
            old = self.game.state.at_ref((kind, record_id))
            if old == new:
                continue
            before, after = old.stored() if old else None, new.stored() if new else None
            if before and after:
                names = [name for name in after if before[name] != after[name]]
                before, after = {n: before[n] for n in names}, {n: after[n] for n in names}
            if old and not old.logs_before:
                before = {}
            yield Change(kind=kind, id=record_id, before=before, after=after)


@cache
def _names_of(kinds: tuple[type[Record], ...]) -> frozenset[str]:
    """Cached, since each feature asks after every command whether its kinds were touched."""
    return frozenset(kind.kind for kind in kinds)


def _no_such(kind: type[Record]) -> Refusal:
    words = kind.no_such or tr("There is no such {kind}.", kind=kind.kind.replace("_", " "))
    return Refusal("not_found", words)
