"""The one way out: all that leaves the server about a game is cut here to a viewer’s keys."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, NotRequired, TypeVar

from typing_extensions import TypedDict

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import GM_KEY, Keys
from roundkeeper.kernel.entries import Entry, Line, Movement
from roundkeeper.kernel.history import History
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.state import RecordDelta, State

R = TypeVar("R", bound=Record)
T = TypeVar("T")

PAGE = 40
FEW = 8
"""Viewers, or changes, up to which an index costs more than it saves."""


class Tick(TypedDict):
    clock: str
    reason: str


class StoryEntry(TypedDict):
    """An entry as a seat may know it. Only GMs are sent the keys after `ticks`."""

    id: str
    at: int
    lines: list[str]
    undone: bool
    undoes: list[str]
    ticks: NotRequired[list[Tick]]
    by: NotRequired[str]
    actor: NotRequired[str]
    """The id of the sender's seat, or "organiser" or "timekeeper"."""
    type: NotRequired[str]
    final: NotRequired[bool]
    wall: NotRequired[int]


class StoryPage(TypedDict):
    story: list[StoryEntry]
    next: str | None


def sees(keys: Keys, audience: Iterable[str]) -> bool:
    return not keys.isdisjoint(audience)


def sees_movement(keys: Keys, movement: Movement) -> bool:
    return GM_KEY in keys or not movement.hidden


def reached_players(record: Record) -> bool:
    """Whether any player could see it, which is what a shared debrief may tell."""
    return bool(set(record.audience) - {GM_KEY})


def visible(records: list[R], keys: Keys) -> list[R]:
    return records and [record for record in records if not keys.isdisjoint(record.audience)]


def record_for(record: Record | None, keys: Keys) -> Json | None:
    return record.sent() if record and sees(keys, record.audience) else None


def view(state: State, keys: Keys, unless: Keys = frozenset()) -> list[Json]:
    """The records that these keys may see, but for those in the view of `unless`.

    They are shared with other views, so change none.
    """
    refs, sent = state.in_view(keys, unless), state.as_sent
    for ref in refs:
        if ref not in sent and (record := state.at_ref(ref)):
            sent[ref] = record.sent()
    return [sent[ref] for ref in refs]


def keys_reached(entry: Entry, deltas: Sequence[RecordDelta]) -> Keys:
    """Viewers who hold the same of these keys get the same patch."""
    keys: set[str] = set()
    for line in entry.lines:
        keys.update(line.audience)
    for delta in deltas:
        keys.update(delta.keys_before, delta.keys_after)
    return frozenset(keys)


def patch(entry: Entry, deltas: Sequence[RecordDelta], history: History, keys: Keys) -> Json | None:
    """What an entry changed in one view, or None: even an empty patch would give a secret away."""
    records, removed = [], []
    for delta in deltas:
        saw = None if keys.isdisjoint(delta.keys_before) else delta.before
        if delta.after and not keys.isdisjoint(delta.keys_after):
            if saw is None or delta.is_visible:
                records.append(delta.sent_after)
        elif saw:
            removed.append({"kind": saw.kind, "id": saw.id})
    is_told = entry.lines and lines_for(entry.lines, keys)
    story = [_story_item(entry, history, keys)] if is_told else []
    if records or removed or story:
        return {"records": records, "removed": removed, "story": story}
    return None


def patches(
    entry: Entry, deltas: Sequence[RecordDelta], history: History, viewers: Collection[Keys]
) -> Iterator[Json | None]:
    """Each viewer's `patch`, without going through a whole room's changes for each of them."""
    if min(len(viewers), len(deltas) + len(entry.lines)) <= FEW:
        yield from (patch(entry, deltas, history, keys) for keys in viewers)
        return
    lines = _ByKey(entry.lines, (line.audience for line in entry.lines))
    changes = _ByKey(deltas, (delta.keys_before | delta.keys_after for delta in deltas))
    for keys in viewers:
        own = entry.model_copy(update={"lines": lines.reaching(keys)})
        yield patch(own, changes.reaching(keys), history, keys)


class _ByKey(Generic[T]):
    def __init__(self, things: Sequence[T], audiences: Iterable[Iterable[str]]) -> None:
        self._things = things
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        for place, audience in enumerate(audiences):
            for key in audience:
                self._places[key].append(place)

    def reaching(self, keys: Keys) -> list[T]:
        places = {place for key in keys for place in self._places[key]}
        return [self._things[place] for place in sorted(places)]


def preview(records: Iterable[Record], lines: Iterable[Line], keys: Keys) -> Json:
    return {
        "records": [record.sent() for record in records if sees(keys, record.audience)],
        "lines": lines_for(lines, keys),
    }


def story_page(history: History, keys: Keys, before: str | None) -> StoryPage:
    start = history.find(before) if before else None
    if before and not (start and lines_for(start.lines, keys)):
        raise Refusal("not_found", tr("There is no such entry in the story."))
    entries = list(islice(history.told_to(keys, start), PAGE + 1))
    return {
        "story": [_story_item(entry, history, keys) for entry in entries[:PAGE]],
        "next": entries[PAGE - 1].id if len(entries) > PAGE else None,
    }


def lines_for(lines: Iterable[Line], keys: Keys) -> list[str]:
    return [line.text for line in lines if sees(keys, line.audience)]


def _story_item(entry: Entry, history: History, keys: Keys) -> StoryEntry:
    undone = filter(None, map(history.find, entry.undoes))
    told: StoryEntry = {
        "id": entry.id,
        "at": entry.at if entry.due_at is None else entry.due_at,
        "lines": lines_for(entry.lines, keys),
        "undone": entry.id in history.undone,
        "undoes": [each.id for each in undone if lines_for(each.lines, keys)],
    }
    if ticks := [each for each in entry.movements if sees_movement(keys, each)]:
        told["ticks"] = [{"clock": each.clock, "reason": each.reason} for each in ticks]
    if GM_KEY in keys:
        # Who caused a public line, and how, may be a secret.
        told |= {"by": entry.by, "actor": entry.actor, "type": entry.type}
        told |= {"final": entry.final, "wall": entry.wall}
    return told
