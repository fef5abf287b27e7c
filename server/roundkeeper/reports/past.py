"""A log read as if its undone entries had never been made. No rule is run."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from pydantic import ValidationError

from roundkeeper.common.values import Json
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.history import applied
from roundkeeper.kernel.records import Record, Ref

R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class PastEntry:
    """An entry that stands, and what it did."""

    entry: Entry
    steps: list["Step[Any]"] = field(default_factory=list)

    @property
    def at(self) -> int:
        """When it happened: for a countdown's end, when that fell due."""
        return self.entry.at if self.entry.due_at is None else self.entry.due_at


@dataclass(frozen=True)
class Step(Generic[R]):
    """One record's part in an entry. Round 0 is the lobby."""

    within: PastEntry
    round: int
    before: R | None
    after: R | None

    @property
    def record(self) -> R:
        return cast(R, self.after or self.before)

    def became(self, **fields: object) -> bool:
        """Whether this step is what gave the record these values."""

        def has(record: R | None) -> bool:
            return bool(record) and all(getattr(record, n) == fields[n] for n in fields)

        return has(self.after) and not has(self.before)


class Past:
    """A game’s history, as the changes that still stand."""

    def __init__(self, kinds: Mapping[str, type[Record]], entries: Sequence[Entry]) -> None:
        self.entries: list[PastEntry] = []
        self.round = 0
        self.actors = {entry.actor for entry in entries}
        """Everyone who sent a command, even one that was undone."""
        self._steps: defaultdict[str, list[Step[Any]]] = defaultdict(list)
        self._records: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        for entry, stored in _standing(kinds, entries):
            logged = PastEntry(entry)
            for (kind, record_id), fields in stored.items():
                try:
                    after = kinds[kind](**fields) if fields else None
                except ValidationError:
                    continue  # It spent what an undone entry gave. A later one makes that good.
                self._take(logged, kind, record_id, after)
            self.entries.append(logged)

    def steps(self, kind: type[R]) -> Sequence[Step[R]]:
        return self._steps[kind.kind]

    def became(self, kind: type[R], /, **fields: object) -> list[tuple[Step[R], R]]:
        """Each step that gave a record these values, or with none made it, and that record."""
        return [(step, step.record) for step in self.steps(kind) if step.became(**fields)]

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        """As the log leaves it."""
        return cast(R | None, self._records[kind.kind].get(record_id or ""))

    def get(self, kind: type[R], record_id: str) -> R:
        return cast(R, self._records[kind.kind][record_id])

    def every(self, kind: type[R]) -> list[R]:
        return cast(list[R], list(self._records[kind.kind].values()))

    def _take(self, logged: PastEntry, kind: str, record_id: str, after: Record | None) -> None:
        before = self._records[kind].get(record_id)
        if before == after:
            return
        if after is None:
            del self._records[kind][record_id]
        else:
            self._records[kind][record_id] = after
        # One entry ends a round and opens the next, and its changes come in that order.
        self.round = max(self.round, after.opens_round if after else 0)
        step = Step(logged, self.round, before, after)
        logged.steps.append(step)
        self._steps[kind].append(step)


def _standing(
    kinds: Mapping[str, type[Record]], entries: Sequence[Entry]
) -> Iterator[tuple[Entry, dict[Ref, Json | None]]]:
    """Each entry that is not undone, with its records as they would have been without those."""
    undone = {each for entry in entries for each in entry.undoes}
    touched = {e.id: [change.ref for change in e.changes] for e in entries if e.id in undone}
    real: dict[Ref, Json | None] = {}
    told: dict[Ref, Json | None] = {}
    tainted: Counter[Ref] = Counter()
    for entry in entries:
        for change in entry.changes:
            real[change.ref] = change.after and (real.get(change.ref) or {}) | change.after
        if entry.id in undone:
            tainted.update(touched[entry.id])
            continue
        freed = [ref for each in entry.undoes for ref in touched[each]]
        tainted.subtract(freed)
        now: dict[Ref, Json | None] = {}
        for change in entry.changes:
            if not tainted[change.ref]:
                now[change.ref] = real[change.ref]
            elif not entry.undoes:
                fields = told.get(change.ref)
                # An edit of a record that only an undone entry made leaves nothing.
                moved = applied(kinds[change.kind], fields, change.before, change.after)
                now[change.ref] = moved if fields or change.before is None else None
        now |= {ref: real[ref] for ref in freed if not tainted[ref]}
        told |= now
        yield entry, now
