"""A game's entries, indexed for resends, undo and paging."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from heapq import merge
from itertools import groupby, takewhile
from typing import Any

from roundkeeper.common.values import Json
from roundkeeper.kernel.audience import Keys
from roundkeeper.kernel.entries import Change, Entry
from roundkeeper.kernel.records import Record, Ref


class History:
    def __init__(self, kinds: Mapping[str, type[Record]]) -> None:
        self._kinds = kinds
        self.undone: set[str] = set()
        # Kept as UTF-8: a twentieth of the memory, and nothing for the garbage collector to walk.
        self._texts: list[bytes] = []
        self._by_id: dict[str, int] = {}
        self._by_command: defaultdict[str, dict[str, int]] = defaultdict(dict)
        # These three hold only the entries that still stand, and no undos.
        self._by_record: defaultdict[Ref, list[int]] = defaultdict(list)
        self._reshaping: defaultdict[Ref, list[int]] = defaultdict(list)
        self._referring: defaultdict[Ref, list[int]] = defaultdict(list)
        # Each undone entry's position, with that of its undo.
        self._undone_on: defaultdict[Ref, list[tuple[int, int]]] = defaultdict(list)
        self._by_key: defaultdict[str, list[int]] = defaultdict(list)
        self.actors: set[str] = set()
        """Everyone who has had a command accepted."""

    def __len__(self) -> int:
        return len(self._texts)

    def add(self, entry: Entry, text: bytes) -> None:
        position = len(self._texts)
        self._texts.append(text)
        self._by_id[entry.id] = position
        self._by_command[entry.actor][entry.command] = position
        self.actors.add(entry.actor)
        self.undone.update(entry.undoes)
        for undone in filter(None, map(self.find, entry.undoes)):
            for positions in self._indexes_of(undone):
                del positions[bisect_left(positions, self.position(undone))]
            for change in self.own_changes(undone):
                self._undone_on[change.ref].append((self.position(undone), position))
        for positions in () if entry.undoes else self._indexes_of(entry):
            positions.append(position)
        for key in {key for line in entry.lines for key in line.audience}:
            self._by_key[key].append(position)

    def indexes(self) -> dict[str, Any]:
        """All that `add` has worked out, as plain sets and dicts, for a snapshot."""
        own = {name: it for name, it in vars(self).items() if name not in ("_kinds", "_texts")}
        return {name: dict(it) if isinstance(it, defaultdict) else it for name, it in own.items()}

    def restore(self, texts: list[bytes], indexes: Mapping[str, Any]) -> None:
        """Fills an empty history."""
        self._texts = texts
        for name, index in indexes.items():
            getattr(self, name).update(index)

    def texts(self) -> list[str]:
        return [text.decode() for text in self._texts]

    def encoded(self) -> list[bytes]:
        """The `texts` as they are kept, which is far quicker."""
        return list(self._texts)

    def position(self, entry: Entry) -> int:
        return self._by_id[entry.id]

    def find(self, entry_id: str) -> Entry | None:
        position = self._by_id.get(entry_id)
        return None if position is None else self._read(position)

    def answer_to(self, actor: str, command_id: str) -> Entry | None:
        position = self._by_command.get(actor, {}).get(command_id)
        return None if position is None else self._read(position)

    def standing_on(self, ref: Ref) -> Iterator[Entry]:
        """The entries that changed a record and have not been undone, newest first."""
        return map(self._read, reversed(self._by_record.get(ref, [])))

    def later_on(self, ref: Ref, entry: Entry) -> Iterator[Entry]:
        """The entries after this one that changed a record and still stand, newest first."""
        return self._since(entry, self._by_record.get(ref, []))

    def built_on(self, change: Change, entry: Entry) -> Iterator[Entry]:
        """Later entries that depend on a change. Two that only add to tallies are independent."""
        index = self._reshaping if self._adds(change) else self._by_record
        return self._since(entry, index.get(change.ref, []))

    def referring_to(self, ref: Ref, entry: Entry) -> Iterator[Entry]:
        """The entries after this one that named a record in another, and still stand."""
        return self._since(entry, self._referring.get(ref, []))

    def undone_across(self, ref: Ref, entry: Entry) -> Iterator[Entry]:
        """The entries that changed a record before this one, and were undone after it."""
        here = self.position(entry)
        return (
            self._read(made) for made, undo in self._undone_on.get(ref, []) if made < here < undo
        )

    def own_changes(self, entry: Entry) -> Iterator[Change]:
        """An entry's changes, without the fields that are only worked out from others."""
        for change in entry.changes:
            derived = self._kinds[change.kind].derived
            if not (derived and change.before and change.after):
                yield change
            elif kept := change.after.keys() - derived:
                yield only(change, kept)

    def told_to(self, keys: Keys, before: Entry | None) -> Iterator[Entry]:
        """The entries with a line for these keys, newest first."""
        end = self.position(before) if before else len(self)
        streams = [_backwards(self._by_key.get(key, []), end) for key in keys]
        for position, _ in groupby(merge(*streams, reverse=True)):
            yield self._read(position)

    def _adds(self, change: Change) -> bool:
        if change.before is None or change.after is None:
            return False
        return change.after.keys() <= self._kinds[change.kind].tallies()

    def _indexes_of(self, entry: Entry) -> Iterator[list[int]]:
        named: set[Ref] = set()
        for change in self.own_changes(entry):
            named.update(self._kinds[change.kind].references(change.after or {}))
            yield self._by_record[change.ref]
            if not self._adds(change):
                yield self._reshaping[change.ref]
        yield from (self._referring[ref] for ref in named)

    def _since(self, entry: Entry, positions: list[int]) -> Iterator[Entry]:
        start = self.position(entry)
        return map(self._read, takewhile(lambda position: position > start, reversed(positions)))

    def _read(self, position: int) -> Entry:
        return Entry.model_validate_json(self._texts[position])


def only(change: Change, names: Container[str]) -> Change:
    """The part of an edit that is to these fields."""
    before, after = (
        {name: value for name, value in (fields or {}).items() if name in names}
        for fields in (change.before, change.after)
    )
    return Change(kind=change.kind, id=change.id, before=before, after=after)


def applied(
    kind: type[Record], fields: Json | None, old: Json | None, new: Json | None
) -> Json | None:
    """A record's fields after a change from `old` to `new`. A tally moves by the difference."""
    if fields is None or old is None or new is None:
        return new
    tallies = kind.tallies() & fields.keys()
    return fields | {n: _moved(fields[n], old[n], new[n]) if n in tallies else new[n] for n in new}


def _moved(tally: Any, old: Any, new: Any) -> Any:
    if isinstance(tally, dict):
        return {name: _moved(tally[name], old[name], new[name]) for name in tally}
    return tally + new - old


def _backwards(positions: list[int], end: int) -> Iterator[int]:
    for index in range(bisect_left(positions, end) - 1, -1, -1):
        yield positions[index]
