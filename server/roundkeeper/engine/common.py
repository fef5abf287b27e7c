"""The records, commands, deadlines and happenings that every ruleset starts from."""

from collections.abc import Callable, Mapping
from typing import Any

from roundkeeper.engine import undo
from roundkeeper.engine.commands import Command, commands_in
from roundkeeper.engine.parts import (
    arrivals,
    backing_out,
    ballots,
    calls,
    claims,
    clocks,
    cues,
    deadlines,
    debrief,
    endings,
    factions,
    fuses,
    messages,
    news,
    nods,
    palettes,
    panels,
    phases,
    play,
    prompts,
    props,
    puzzles,
    quiet,
    rolls,
    roster,
    rulings,
    safety,
    scenes,
    seats,
    serials,
    setting_up,
    sheets,
    sites,
    tags,
    trade,
    uploads,
    votes,
)
from roundkeeper.engine.records import Record, records_in
from roundkeeper.engine.table import Table

_PARTS = (
    *(setting_up, play, endings, phases, deadlines, clocks, undo, factions, seats, nods),
    *(calls, safety, claims, quiet, rulings, news, messages, votes, ballots, trade),
    *(sites, props, puzzles, scenes, cues, uploads, serials, roster, arrivals, debrief),
)

OPTIONAL_PARTS = (rolls, backing_out, fuses, prompts, sheets, tags, panels, palettes)
"""A ruleset that wants one of these lists it among its own modules."""

RECORDS: tuple[type[Record], ...] = records_in(*_PARTS)

COMMANDS: tuple[type[Command], ...] = commands_in(*_PARTS)

DEADLINES: Mapping[str, Callable[[Table, Any], None]] = {
    phases.Phase.kind: phases.phase_runs_out,
    nods.Nod.kind: nods.nod_lapses,
    news.PlannedNews.kind: news.break_news,
    ballots.Vote.kind: votes.close_vote,
    puzzles.Puzzle.kind: puzzles.puzzle_runs_out,
    scenes.SceneTimer.kind: scenes.scene_comes_due,
    fuses.Fuse.kind: fuses.fuse_runs_out,
}

HAPPENINGS: Mapping[str, str] = {
    "game.started": "The game starts",
    "game.paused": "The game is paused",
    "game.halted": "A GM stops the game with a notice",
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
