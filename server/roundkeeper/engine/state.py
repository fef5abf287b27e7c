"""A game's records as its log has left them. Applying an entry never runs a rule."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TypeVar, cast

from roundkeeper.engine.audience import Keys
from roundkeeper.engine.entries import Change, Entry
from roundkeeper.engine.records import Record, Ref
from roundkeeper.engine.values import Json

R = TypeVar("R", bound=Record)

RECENT = 20
"""How many closed records of each shelf an audience key keeps in view."""


@dataclass(frozen=True)
class Shift:
    """How an entry moved one record, and the keys that had it in view before and after."""

    ref: Ref
    before: Record | None
    after: Record | None
    keys_before: Keys
    keys_after: Keys

    @cached_property
    def sent_after(self) -> Json:
        """Worked out once, however many audiences are told."""
        return self.after.sent() if self.after else {}

    @cached_property
    def shows(self) -> bool:
        """Whether someone who saw the record before would see a difference."""
        return self.before is None or self.before.sent() != self.sent_after


class State:
    def __init__(self, kinds: Mapping[str, type[Record]]) -> None:
        self.kinds = kinds
        self.at = 0
        self.wall = 0
        self.deadlines: dict[Ref, int] = {}
        self.as_sent: dict[Ref, Json] = {}
        """Records in view as they were last sent, since a whole hall can ask for them at once."""
        self._records: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        self._open: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        # Dicts stand in for ordered sets. Each key has its own shelves of closed records, so that
        # what one audience does can never push a record out of another's view.
        self._in_view: defaultdict[str, dict[Ref, None]] = defaultdict(dict)
        self._shelves: defaultdict[tuple[str, str], dict[Ref, None]] = defaultdict(dict)

    def at_ref(self, ref: Ref) -> Record | None:
        return self._records[ref[0]].get(ref[1])

    def find(self, kind: type[R], record_id: str) -> R | None:
        return cast("R | None", self._records[kind.kind].get(record_id))

    def get(self, kind: type[R], record_id: str) -> R:
        return cast(R, self._records[kind.kind][record_id])

    def open(self, kind: type[R]) -> list[R]:
        return cast("list[R]", list(self._open[kind.kind].values()))

    def open_by_id(self, kind: type[R]) -> Mapping[str, R]:
        return cast("Mapping[str, R]", self._open[kind.kind])

    def every(self, kind: type[R]) -> list[R]:
        """Closed ones too, so this grows with the game: keep it off a command's path."""
        return cast("list[R]", list(self._records[kind.kind].values()))

    def in_view(self, keys: Keys) -> list[Ref]:
        return sorted(set[Ref]().union(*(self._in_view.get(key, ()) for key in keys)))

    def apply(self, entry: Entry) -> list[Shift]:
        before = {change.ref: self.at_ref(change.ref) for change in entry.changes}
        # Read every record first: an entry that cannot be read must not be half applied.
        after = {change.ref: self._changed(change) for change in entry.changes}
        shelves = {
            shelf: self._recent(*shelf)
            for record in (*before.values(), *after.values())
            for shelf in _shelves_of(record)
        }
        for ref, record in after.items():
            self._file(ref, before[ref], record)
        recent = {shelf: self._recent(*shelf) for shelf in shelves}
        nudged = {ref for shelf in shelves for ref in shelves[shelf] ^ recent[shelf]}
        self.at, self.wall = entry.at, entry.wall
        return [
            self._show(ref, before[ref] if ref in before else self.at_ref(ref), recent)
            for ref in sorted(nudged | after.keys())
        ]

    def _changed(self, change: Change) -> Record | None:
        if change.after is None:
            return None
        old = self.at_ref(change.ref)
        return old.but(**change.after) if old else self.kinds[change.kind](**change.after)

    def _recent(self, key: str, shelf: str) -> set[Ref]:
        return set(islice(reversed(self._shelves[key, shelf]), RECENT))

    def _file(self, ref: Ref, old: Record | None, new: Record | None) -> None:
        kind, record_id = ref
        _keep(self._records[kind], record_id, new)
        _keep(self._open[kind], record_id, new if new and new.is_open else None)
        _keep(self.deadlines, ref, new.deadline if new else None)
        shelved_before, shelved_after = _shelves_of(old), _shelves_of(new)
        for shelf in shelved_before - shelved_after:
            del self._shelves[shelf][ref]
        for shelf in shelved_after - shelved_before:
            self._shelves[shelf][ref] = None

    def _show(
        self, ref: Ref, old: Record | None, recent: Mapping[tuple[str, str], set[Ref]]
    ) -> Shift:
        new = self.at_ref(ref)
        self.as_sent.pop(ref, None)
        had = frozenset(key for key in (old.audience if old else ()) if ref in self._in_view[key])

        def shows(shelf: tuple[str, str]) -> bool:
            # A shelf that this entry left alone shows what it showed before.
            return ref in recent[shelf] if shelf in recent else shelf[0] in had

        has = (
            Keys(k for k in new.audience if new.is_open or shows((k, new.shelf))) if new else Keys()
        )
        for key in had - has:
            del self._in_view[key][ref]
        for key in has - had:
            self._in_view[key][ref] = None
        return Shift(ref, old, new, had, has)


def _shelves_of(record: Record | None) -> set[tuple[str, str]]:
    if record is None or record.is_open:
        return set()
    return {(key, record.shelf) for key in record.audience}


K = TypeVar("K")
V = TypeVar("V")


def _keep(index: dict[K, V], key: K, value: V | None) -> None:
    if value is None:
        index.pop(key, None)
    else:
        index[key] = value
