"""What follows every command, in any game."""

from roundkeeper.engine.parts import (
    ballots,
    claims,
    endings,
    panels,
    quiet,
    safety,
    scenes,
    sites,
    votes,
)
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.palettes import Palette
from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.uploads import Upload
from roundkeeper.engine.table import Table


def follow_up(table: Table) -> None:
    # Undo can raise a clock or reopen a phase, and must set no scene off.
    if table.undoes:
        votes.mend_after_undo(table)
    elif table.touched(Clock, Phase):
        votes.hold_with_the_phase(table)
        scenes.play_triggered_scenes(table)
    table.game.ruleset.follow_up(table)
    if table.touched(sites.Site, sites.Passage):
        sites.refresh_passages(table)
    if table.touched(sites.Chart, Upload):
        sites.refresh_chart(table)
    if table.touched(ballots.Vote, ballots.Ballot):
        ballots.refresh_turnouts(table)
    endings.refresh_epilogue(table)
    _refresh_plain_screens(table)
    claims.drop_spent_claims(table)
    safety.require_no_play_under_a_halt(table)
    actor = table.actor
    if actor.standing == "player" and actor.faction and _was_a_move(table):
        quiet.note_move(table, actor.faction, actor.name)


def _refresh_plain_screens(table: Table) -> None:
    ruleset = table.game.ruleset
    if ruleset.panels:
        panels.refresh_panels(table, ruleset.panels(table))
    if ruleset.palette:
        table.keep_only(Palette, [ruleset.palette])


def _was_a_move(table: Table) -> bool:
    """Reading a note is not."""
    return bool(table.lines) or table.touched(ballots.Ballot)
