"""The replay: what the projector could show, frame by frame, as the fields that changed."""

from typing_extensions import TypedDict

from roundkeeper.common.values import Json
from roundkeeper.features.map.sites import CHART, Chart
from roundkeeper.features.news import News
from roundkeeper.kernel.audience import PUBLIC
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.views import lines_for, record_for
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.reports.chronicle import whole_chronicle
from roundkeeper.reports.past import Past, PastEntry

FORMAT = 1
MOST_LINES = 4

_UNSHOWN = {"kind", "ends_at", "held_at", "overtime", "overdue"}
_EVERYDAY = ("clock.advanced", "clock.fell", "phase.opened")


class Frame(TypedDict):
    at: int
    lines: list[str]
    notable: bool
    """Whether the room would have stopped to look."""
    put: list[Json]
    drop: list[Json]


class ReplayFrames(TypedDict):
    format: int
    frames: list[Frame]


def replay_frames(past: Past, ruleset: Ruleset) -> ReplayFrames:
    """The first frame is the game as it was laid out."""
    kinds = whole_chronicle(ruleset).replayed
    chart = past.find(Chart, CHART)
    frames: list[Frame] = []
    for logged in past.entries:
        put, drop = [], []
        for step in logged.steps:
            if not isinstance(step.record, kinds):
                continue
            before, after = (_seen(each, chart) for each in (step.before, step.after))
            name = {"kind": step.record.kind, "id": step.record.id}
            if before and not after:
                drop.append(name)
            elif changed := {n: v for n, v in after.items() if n not in before or before[n] != v}:
                put.append(name | changed)
        if put or drop:
            frames.append(_frame(logged, put, drop))
    return {"format": FORMAT, "frames": frames}


def _seen(record: Record | None, chart: Chart | None) -> Json:
    if isinstance(record, Chart) and chart and record.file != chart.file:
        record = record.but(file=None)  # That picture may be gone.
    return {n: v for n, v in (record_for(record, PUBLIC) or {}).items() if n not in _UNSHOWN}


def _frame(logged: PastEntry, put: list[Json], drop: list[Json]) -> Frame:
    entry = logged.entry
    news = {step.record.text for step in logged.steps if isinstance(step.record, News)}
    heard = [] if entry.undoes else lines_for(entry.lines, PUBLIC)
    return {
        "at": logged.at,
        "lines": [line for line in heard if line not in news][-MOST_LINES:],
        "notable": any(each.name not in _EVERYDAY for each in entry.happenings),
        "put": put,
        "drop": drop,
    }
