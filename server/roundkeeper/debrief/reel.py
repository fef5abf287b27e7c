"""The replay: what the projector could show, frame by frame, as the fields that changed."""

from roundkeeper.engine.audience import PUBLIC_KEY
from roundkeeper.engine.chronicle import Chronicle
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.factions import Banner, Faction
from roundkeeper.engine.parts.news import News
from roundkeeper.engine.parts.panels import Panel
from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.sites import CHART, Chart, Passage, Site
from roundkeeper.engine.past import Past, Turn
from roundkeeper.engine.records import Record
from roundkeeper.engine.values import Json

FORMAT = 1
MOST_LINES = 4

_REPLAYED = (Phase, Clock, Site, Passage, Chart, Faction, Banner, News, Panel)
_UNSHOWN = {"audience", "ends_at", "held_at", "overtime"}
_EVERYDAY = ("clock.advanced", "clock.fell", "phase.opened")


def reel(past: Past, chronicle: Chronicle) -> Json:
    """The first frame is the game as it was laid out."""
    kinds: tuple[type[Record], ...] = (*_REPLAYED, *chronicle.replayed)
    chart = past.find(Chart, CHART)
    frames: list[Json] = []
    for turn in past.turns:
        put, drop = [], []
        for step in turn.steps:
            if not isinstance(step.record, kinds):
                continue
            before, after = (_seen(each, chart) for each in (step.before, step.after))
            name = {"kind": step.record.kind, "id": step.record.id}
            if before and not after:
                drop.append(name)
            elif changed := {n: v for n, v in after.items() if n not in before or before[n] != v}:
                put.append(name | changed)
        if put or drop:
            frames.append({**_caption(turn), "put": put, "drop": drop})
    return {"format": FORMAT, "frames": frames}


def _seen(record: Record | None, chart: Chart | None) -> Json:
    if record is None or PUBLIC_KEY not in record.audience:
        return {}
    if isinstance(record, Chart) and chart and record.file != chart.file:
        record = record.but(file=None)  # That picture may be gone.
    return record.model_dump(mode="json", exclude=_UNSHOWN)


def _caption(turn: Turn) -> Json:
    """`notable` if the room would have stopped to look."""
    entry = turn.entry
    news = {step.record.text for step in turn.steps if isinstance(step.record, News)}
    heard = (line.text for line in entry.lines if PUBLIC_KEY in line.audience and not entry.undoes)
    return {
        "at": turn.at,
        "lines": [line for line in heard if line not in news][-MOST_LINES:],
        "notable": any(each.name not in _EVERYDAY for each in entry.happenings),
    }
