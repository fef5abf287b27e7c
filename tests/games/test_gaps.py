"""Game time across spells with no hub alive."""

import time
from contextlib import closing

from roundkeeper.games.log_follower import AFTER_BEAT
from roundkeeper.store import open_store
from tests.games.stored import as_gm, let_time_pass, registry_on, running_game, seen, set_the_clock

HOUR = 3_600_000
SLACK = 600_000
"""Far more than a test takes, and far less than the gaps here."""


def now_in(live):
    with live.current():
        return live.time()


def beat(live, store):
    heartbeat = store.heartbeat()
    live.pause_if_stalled(heartbeat)
    store.beat(heartbeat.steady)


def test_a_long_gap_pauses_the_game_as_of_its_start(store):
    live = running_game(store)
    project = as_gm(live, "project.start", name="Wall", faction="moles", seconds=1_800).created
    beat(live, store)
    gap_start = live.time(
        store.heartbeat()._replace(steady=store.heartbeat().last_beat + AFTER_BEAT)
    )
    let_time_pass(store, HOUR)
    assert now_in(live) == gap_start
    live.end_countdowns()
    beat(live, store)
    assert seen(live, "game", "game")["status"] == "paused"
    assert now_in(live) == gap_start
    as_gm(live, "game.resume")
    assert gap_start <= now_in(live) < SLACK
    assert seen(live, "project", project)["status"] == "running"


def test_a_gm_can_count_the_gap_as_played(store):
    live = running_game(store)
    project = as_gm(live, "project.start", name="Wall", faction="moles", seconds=1_800).created
    let_time_pass(store, HOUR)
    as_gm(live, "game.resume", catch_up=True)  # The first command after a gap pauses it, too.
    assert HOUR <= now_in(live) < HOUR + SLACK
    live.end_countdowns()
    assert seen(live, "project", project)["status"] == "done"


def test_a_short_gap_just_passes(store):
    live = running_game(store)
    beat(live, store)
    let_time_pass(store, 10_000)
    beat(live, store)
    assert seen(live, "game", "game")["status"] == "running"
    assert now_in(live) >= 10_000


def test_a_gap_just_over_the_limit_pauses(store):
    live = running_game(store)
    beat(live, store)
    let_time_pass(store, 31_001)
    beat(live, store)
    assert seen(live, "game", "game")["stalled_at"]


def test_a_hub_that_has_not_heard_of_a_resumption_still_finds_the_gap(store):
    live = running_game(store)
    as_gm(live, "game.pause")
    behind = registry_on(store).get(live.id)
    beat(behind, store)
    as_gm(live, "game.resume")
    let_time_pass(store, HOUR)
    beat(behind, store)
    assert (seen(live, "game", "game")["status"], now_in(live) < SLACK) == ("paused", True)


def test_a_gap_does_nothing_to_a_paused_game(store):
    live = running_game(store)
    paused = as_gm(live, "game.pause")
    let_time_pass(store, HOUR)
    beat(live, store)
    assert (now_in(live), seen(live, "game", "game")["stalled_at"]) == (paused.at, None)


def test_a_clock_set_back_neither_rewinds_nor_stops_the_game(store):
    let_time_pass(store, HOUR)
    live = running_game(store)
    beat(live, store)
    before = now_in(live)
    let_time_pass(store, -HOUR)
    times = [before]
    while times[-1] < before + 50:
        beat(live, store)
        times.append(now_in(registry_on(store).get(live.id)))
    assert times == sorted(times)
    assert times[-1] < SLACK
    assert seen(live, "game", "game")["status"] == "running"


def is_about_now(wall):
    return abs(wall - time.time() * 1000) < SLACK


def test_one_start_with_the_clock_fast_leaves_no_later_time_ahead(tmp_path, monkeypatch):
    set_the_clock(monkeypatch, HOUR)
    with closing(open_store(None, tmp_path)) as store:
        left_running = running_game(store)
        beat(left_running, store)
        before = now_in(left_running)
    set_the_clock(monkeypatch, 0)
    with closing(open_store(None, tmp_path)) as store:
        earlier = registry_on(store).get(left_running.id)
        beat(earlier, store)
        later = running_game(store)
        assert is_about_now(later.header.created)
        let_time_pass(store, 10_000)
        for live in (later, earlier, registry_on(store).get(earlier.id)):
            entry = as_gm(live, "news.announce", text="Noon")
            assert is_about_now(entry.wall)
            assert 10_000 <= entry.at <= now_in(live) < before + SLACK
        assert seen(earlier, "game", "game")["status"] == "running"


def test_an_outage_is_measured_rightly_though_the_clock_is_set_back_in_it(tmp_path, monkeypatch):
    with closing(open_store(None, tmp_path)) as store:
        set_the_clock(monkeypatch, 2 * HOUR)
        live = running_game(store)
        beat(live, store)
        let_time_pass(store, HOUR)
        beat(live, store)
        set_the_clock(monkeypatch, 0)
        beat(live, store)
        as_gm(live, "news.announce", text="Back soon")
        assert is_about_now(as_gm(live, "game.resume", catch_up=True).wall)
        assert HOUR - SLACK < now_in(live) < HOUR + SLACK
