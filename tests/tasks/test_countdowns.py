"""Countdowns end once, never early, and whatever becomes of the workers."""

import signal
from collections import Counter
from contextlib import closing

import pytest

from roundkeeper.features.phases.rounds import present_phase
from roundkeeper.hub.background import timekeeper
from roundkeeper.hub.realtime.presence import WORKERS_DOWN
from roundkeeper.store.redis import RedisStore
from roundkeeper_tasks.queued import QueuedJobs
from tests.games.stored import as_gm, let_time_pass, registry_on, running_game, seen
from tests.support.pdfs import qr_texts
from tests.support.servers import HubProcess, RedisServer, WorkerProcess, eventually
from tests.support.small_game import begin
from tests.support.wire import wire_to


def start_project(console, seconds):
    return console.send("project.start", name="Wall", faction="moles", seconds=seconds)["created"]


def ends_heard(console):
    records = (record for patch in console.heard("patch") for record in patch["records"])
    return [each for each in records if each["kind"] == "project" and each["status"] == "done"]


def see_a_project_out(console):
    project = start_project(console, 0.05)
    console.until(lambda: console.record("project", project)["status"] == "done")


def workers_down(console):
    return console.drain().heard("presence")[-1]["workers_down"]


def test_each_ends_once_and_none_early(small_game, started):
    console = started(wire_to(small_game, "gm"))
    projects = [start_project(console, 0.05 + number / 100) for number in range(10)]
    console.send("game.pause")
    projects += [start_project(console, 0.3) for _ in range(45)]
    console.send("game.resume")
    console.until(lambda: len(ends_heard(console)) >= len(projects))
    ends = ends_heard(console.drain())
    assert Counter(end["id"] for end in ends) == Counter(projects)
    assert all(end["finished_at"] >= end["ends_at"] for end in ends)


def test_a_pause_holds_a_countdown_back(small_game, started):
    console, elsewhere = (
        started(wire_to(game, "gm")) for game in (small_game, begin(small_game.hub))
    )
    console.send("game.pause")
    project = start_project(console, 0.001)
    see_a_project_out(elsewhere)
    assert console.drain().record("project", project)["status"] == "running"
    console.send("game.resume")
    console.until(lambda: ends_heard(console))


def test_a_worker_ends_countdowns_with_no_hub_at_all(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    worker = started(WorkerProcess(tmp_path, redis_server))
    store, jobs = started(closing(RedisStore(redis_server.url))), QueuedJobs(redis_server.url)
    started(closing(jobs))
    live = running_game(store)
    due, not_due = (
        as_gm(live, "project.start", name="Wall", faction="moles", seconds=seconds).created
        for seconds in (0.001, 3_000)
    )
    eventually(lambda: live.time(store.heartbeat()) > seen(live, "project", due)["ends_at"])
    for _ in range(3):
        jobs.end_countdowns(live)
    eventually(lambda: redis_server.jobs_done() == 3)
    live = registry_on(store).get(live.id)
    assert [seen(live, "project", each)["status"] for each in (due, not_due)] == ["done", "running"]
    assert sum('"countdown.end"' in entry for entry in store.read(live.id, 0)) == 1

    with redis_server.client() as client:  # As when Redis comes back without its latest writes.
        client.delete(*client.keys("rq:workers*"))
    jobs.end_countdowns(live)
    eventually(jobs.has_workers)
    assert worker.stop(signal.SIGINT) == 0
    assert not jobs.has_workers()
    assert "Traceback" not in worker.output()


def test_in_a_rush_the_hub_ends_countdowns_itself(tmp_path, started, monkeypatch):
    monkeypatch.setattr(timekeeper, "RUSH_MILLISECONDS", 3_600_000)
    monkeypatch.setattr(timekeeper, "WORKER_TIMEOUT_SECONDS", 3_600)
    url = started(RedisServer(tmp_path)).url
    store, jobs = started(closing(RedisStore(url))), started(closing(QueuedJobs(url)))
    registry = registry_on(store)
    keeper, live = timekeeper.Timekeeper(registry, jobs), registry.get(running_game(store).id)
    registry.listeners.append(keeper)
    project = as_gm(live, "project.start", name="Wall", faction="moles", seconds=0.001).created
    eventually(lambda: keeper.check() or jobs.has_backlog())
    assert seen(live, "project", project)["status"] == "running"
    for number in range(timekeeper.RUSH_ENTRIES):
        as_gm(live, "news.announce", text=f"News {number}")
    keeper.check()
    assert seen(live, "project", project)["status"] == "done"
    assert not keeper.workers_down


def test_a_phase_in_overtime_turns_without_a_worker_while_play_goes_on(
    tmp_path, started, monkeypatch
):
    monkeypatch.setattr(timekeeper, "WORKER_TIMEOUT_SECONDS", 0)
    url = started(RedisServer(tmp_path)).url
    store, jobs = started(closing(RedisStore(url))), started(closing(QueuedJobs(url)))
    registry = registry_on(store)
    keeper, live = timekeeper.Timekeeper(registry, jobs), registry.get(running_game(store).id)
    as_gm(live, "phase.next")
    action = as_gm(live, "action.propose", activity="free", text="Dig", faction="moles").created
    as_gm(live, "phase.next")
    as_gm(live, "phase.extend", seconds=-36_000)
    live.end_countdowns()
    as_gm(live, "action.withdraw", action=action)
    keeper.check()
    assert present_phase(live.game.state).overtime
    let_time_pass(store, 10)
    as_gm(live, "news.announce", text="Play goes on")
    keeper.check()
    assert (present_phase(live.game.state).round, keeper.workers_down) == (2, True)


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
def test_the_hub_stands_in_for_workers_and_says_so_until_they_are_back(tmp_path, started, blow):
    redis_server = started(RedisServer(tmp_path))
    game = begin(started(HubProcess(tmp_path, redis_url=redis_server.url)))
    console = started(wire_to(game, "gm"))
    assert console.drain().heard("presence")[-1]["alarms"] == [WORKERS_DOWN]
    see_a_project_out(console)

    worker = started(WorkerProcess(tmp_path, redis_server))
    eventually(lambda: not workers_down(console))
    see_a_project_out(console)
    eventually(redis_server.jobs_done)

    worker.signal(blow)
    see_a_project_out(console)
    eventually(lambda: workers_down(console))
    see_a_project_out(console)
    if blow == signal.SIGKILL:
        cards = game.hub.admin.request("GET", f"{game.path}/cards.pdf")
        assert len(qr_texts(cards.content)) == len(game.seats())
        assert workers_down(console)
        worker.restart()
    else:
        worker.signal(signal.SIGCONT)
    eventually(lambda: not workers_down(console))
    assert len(ends_heard(console)) == 4
    assert "Traceback" not in game.hub.output()


def test_a_worker_stops_when_told_even_with_redis_gone(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    worker = started(WorkerProcess(tmp_path, redis_server))
    redis_server.kill()
    eventually(worker.output)
    assert worker.stop(signal.SIGTERM) == 0
    assert "Traceback" not in worker.output()
