"""The records, commands and deadlines that every ruleset starts from."""

from collections.abc import Callable, Mapping
from typing import Any

from roundkeeper.engine import undo
from roundkeeper.engine.commands import Command, commands_in
from roundkeeper.engine.parts import (
    calls,
    clocks,
    deadlines,
    endings,
    factions,
    news,
    nods,
    phases,
    play,
    seats,
    setting_up,
)
from roundkeeper.engine.records import Record, records_in
from roundkeeper.engine.table import Table

RECORDS: tuple[type[Record], ...] = records_in(
    play, phases, factions, seats, clocks, news, calls, nods, endings
)

COMMANDS: tuple[type[Command], ...] = commands_in(
    setting_up, play, endings, phases, deadlines, clocks, undo, seats, news, calls, nods
)

DEADLINES: Mapping[str, Callable[[Table, Any], None]] = {
    phases.Phase.kind: phases.phase_runs_out,
    nods.Nod.kind: nods.nod_lapses,
}
