"""What must be true of a game's records after every entry, an undo included."""

import re

from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.map.sites import refresh_chart
from roundkeeper.features.votes.ballots import refresh_turnouts
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.kernel.deadlines import due
from roundkeeper.kernel.table import Table

UNTOLD = {
    *("request.claim", "request.hand_over", "request.release", "desk.set"),
    *("vote.cast", "message.read", "replay.show", "replay.stop", "seat.arrive"),
}
"""Commands that would only clutter the story."""


def open_records(evening, kind):
    state = evening.game.state
    return state.open(state.kinds[kind])


def table_of(evening):
    return Table(evening.game, TIMEKEEPER, evening.now, evening.wall, evening.chance)


def check_derived_records(evening):
    table = table_of(evening)
    refresh_turnouts(table)
    refresh_chart(table)
    assert not list(table.changes())


def check_votes(evening):
    subjects = [vote.about for vote in open_records(evening, "vote") if vote.about]
    assert len(subjects) == len(set(subjects))
    for about in subjects:
        subject = evening.game.state.at_ref(tuple(about.split(":")))
        assert subject.is_open
        assert getattr(subject, "called", True)


def check_control(evening):
    state = evening.game.state
    for claim in open_records(evening, "claim"):
        assert state.at_ref((claim.about, claim.request)).is_request
        assert state.at_ref(("seat", claim.seat)).is_open
    assert not open_records(evening, "halt") or state.at_ref(("game", "game")).status != "running"


def check_the_stage(evening):
    finds = open_records(evening, "discovery")
    for prop in open_records(evening, "prop"):
        times = [find.times for find in finds if find.prop == prop.id]
        assert {"once": sum(times), "faction": max(times, default=0), "always": 0}[prop.use] <= 1
    assert all(puzzle.tries > 0 for puzzle in open_records(evening, "puzzle"))
    assert all(scene.played >= 0 for scene in open_records(evening, "scene"))
    hidden = {site.id for site in open_records(evening, "site") if site.hidden}
    for passage in open_records(evening, "passage"):
        secret = passage.hidden or not hidden.isdisjoint(passage.between)
        assert ("all" not in passage.audience) == secret


def check_reasons(evening):
    """Every clock here starts empty, so a GM is told why each of its segments is filled."""
    for clock in open_records(evening, "clock"):
        for who in ("screen", "gm"):
            runs = reasons(evening.game.history, clock, evening.actor(who).keys)
            segments = [n for run in runs for n in range(run["first"], run["last"] + 1)]
            assert segments == list(range(1, clock.filled + 1))
        assert None not in [run["reason"] for run in runs]


def check_lines(entry):
    assert bool(entry.lines) == (entry.type not in UNTOLD), entry.type
    assert entry.lines or entry.final, "with no line it could not be found in the log, to undo"
    assert all(change.before != change.after for change in entry.changes)
    for line in entry.lines:
        assert "gm" in line.audience
        assert not re.search(r"None|\b[0-9a-f]{16}\b|[.!?]”\.|[!?]\.|[^.]\.\.$", line.text), line


def check_nothing_is_set_off(evening, undo):
    assert not undo.happenings
    assert not undo.movements
    touched = {change.ref for change in undo.changes}
    assert not [ref for ref in due(evening.game, evening.now) if ref in touched]
    for change in undo.changes:
        assert change.before or change.kind not in ("vote", "puzzle", "music", "picture", "news")
        assert change.kind != "scene" or change.after["played"] < change.before["played"]


def check_in_any_game(evening, entry):
    check_lines(entry)
    if entry.undoes:
        check_nothing_is_set_off(evening, entry)
    check_derived_records(evening)
    check_votes(evening)
    check_control(evening)
    check_the_stage(evening)
    if any(change.kind == "clock" for change in entry.changes):
        check_reasons(evening)
