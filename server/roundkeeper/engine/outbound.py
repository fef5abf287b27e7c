"""Everything that leaves the server about a game passes through here, cut to a viewer's keys."""

from collections.abc import Iterable, Sequence
from itertools import islice

from roundkeeper.engine.audience import GM_KEY, Keys
from roundkeeper.engine.entries import Entry, Line
from roundkeeper.engine.history import History
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.state import Shift, State
from roundkeeper.engine.values import Json

PAGE = 40


def sees(keys: Keys, audience: Iterable[str]) -> bool:
    return not keys.isdisjoint(audience)


def view(state: State, keys: Keys) -> list[Json]:
    """The records are shared with other views: change none."""
    refs, sent = state.in_view(keys), state.as_sent
    for ref in refs:
        if ref not in sent and (record := state.at_ref(ref)):
            sent[ref] = record.sent()
    return [sent[ref] for ref in refs]


def keys_reached(entry: Entry, shifts: Sequence[Shift]) -> Keys:
    """Viewers who hold the same of these keys get the same patch."""
    return frozenset[str]().union(
        *(line.audience for line in entry.lines),
        *(shift.keys_before | shift.keys_after for shift in shifts),
    )


def patch(entry: Entry, shifts: Sequence[Shift], history: History, keys: Keys) -> Json | None:
    """What an entry changed in one view, or None: even an empty patch would give a secret away."""
    records, removed = [], []
    for shift in shifts:
        saw = shift.before if sees(keys, shift.keys_before) else None
        if shift.after and sees(keys, shift.keys_after):
            if saw is None or shift.shows:
                records.append(shift.sent_after)
        elif saw:
            removed.append({"kind": saw.kind, "id": saw.id})
    story = [_told(entry, history, keys)] if _heard(entry.lines, keys) else []
    if records or removed or story:
        return {"records": records, "removed": removed, "story": story}
    return None


def preview(records: Iterable[Record], lines: Iterable[Line], keys: Keys) -> Json:
    return {
        "records": [record.sent() for record in records if sees(keys, record.audience)],
        "lines": _heard(lines, keys),
    }


def story_page(history: History, keys: Keys, before: str | None) -> Json:
    start = history.find(before) if before else None
    if before and not (start and _heard(start.lines, keys)):
        raise Refusal("not_found", "There is no such entry in the story.")
    entries = list(islice(history.told_to(keys, start), PAGE + 1))
    return {
        "story": [_told(entry, history, keys) for entry in entries[:PAGE]],
        "next": entries[PAGE - 1].id if len(entries) > PAGE else None,
    }


def _heard(lines: Iterable[Line], keys: Keys) -> list[str]:
    return [line.text for line in lines if sees(keys, line.audience)]


def _told(entry: Entry, history: History, keys: Keys) -> Json:
    undone = filter(None, map(history.find, entry.undoes))
    told: Json = {
        "id": entry.id,
        "at": entry.at if entry.due_at is None else entry.due_at,
        "lines": _heard(entry.lines, keys),
        "undone": entry.id in history.undone,
        "undoes": [each.id for each in undone if _heard(each.lines, keys)],
    }
    if ticks := [each for each in entry.movements if GM_KEY in keys or not each.hidden]:
        told["ticks"] = [{"clock": each.clock, "reason": each.reason} for each in ticks]
    if GM_KEY in keys:
        # Who caused a public line, and how, may be a secret.
        told |= {"by": entry.by, "actor": entry.actor, "type": entry.type}
        told |= {"final": entry.final, "wall": entry.wall}
    return told
