"""A game's records as its log has left them. Applying an entry never runs a rule."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Self, TypeVar, cast

from roundkeeper.common.values import Json
from roundkeeper.kernel.audience import Keys
from roundkeeper.kernel.entries import Change, Entry
from roundkeeper.kernel.records import Record, Ref

R = TypeVar("R", bound=Record)
K = TypeVar("K")
V = TypeVar("V")

RECENT = 20
"""How many closed records of each window an audience key keeps in view."""


@dataclass(slots=True)
class RecordDelta:
    """How an entry moved one record, and the keys that had it in view before and after."""

    ref: Ref
    before: Record | None
    after: Record | None
    keys_before: Keys
    keys_after: Keys
    _sent_after: Json | None = field(default=None, init=False, compare=False)
    _is_visible: bool | None = field(default=None, init=False, compare=False)

    @property
    def sent_after(self) -> Json:
        """Worked out once, however many audiences are told."""
        if self._sent_after is None:
            self._sent_after = self.after.sent() if self.after else {}
        return self._sent_after

    @property
    def is_visible(self) -> bool:
        """Whether someone who saw the record before would see a difference."""
        if self._is_visible is None:
            self._is_visible = self.before is None or self.before.sent() != self.sent_after
        return self._is_visible


class _CopyOnUse(defaultdict[K, dict[Any, Any]]):
    def __init__(self, original: Mapping[K, dict[Any, Any]]) -> None:
        self._original = original

    def __missing__(self, key: K) -> dict[Any, Any]:
        return self.setdefault(key, self._original.get(key, {}).copy())


class State:
    def __init__(self, kinds: Mapping[str, type[Record]]) -> None:
        self.kinds = kinds
        self.at = 0
        self.wall = 0
        self.deadlines: dict[Ref, int] = {}
        self.as_sent: dict[Ref, Json] = {}
        """Records in view as they were last sent, since a whole hall can ask for them at once."""
        # Those from a snapshot stay as JSON until they are asked for, which most never are.
        self._records: defaultdict[str, dict[str, Record | str]] = defaultdict(dict)
        self._open: defaultdict[str, dict[str, Record]] = defaultdict(dict)
        self._versions: Counter[str] = Counter()
        self._derived: dict[object, tuple[list[int], object]] = {}
        # Dicts stand in for ordered sets. Each key has its own windows of closed records, so that
        # what one audience does can never push a record out of another's view.
        self._in_view: defaultdict[str, dict[Ref, None]] = defaultdict(dict)
        self._windows: defaultdict[tuple[str, str], dict[Ref, None]] = defaultdict(dict)

    def fork(self) -> Self:
        """A cheap copy, which is good only until this one changes."""
        fork = copy(self)
        fork.deadlines, fork.as_sent = dict(self.deadlines), {}
        fork._versions, fork._derived = self._versions.copy(), dict(self._derived)
        fork._records, fork._open = _CopyOnUse(self._records), _CopyOnUse(self._open)
        fork._in_view, fork._windows = _CopyOnUse(self._in_view), _CopyOnUse(self._windows)
        return fork

    def records(self) -> dict[str, dict[str, Record | str]]:
        """By kind and id, for a snapshot."""
        return {kind: of_kind.copy() for kind, of_kind in self._records.items()}

    def indexes(self) -> tuple[Any, ...]:
        """All but the `records`, as plain values, for a snapshot. Their order matters."""
        open_ids = {kind: list(of_kind) for kind, of_kind in self._open.items()}
        views = (dict(self._in_view), dict(self._windows))
        return (self.at, self.wall, self.deadlines, open_ids, *views)

    def restore(self, records: dict[str, dict[str, Record | str]], indexes: Sequence[Any]) -> None:
        """Fills an empty state."""
        self.at, self.wall, self.deadlines, open_ids, in_view, windows = indexes
        self._records.update(records)
        for kind, ids in open_ids.items():
            self._open[kind] = {each: self.get(self.kinds[kind], each) for each in ids}
        self._in_view.update(in_view)
        self._windows.update(windows)

    def at_ref(self, ref: Ref) -> Record | None:
        kind, record_id = ref
        record = self._records[kind].get(record_id)
        if type(record) is str:
            record = self._records[kind][record_id] = self.kinds[kind].model_validate_json(record)
        return cast("Record | None", record)

    def find(self, kind: type[R], record_id: str) -> R | None:
        return cast("R | None", self.at_ref((kind.kind, record_id)))

    def get(self, kind: type[R], record_id: str) -> R:
        if (record := self.at_ref((kind.kind, record_id))) is None:
            raise KeyError(record_id)
        return cast(R, record)

    def open(self, kind: type[R]) -> list[R]:
        return cast("list[R]", list(self._open[kind.kind].values()))

    def open_by_id(self, kind: type[R]) -> Mapping[str, R]:
        return cast("Mapping[str, R]", self._open[kind.kind])

    def every(self, kind: type[R]) -> list[R]:
        """Closed ones too, so this grows with the game: keep it off a command's path."""
        return [self.get(kind, record_id) for record_id in list(self._records[kind.kind])]

    def derived(self, work_out: Callable[["State"], V], *kinds: type[Record]) -> V:
        """What a function makes of these kinds of record, cached until one of them changes."""
        version = [self._versions[kind.kind] for kind in kinds]
        if self._derived.get(work_out, (None,))[0] != version:
            self._derived[work_out] = (version, work_out(self))
        return cast(V, self._derived[work_out][1])

    def in_view(self, keys: Keys, unless: Keys = frozenset()) -> list[Ref]:
        refs = set[Ref]().union(*(self._in_view[key] for key in keys))
        for key in unless:
            refs = refs.difference(self._in_view[key])
        return sorted(refs)

    def apply(self, entry: Entry) -> list[RecordDelta]:
        before: dict[Ref, Record | None] = {}
        after: dict[Ref, Record | None] = {}
        windows: dict[tuple[str, str], set[Ref]] = {}
        # Read every record first: an entry that cannot be read must not be half applied.
        for change in entry.changes:
            ref = change.ref
            old = before[ref] = self.at_ref(ref)
            new = after[ref] = self._changed(old, change)
            for window in _windows_of(old) | _windows_of(new):
                if window not in windows:
                    windows[window] = self._recent(*window)
        for ref, record in after.items():
            self.store(ref, before[ref], record)
        recent = {}
        for window, earlier in windows.items():
            recent[window] = self._recent(*window)
            for displaced in (earlier ^ recent[window]).difference(after):
                before[displaced] = after[displaced] = self.at_ref(displaced)
        self.at, self.wall = entry.at, entry.wall
        return [self._update_views(ref, before[ref], after[ref], recent) for ref in sorted(after)]

    def _changed(self, old: Record | None, change: Change) -> Record | None:
        if change.after is None:
            return None
        return old.but(**change.after) if old else self.kinds[change.kind](**change.after)

    def _recent(self, key: str, window: str) -> set[Ref]:
        return set(islice(reversed(self._windows[key, window]), RECENT))

    def store(self, ref: Ref, old: Record | None, new: Record | None) -> None:
        """Updates the indexes for one record, but not the views."""
        kind, record_id = ref
        self._versions[kind] += 1
        _set_or_remove(self._records[kind], record_id, new)
        _set_or_remove(self._open[kind], record_id, new if new and new.is_open else None)
        _set_or_remove(self.deadlines, ref, new.deadline if new else None)
        listed_before, listed_after = _windows_of(old), _windows_of(new)
        for window in listed_before - listed_after:
            del self._windows[window][ref]
        for window in listed_after - listed_before:
            self._windows[window][ref] = None

    def _update_views(
        self,
        ref: Ref,
        old: Record | None,
        new: Record | None,
        recent: Mapping[tuple[str, str], set[Ref]],
    ) -> RecordDelta:
        self.as_sent.pop(ref, None)
        if old and new and old.is_open and new.is_open and old.audience == new.audience:
            keys = Keys(new.audience)  # The usual case, in which it stays in the same views.
            return RecordDelta(ref, old, new, keys, keys)
        had = Keys([key for key in old.audience if ref in self._in_view[key]] if old else ())

        def shows(window: tuple[str, str]) -> bool:
            # A window that this entry left alone shows what it showed before.
            return ref in recent[window] if window in recent else window[0] in had

        has = Keys(new.audience if new else ())
        if new and not new.is_open:
            has = Keys(key for key in has if shows((key, new.window)))
        for key in had - has:
            del self._in_view[key][ref]
        for key in has - had:
            self._in_view[key][ref] = None
        return RecordDelta(ref, old, new, had, has)


def _windows_of(record: Record | None) -> set[tuple[str, str]]:
    if record is None or record.is_open:
        return set()
    return {(key, record.window) for key in record.audience}


def _set_or_remove(index: dict[K, V], key: K, value: V | None) -> None:
    if value is None:
        index.pop(key, None)
    else:
        index[key] = value
