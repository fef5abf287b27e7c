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
    uploads,
)
from roundkeeper.engine.records import Record, records_in
from roundkeeper.engine.table import Table

RECORDS: tuple[type[Record], ...] = records_in(
    play, phases, factions, seats, clocks, news, calls, nods, endings, uploads
)

COMMANDS: tuple[type[Command], ...] = commands_in(
    setting_up, play, endings, phases, deadlines, clocks, undo, seats, news, calls, nods, uploads
)

DEADLINES: Mapping[str, Callable[[Table, Any], None]] = {
    phases.Phase.kind: phases.phase_runs_out,
    nods.Nod.kind: nods.nod_lapses,
}

HAPPENINGS: Mapping[str, str] = {
    "game.started": "The game starts",
    "game.paused": "The game is paused or stopped",
    "game.resumed": "The game goes on",
    "game.ended": "The game ends",
    "phase.opened": "A phase opens",
    "clock.advanced": "A clock advances",
    "clock.fell": "A clock falls back",
    "clock.filled": "A clock fills",
    "news.announced": "News is announced",
    "scene.played": "A scene is played",
    "vote.opened": "A vote opens",
    "vote.closed": "A vote closes",
}
