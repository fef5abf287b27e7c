from concurrent.futures import ThreadPoolExecutor

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.store import StoreUnavailableError
from roundkeeper_tasks.local import LocalJobs
from tests.games.stored import as_gm, let_time_pass, registry_on, running_game, seen
from tests.support.small_game import gift


def test_a_resend_gets_the_first_entry_from_any_process(store):
    live = running_game(store)
    behind = registry_on(store).get(live.id)
    first = as_gm(live, "resource.adjust", id="once", **gift())
    for process in (live, behind, registry_on(store).get(live.id)):
        assert as_gm(process, "resource.adjust", id="once", **gift()) == first
        with pytest.raises(Refusal) as refusal:
            as_gm(process, "resource.adjust", id="once", **gift(2))
        assert refusal.value.code == "id_reused"
    assert len(store.read(live.id, 0)) == 3


def test_an_id_belongs_to_its_sender(store):
    live = running_game(store)
    gms = as_gm(live, "game.pause", id="1")
    assert (
        live.submit(ORGANISER, {"id": "1", "type": "seat.add", "name": "Di", "role": "gm"}) != gms
    )


def test_a_refusal_writes_nothing_and_leaves_its_id_free(store):
    live = running_game(store)
    with pytest.raises(Refusal):
        as_gm(live, "game.resume", id="1")
    assert len(store.read(live.id, 0)) == 2
    as_gm(live, "game.pause", id="1")


def test_a_command_that_loses_a_clash_is_decided_again(store, monkeypatch):
    live = running_game(store)
    rival, append = registry_on(store).get(live.id), store.append

    def append_after_the_rival(*what):
        monkeypatch.undo()
        as_gm(rival, "game.pause")
        return append(*what)

    monkeypatch.setattr(store, "append", append_after_the_rival)
    with pytest.raises(Refusal, match="paused"):
        as_gm(live, "game.pause")


def test_a_write_whose_answer_was_lost_is_not_made_twice(store, monkeypatch):
    live, append = running_game(store), store.append

    def append_unheard(*what):
        monkeypatch.undo()
        append(*what)
        raise StoreUnavailableError

    monkeypatch.setattr(store, "append", append_unheard)
    with pytest.raises(StoreUnavailableError):
        as_gm(live, "clock.tick", id="1", clock="army", by=1)
    as_gm(live, "clock.tick", id="1", clock="army", by=1)
    assert seen(live, "clock", "army")["filled"] == 1


def test_a_countdown_ends_once_however_many_try(store):
    live = running_game(store)
    projects = [
        as_gm(live, "project.start", name="Wall", faction="moles", seconds=seconds).created
        for seconds in (0.001, 3_000)
    ]
    processes = [registry_on(store).get(live.id) for _ in range(4)]
    while seen(live, "project", projects[0])["status"] == "running":
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda process: process.end_countdowns(), processes))
    assert sum('"countdown.end"' in entry for entry in store.read(live.id, 0)) == 1
    assert seen(live, "project", projects[1])["status"] == "running"


def test_long_work_on_one_game_holds_up_no_other_games_countdown(store):
    registry = registry_on(store)
    games = [registry.get(running_game(store).id) for _ in range(2)]
    held = games[0]
    keeper = Timekeeper(registry, LocalJobs())
    walls = {
        live: as_gm(live, "project.start", name="Wall", faction="moles", seconds=1).created
        for live in games
    }
    let_time_pass(store, 5_000)
    with ThreadPoolExecutor(1) as pool, held.current():
        pool.submit(keeper.check).result(timeout=60)
        assert [seen(live, "project", walls[live])["status"] for live in games] == [
            "running",
            "done",
        ]
    keeper.check()
    assert (seen(held, "project", walls[held])["status"], keeper.workers_down) == ("done", False)
