"""Segmented clocks, public or hidden."""

from itertools import count

from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode

from .ticking import Clock, set_up_clocks


def _carry(table: Table, episode: Episode) -> None:
    written = episode.by_id("clocks")
    free_ids = (name for number in count(1) if (name := f"clock_{number}") not in written)
    for clock in table.open(Clock):
        now = clock.model_dump(include={"name", "segments", "filled", "hidden"})
        if clock.id in written:
            written[clock.id].update(now)
        else:
            episode.settings["clocks"].append({"id": next(free_ids), **now})
        if clock.is_full:
            episode.notes.append(
                tr("{clock} starts full. Lower it under Clocks, if need be.", clock=clock.name)
            )


CLOCKS = Feature(
    __name__,
    happenings={
        "clock.advanced": marked("A clock advances"),
        "clock.fell": marked("A clock falls back"),
        "clock.filled": marked("A clock fills"),
    },
    hooks=[SET_UP(set_up_clocks), CHRONICLES(Chronicle(replayed=(Clock,))), NEXT_EPISODE(_carry)],
)
