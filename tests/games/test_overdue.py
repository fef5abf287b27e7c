"""Countdowns that end together, or late, each end by themselves and at their own time."""

from roundkeeper.features.phases.rounds import present_phase
from roundkeeper.kernel.views import story_page
from tests.games.stored import as_gm, gm_of, let_time_pass, running_game, seen


def story(live):
    return story_page(live.game.history, live.actor(gm_of(live)).keys, None)["story"]


def start(live, name, seconds):
    return as_gm(live, "project.start", name=name, faction="moles", seconds=seconds).created


def test_one_of_twenty_projects_that_ended_together_is_undone_alone(store):
    live = running_game(store)
    as_gm(live, "game.pause")
    projects = [start(live, f"Shed {number}", 5) for number in range(20)]
    as_gm(live, "game.resume")
    let_time_pass(store, 10_000)
    live.end_countdowns()
    end = next(told for told in story(live) if told["lines"][0].startswith("Shed 7 is finished"))
    as_gm(live, "entry.undo", entry=end["id"])
    statuses = [seen(live, "project", each)["status"] for each in projects]
    assert statuses == ["done"] * 7 + ["held"] + ["done"] * 12


def test_what_falls_due_in_an_outage_is_dated_and_ordered_by_when_it_fell_due(store):
    live = running_game(store)
    first = present_phase(live.game.state)
    second = seen(live, "schedule", "schedule")["steps"][1]
    assert first.auto
    assert second["auto"]
    turns = [first.ends_at, first.ends_at + second["length"]]
    project = start(live, "Shed", turns[1] / 1000 + 5)
    let_time_pass(store, turns[1] + 600_000)
    live.pause_if_stalled(store.heartbeat())
    assert live.preview(gm_of(live), {"type": "game.resume", "catch_up": True})["skips"] > turns[1]
    as_gm(live, "game.resume", catch_up=True)
    live.end_countdowns()
    done = seen(live, "project", project)
    ends = [told["at"] for told in reversed(story(live)) if told["type"] == "countdown.end"]
    assert done["finished_at"] == done["ends_at"]
    assert ends[:3] == [*turns, done["ends_at"]]
