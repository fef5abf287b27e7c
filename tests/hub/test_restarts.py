import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import pytest
import requests

from roundkeeper.store import open_store
from tests.games.stored import let_time_pass
from tests.support.servers import eventually
from tests.support.small_game import begin, error_of, gift, supplies


def test_killing_the_hub_loses_no_answered_command(start_hub):
    hub = start_hub()
    gm = begin(hub).client("gm")
    before, numbers, answered, sent = supplies(gm), count(), {}, []

    def stream():
        with suppress(requests.RequestException):
            for name in map(str, numbers):
                sent.append(name)
                answered[name] = gm.send("resource.adjust", id=name, **gift())

    with ThreadPoolExecutor(4) as pool:
        streams = [pool.submit(stream) for _ in range(4)]
        try:
            eventually(lambda: len(answered) > 40)
        finally:
            hub.kill()
    assert [each.result() for each in streams] == [None] * 4
    hub.start()
    assert len(answered) <= supplies(gm) - before <= len(sent)
    again = {name: gm.send("resource.adjust", id=name, **gift()) for name in sent}
    assert {name: again[name] for name in answered} == answered
    assert supplies(gm) - before == len(sent)
    assert error_of(gm.post("resource.adjust", id="0", **gift(2))) == (409, "id_reused")


@pytest.mark.long
def test_a_short_outage_passes_and_a_long_one_pauses_the_game(start_hub):
    hub = start_hub()
    gm = begin(hub).client("gm")

    def outage(milliseconds):
        shown = gm.get("/api/v1/view")["now"]
        hub.kill()
        with closing(open_store(hub.redis_url, hub.data)) as store:
            let_time_pass(store, milliseconds)
        hub.start()
        view = gm.get("/api/v1/view")
        return view["paused"], view["now"] - shown

    def start_project(seconds):
        return gm.send("project.start", name="Wall", faction="moles", seconds=seconds)["created"]

    quick, slow = start_project(3), start_project(1_800)
    paused, passed = outage(3_000)
    assert not paused
    assert passed >= 3_000
    eventually(lambda: gm.record("project", quick)["status"] == "done")

    paused, passed = outage(3_600_000)
    assert paused
    assert 0 <= passed < 600_000
    assert gm.record("project", slow)["status"] == "running"
    gm.send("game.resume", catch_up=True)
    eventually(lambda: gm.record("project", slow)["status"] == "done")
    assert hub.stop(signal.SIGTERM) == 0
    assert "Traceback" not in hub.output()
