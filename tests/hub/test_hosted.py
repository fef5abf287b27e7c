"""Several hubs on one Redis, and a Redis that goes away."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from tests.support.servers import Client, HubProcess, RedisServer, WorkerProcess, eventually
from tests.support.small_game import begin, error_of, gift, supplies
from tests.support.wire import TurnedAwayError, Wire, by_ref, wire_to


def test_two_hubs_serve_one_game_as_one(redis_hub, tmp_path, started):
    second = started(HubProcess(tmp_path, redis_url=redis_hub.redis_url))
    game = begin(redis_hub)
    urls = (redis_hub.url, second.url)
    gms = [Client(url, game.seat("gm")["code"]) for url in urls]
    phones = [started(wire_to(game, "Ada", url)) for url in urls]
    before = supplies(gms[0])

    def send_all(gm, names):
        return [gm.send("resource.adjust", id=name, **gift()) for name in names]

    shared = [f"shared {number}" for number in range(20)]
    batches = [shared, shared, *([f"{hub} {n}" for n in range(20)] for hub in urls)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(send_all, gms * 2, batches))
    assert replies[0] == replies[1]
    for phone in phones:
        phone.until(lambda phone=phone: len(phone.heard("patch")) == 60)
        assert phone.records == by_ref(game.client("Ada").get("/api/v1/view")["records"])
    assert [supplies(gm) for gm in gms] == [before + 60] * 2

    ada = game.seat("Ada")["id"]
    eventually(lambda: all(gm.get("/api/v1/presence")["seats"] == {ada: 2} for gm in gms))
    project = gms[0].send("project.start", name="Wall", faction="moles", seconds=0.1)["created"]
    for phone in phones:
        phone.until(lambda phone=phone: phone.record("project", project).get("status") == "done")
    gms[0].send("seat.revoke", seat=ada)
    phones[1].until_closed()
    assert len(phones[1].heard("patch")) == 62
    assert "Traceback" not in second.output()


def test_everything_waits_while_redis_is_down_and_then_recovers(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    started(WorkerProcess(tmp_path, redis_server))
    hub = started(HubProcess(tmp_path, redis_url=redis_server.url))
    game = begin(hub)
    gm, code, console = game.client("gm"), game.seat("Ada")["code"], started(wire_to(game, "gm"))
    before = supplies(gm)

    redis_server.kill()
    for response in (
        gm.post("resource.adjust", id="1", **gift()),
        gm.request("GET", "/api/v1/view"),
        gm.request("GET", "/healthz"),
        hub.admin.request("POST", "/api/v1/games", json={"scenario": "warrens"}),
    ):
        assert error_of(response) == (503, "unavailable")
    assert console.send("resource.adjust", id="1", **gift())["error"]["code"] == "unavailable"
    with pytest.raises(TurnedAwayError, match="unavailable"):
        Wire(hub.url, code)

    redis_server.start()
    eventually(hub.is_ready)
    gm.send("resource.adjust", id="1", **gift())
    assert supplies(gm) == before + 1

    def a_worker_ends_a_project():
        project = console.send("project.start", name="Wall", faction="moles", seconds=0.05)
        # Only the follower can bring this to the socket, if a worker wrote it.
        console.until(lambda: console.record("project", project["created"])["status"] == "done")
        return redis_server.jobs_done() and not gm.get("/api/v1/presence")["workers_down"]

    eventually(a_worker_ends_a_project)
    assert "Traceback" not in hub.output()


def test_a_hub_puts_back_what_a_power_cut_tore_off_and_tells_the_gms(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    hub = started(HubProcess(tmp_path, redis_url=redis_server.url))
    game = begin(hub)
    gm, console = game.client("gm"), started(wire_to(game, "gm"))
    (journal,) = (file for file in redis_server.folder.rglob("*.aof") if "base" not in file.name)
    size, before = journal.stat().st_size, supplies(gm)
    gm.send("resource.adjust", **gift())

    redis_server.kill()
    os.truncate(journal, size + 7)
    redis_server.start()
    console.until(lambda: "put them back" in str(console.heard("presence")))
    eventually(hub.is_ready)
    assert supplies(gm) == before + 1
    hub.restart()
    assert supplies(gm) == before + 1


def test_a_phone_whose_command_waits_is_told_that_the_server_is_busy(redis_hub, started):
    wire = started(wire_to(begin(redis_hub), "Ada"))
    with redis.Redis.from_url(redis_hub.redis_url) as client:
        client.client_pause(4_000, all=False)
        number = wire.emit("command", {"id": "1", "type": "message.send", "text": "Anyone?"})
        wire.until(lambda: wire.heard("busy"))
        client.client_unpause()
    assert wire.answer(number)["ok"]
