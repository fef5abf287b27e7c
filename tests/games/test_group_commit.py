"""Commands that wait together are written together, and come out as they would have one by one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import pytest

from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.store import StoreUnavailableError
from tests.games.stored import as_gm, gm_of, let_time_pass, registry_on, running_game, seen
from tests.support.servers import eventually


@pytest.fixture
def live(store, monkeypatch):
    monkeypatch.setattr("roundkeeper.games.batch.LONGEST_SECONDS", 3_600)
    return running_game(store)


@pytest.fixture
def writes(live, store, monkeypatch):
    """How many entries each append had."""
    sizes, append = [], store.append
    monkeypatch.setattr(store, "append", lambda *what: sizes.append(len(what) - 2) or append(*what))
    return sizes


def players(live):
    return [seat.id for seat in live.game.state.open(Seat) if seat.role == "player"]


def note(**fields):
    return {"id": uuid4().hex, "type": "message.send", "text": "Help."} | fields


@contextmanager
def queued(live, commands):
    """Yields their futures while they all wait, in this order."""
    with ThreadPoolExecutor(len(commands)) as pool, live.log.lock.held():
        futures = []
        for command in commands:
            futures.append(pool.submit(live.submit, *command))
            eventually(lambda: sum(map(len, live._committer._queue._lanes)) == len(futures))
        yield futures


def together(live, commands):
    with queued(live, commands) as futures:
        pass
    return [each.exception() or each.result() for each in futures]


def test_a_group_is_one_write_and_each_command_sees_those_before_it(live, store, writes):
    vote = as_gm(live, "vote.open", question="Dig?", options=["Yes", "No"]).created
    ballot = {"id": "1", "type": "vote.cast", "vote": vote, "option": 0}
    together(live, [(seat, ballot) for seat in players(live)])
    assert writes == [1, len(players(live))]
    for process in (live, registry_on(store).get(live.id)):
        assert seen(process, "turnout", vote)["cast"] == len(players(live))


def test_a_safety_call_goes_first_and_then_a_gm(live):
    ada, abe, *_ = players(live)
    tick = {"id": "1", "type": "clock.tick", "clock": "army", "by": 1}
    call = {"id": "1", "type": "safety.raise"}
    entries = together(live, [(ada, note()), (gm_of(live), tick), (abe, call)])
    assert entries == sorted(entries, key=live.game.history.position, reverse=True)


def test_a_resend_and_a_refusal_in_a_group_write_nothing(live, writes):
    (ada, abe, *_), once = players(live), note()
    first, refusal, again = together(live, [(ada, once), (abe, note(text="")), (ada, once)])
    assert (first, refusal.code, writes) == (again, "malformed", [1])


def test_a_card_that_is_stopped_while_its_command_waits_is_refused(live):
    ada = players(live)[0]
    revoke = {"id": "1", "type": "seat.revoke", "seat": ada}
    assert together(live, [(ada, note()), (ORGANISER, revoke)])[0].code == "unauthorised"


def test_a_group_that_is_not_written_leaves_no_trace(live, store, monkeypatch):
    def fail(*_):
        raise StoreUnavailableError

    commands = [(seat, note()) for seat in players(live)]
    with monkeypatch.context() as patched:
        patched.setattr(store, "append", fail)
        assert {type(each) for each in together(live, commands)} == {StoreUnavailableError}
    fresh = registry_on(store).get(live.id)
    assert live.view(gm_of(live))["records"] == fresh.view(gm_of(live))["records"]
    assert live.game.history.actors == fresh.game.history.actors
    assert seen(live, "message", together(live, commands)[0].created)["order"] == 1


def test_a_group_that_loses_a_race_is_decided_again(live, store, monkeypatch):
    rival, append = registry_on(store).get(live.id), store.append

    def append_after_the_rival(*what):
        monkeypatch.setattr(store, "append", append)
        as_gm(rival, "message.send", faction="moles", text="First.")
        return append(*what)

    moles = [seat for seat in players(live) if live.actor(seat).faction == "moles"]
    monkeypatch.setattr(store, "append", append_after_the_rival)
    entries = together(live, [(seat, note()) for seat in moles])
    assert [seen(live, "message", each.created)["order"] for each in entries] == [2, 3]


def test_whoever_holds_the_game_can_submit_while_others_wait(live):
    with queued(live, [(players(live)[0], note())]) as (waiting,):
        paused = as_gm(live, "game.pause")
    assert live.game.history.position(paused) < live.game.history.position(waiting.result())


def test_countdowns_that_end_together_are_one_write(live, store, writes):
    for _ in range(5):
        as_gm(live, "project.start", name="Wall", faction="moles", seconds=5)
    let_time_pass(store, 10_000)
    live.submit(players(live)[0], note())  # The first entry after a jump of the clock goes alone.
    live.end_countdowns()
    assert writes == [1] * 6 + [5]
