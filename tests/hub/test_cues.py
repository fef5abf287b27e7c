"""From a GM's tap to a target, through real hubs and workers."""

import signal
from contextlib import closing

from roundkeeper.cues.cue import STALE_SECONDS
from roundkeeper.cues.targets import MOST_TARGETS, KeptTarget, read_target
from roundkeeper.hub.background.cue_dispatcher import CueDispatcher
from roundkeeper.store import open_store
from roundkeeper_tasks.local import LocalJobs
from tests.games.stored import as_gm, registry_on, running_game, set_the_clock
from tests.support.listeners import HANG, DeadHook, Desk, Hook
from tests.support.servers import Client, HubProcess, RedisServer, WorkerProcess, eventually
from tests.support.small_game import TOML, begin, error_of

NEWS = "news.announced"


def aim(game, name, target):
    return game.hub.admin.request("PUT", f"{game.path}/targets/{name}", json=target)


def listed(game):
    return {each["id"]: each for each in game.hub.admin.get(f"{game.path}/targets")["targets"]}


def announce(gm, text, **fields):
    gm.send("news.announce", text=text, **fields)


def settled(game):
    eventually(lambda: not any(each["waiting"] for each in listed(game).values()))


def test_chosen_public_happenings_reach_a_hook_and_a_desk(shared_hub, started):
    secret = '{id = "plot", name = "Plot", hidden = true}'
    game = shared_hub.new_game(toml=TOML.replace("clocks = [", f"clocks = [{secret}, "))
    gm = game.client("gm")
    gm.send("game.start")
    hook, desk = started(Hook()), started(Desk())
    announce(gm, "Too early")
    assert aim(game, "hook", hook.target("clock.advanced", NEWS)).ok
    assert aim(game, "desk", desk.target("clock.advanced", "clock.filled")).ok
    gm.send("clock.tick", clock="army", by=2)
    gm.send("clock.tick", clock="army", by=-1)
    gm.send("clock.tick", clock="plot", by=1)
    for _ in range(2):
        announce(gm, "Resent", id="once")
    announce(gm, "Last")
    assert hook.titles(until="Last") == ["Army", "Resent", "Last"]
    cue = hook.cues[0]
    assert cue == {
        "game": game.id,
        "happening": "clock.advanced",
        "subject": "army",
        "title": "Army",
        "value": 2,
    } | {opaque: cue[opaque] for opaque in ("id", "at", "wall")}
    assert desk.hear()[:4] == ("/roundkeeper/clock/advanced", "army", 2, "Army")

    test = game.hub.admin.request("POST", f"{game.path}/targets/desk/test").json()["cue"]
    assert desk.hear() == ("/roundkeeper/test", "test", 1, "A test from Roundkeeper", test)
    settled(game)
    assert listed(game)["desk"]["result"].items() >= {"ok": True, "cue": test}.items()
    assert hook.url not in str([gm.get("/api/v1/view"), gm.get("/api/v1/history")])

    game.hub.admin.request("DELETE", f"{game.path}/targets/hook")
    assert list(listed(game)) == ["desk"]
    missing = game.hub.admin.request("POST", f"{game.path}/targets/hook/test")
    assert error_of(missing) == (404, "not_found")


def test_a_hung_target_and_a_dead_one_hold_up_nothing_else(small_game, started):
    game, gm = small_game, small_game.client("gm")
    hung, well = started(Hook(usually=HANG)), started(Hook())
    for name, hook in {"dead": started(DeadHook()), "hung": hung, "well": well}.items():
        aim(game, name, hook.target(NEWS))
    news = [str(number) for number in range(10)]
    for text in news:
        announce(gm, text)
    assert well.titles(until="9") == news
    project = gm.send("project.start", name="Wall", faction="moles", seconds=0.05)["created"]
    eventually(lambda: gm.record("project", project)["status"] == "done")
    assert listed(game)["hung"]["waiting"] > 1
    eventually(lambda: "Nothing is listening" in str(listed(game)["dead"]["result"]))
    game.hub.admin.request("DELETE", f"{game.path}/targets/dead")
    hung.released.set()
    assert list(dict.fromkeys(hung.titles(until="9"))) == news


def test_targets_are_checked_and_counted(sqlite_hub, started):
    game, target = begin(sqlite_hub), started(Hook()).target("game.ended")
    assert error_of(aim(game, "A b", target)) == (400, "malformed")
    assert error_of(aim(game, "a", target | {"happenings": ["dawn"]})) == (400, "malformed")
    assert all(aim(game, number, target).ok for number in (*range(MOST_TARGETS), 0))
    assert error_of(aim(game, "more", target)) == (409, "limit")


def test_a_restart_sends_what_a_crash_left_unsent_or_unanswered(tmp_path, started):
    game, hook = begin(started(HubProcess(tmp_path))), started(Hook())
    aim(game, "hook", hook.target(NEWS))
    announce(game.client("gm"), "Before")
    hook.titles(until="Before")
    hook.answers.append(HANG)
    announce(game.client("gm"), "In mid-send")
    hook.titles(until="In mid-send")
    game.hub.kill()
    with closing(open_store(None, game.hub.data)) as store:
        as_gm(registry_on(store).get(game.id), "news.announce", text="As it fell")
    game.hub.start()
    announce(game.client("gm"), "After")
    assert hook.titles(until="After") == ["Before", *["In mid-send"] * 2, "As it fell", "After"]
    assert hook.cues[1] == hook.cues[2]


def test_what_happened_long_before_a_hub_started_is_not_sent(tmp_path, started, monkeypatch):
    store, hook = started(closing(open_store(None, tmp_path))), started(Hook())
    live, target = running_game(store), read_target({"name": "A"} | hook.target(NEWS), [NEWS])
    store.outbox.put_target(live.id, "a", KeptTarget(target=target, since=0).model_dump_json())
    as_gm(live, "news.announce", text="Stale")
    set_the_clock(monkeypatch, STALE_SECONDS * 1000 + 1)
    as_gm(live, "news.announce", text="Fresh")
    registry = registry_on(store)
    registry.open_all()
    CueDispatcher(registry, LocalJobs()).check()
    assert hook.titles(until="Fresh") == ["Fresh"]
    eventually(lambda: not store.outbox.queues(live.id)["a"].leased)


def test_two_hubs_send_each_cue_once_and_in_order_with_workers_or_without(tmp_path, started):
    redis_server, hook = started(RedisServer(tmp_path)), started(Hook())
    worker = started(WorkerProcess(tmp_path, redis_server))
    hubs = [started(HubProcess(tmp_path, redis_url=redis_server.url)) for _ in range(2)]
    quick = TOML.replace("council = {minutes = 600}", "council = {minutes = 0.001}")
    game = hubs[0].new_game(toml=quick)
    gms = [Client(hub.url, game.seat("gm")["code"]) for hub in hubs]
    aim(game, "hook", hook.target(NEWS, "phase.opened"))
    gms[0].send("game.start")
    eventually(lambda: len(hook.cues) == 2, "the phase that a countdown opens")
    assert [cue["subject"] for cue in hook.cues] == ["council", "action"]

    news = [str(number) for number in range(30)]
    for number, text in enumerate(news):
        if number == 20:
            settled(game)
            eventually(redis_server.jobs_done)
            worker.signal(signal.SIGSTOP)
        announce(gms[number % 2], text)
    assert hook.titles(until="29")[2:] == news

    settled(game)
    worker.signal(signal.SIGCONT)
    hubs[1].restart()
    announce(gms[1], "Last")
    assert hook.titles(until="Last")[2:] == [*news, "Last"]
    assert len({cue["id"] for cue in hook.cues}) == len(hook.cues)
    assert "Traceback" not in "".join(each.output() for each in (worker, *hubs))
