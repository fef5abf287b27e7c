"""A game's entries, indexed for resends, undo and paging."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from heapq import merge
from itertools import groupby

from roundkeeper.engine.audience import Keys
from roundkeeper.engine.entries import Entry
from roundkeeper.engine.records import Ref


class History:
    def __init__(self) -> None:
        self.undone: set[str] = set()
        # Kept as text: a tenth of the memory, and nothing for the garbage collector to walk.
        self._texts: list[str] = []
        self._by_id: dict[str, int] = {}
        self._by_command: dict[tuple[str, str], int] = {}
        self._by_record: defaultdict[Ref, list[int]] = defaultdict(list)
        self._by_key: defaultdict[str, list[int]] = defaultdict(list)

    def __len__(self) -> int:
        return len(self._texts)

    def add(self, entry: Entry, text: str) -> None:
        position = len(self._texts)
        self._texts.append(text)
        self._by_id[entry.id] = position
        self._by_command[entry.actor, entry.command] = position
        self.undone.update(entry.undoes)
        for change in entry.changes:
            self._by_record[change.ref].append(position)
        for key in {key for line in entry.lines for key in line.audience}:
            self._by_key[key].append(position)

    def position(self, entry: Entry) -> int:
        return self._by_id[entry.id]

    def find(self, entry_id: str) -> Entry | None:
        position = self._by_id.get(entry_id)
        return None if position is None else self._read(position)

    def answer_to(self, actor: str, command_id: str) -> Entry | None:
        position = self._by_command.get((actor, command_id))
        return None if position is None else self._read(position)

    def later_on(self, ref: Ref, entry: Entry) -> Iterator[Entry]:
        """The entries after this one that changed a record and still stand, newest first."""
        positions = self._by_record[ref]
        for position in reversed(positions[bisect_right(positions, self.position(entry)) :]):
            later = self._read(position)
            if later.id not in self.undone and not later.undoes:
                yield later

    def told_to(self, keys: Keys, before: Entry | None) -> Iterator[Entry]:
        """The entries with a line for these keys, newest first."""
        end = self.position(before) if before else len(self)
        streams = [_backwards(self._by_key.get(key, []), end) for key in keys]
        for position, _ in groupby(merge(*streams, reverse=True)):
            yield self._read(position)

    def _read(self, position: int) -> Entry:
        return Entry.model_validate_json(self._texts[position])


def _backwards(positions: list[int], end: int) -> Iterator[int]:
    for index in range(bisect_left(positions, end) - 1, -1, -1):
        yield positions[index]
