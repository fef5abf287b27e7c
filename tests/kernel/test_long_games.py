"""A command costs no more late in a long game. Work is counted in calls, not in time."""

import sys

import pytest

from tests.support.burrow import Burrow


def calls_made_by(work):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        # Only ours: the collector may run any earlier test's finalisers meanwhile.
        calls += frame.f_globals.get("__name__", "").startswith("roundkeeper.")

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def costs_after(turns):
    game = Burrow(rules={"actions": 10_000})
    gm = game.actor("gm")
    first = game.gm("resource.adjust", faction="moles", resource="supplies", by=1)
    for _ in range(turns):
        game.settled(6)
        game.undo(game.gm("resource.adjust", faction="moles", resource="tools", by=1))
        game.gm("project.finish", project=game.start(who="gm", faction="moles"))
    return {
        "an action": calls_made_by(lambda: game.settled(4)),
        "an old undo": calls_made_by(lambda: game.undo(first)),
        "a project": calls_made_by(game.start),
        "a round": calls_made_by(lambda: game.go_to("council")),
        "a view": calls_made_by(lambda: game.view(gm.id)),
        "a page": calls_made_by(lambda: game.story("screen")),
    }


def test_nothing_costs_more_in_a_game_five_times_as_long():
    assert all(costs_after(1).values())  # Whatever is built on first use is built here.
    assert costs_after(150) == pytest.approx(costs_after(30), rel=0.05)
