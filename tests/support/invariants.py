"""What must be true of a game's records after every entry, an undo included."""

import json
import re

from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.map.sites import refresh_chart
from roundkeeper.features.votes.ballots import refresh_turnouts
from roundkeeper.kernel.deadlines import due

UNTOLD = {
    *("request.claim", "request.hand_over", "request.release", "desk.set"),
    *("vote.cast", "message.read", "replay.show", "replay.stop", "seat.arrive"),
}
"""Commands that would only clutter the story."""


def open_records(game, kind):
    state = game.state
    return state.open(state.kinds[kind])


def check_derived_records(game):
    table = game.table()
    refresh_turnouts(table)
    refresh_chart(table)
    assert not list(table.changes())


def check_votes(game):
    subjects = [vote.about for vote in open_records(game, "vote") if vote.about]
    assert len(subjects) == len(set(subjects))
    for about in subjects:
        subject = game.state.at_ref(tuple(about.split(":")))
        assert subject.is_open
        assert getattr(subject, "called", True)


def check_control(game):
    state = game.state
    for claim in open_records(game, "claim"):
        assert state.at_ref((claim.about, claim.request)).is_request
        assert state.at_ref(("seat", claim.seat)).is_open
    assert not open_records(game, "halt") or state.at_ref(("game", "game")).status != "running"


def check_props_and_map(game):
    finds = open_records(game, "discovery")
    for prop in open_records(game, "prop"):
        times = [find.times for find in finds if find.prop == prop.id]
        assert {"once": sum(times), "faction": max(times, default=0), "always": 0}[prop.use] <= 1
    assert all(puzzle.tries > 0 for puzzle in open_records(game, "puzzle"))
    assert all(scene.played >= 0 for scene in open_records(game, "scene"))
    hidden = {site.id for site in open_records(game, "site") if site.hidden}
    for passage in open_records(game, "passage"):
        secret = passage.hidden or not hidden.isdisjoint(passage.between)
        assert ("all" not in passage.audience) == secret


def check_reasons(game):
    """Every clock here starts empty, so a GM is told why each of its segments is filled."""
    for clock in open_records(game, "clock"):
        for who in ("screen", "gm"):
            runs = reasons(game.game.history, clock, game.actor(who).keys)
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


def check_nothing_is_set_off(game, undo):
    assert not undo.happenings
    assert not undo.movements
    touched = {change.ref for change in undo.changes}
    assert not [ref for ref in due(game.game, game.now) if ref in touched]
    for change in undo.changes:
        assert change.before or change.kind not in ("vote", "puzzle", "music", "picture", "news")
        assert change.kind != "scene" or change.after["played"] < change.before["played"]


def check_standard_features(game, entry):
    assert json.loads(game.log[-2])["at"] <= entry.at == game.now
    check_lines(entry)
    if entry.undoes:
        check_nothing_is_set_off(game, entry)
    check_derived_records(game)
    check_votes(game)
    check_control(game)
    check_props_and_map(game)
    if any(change.kind == "clock" for change in entry.changes):
        check_reasons(game)
