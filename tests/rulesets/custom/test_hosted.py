"""A club's own game on real servers: workers, backups and rehearsals."""

from contextlib import closing

import pytest
import tomlkit

from roundkeeper.kit import Seat
from roundkeeper.store.redis import RedisStore
from roundkeeper_tasks.queued import QueuedJobs
from tests.backups.test_restoring import backup, but_for_the_game, restore
from tests.games.stored import as_gm, registry_on, seen
from tests.rulesets.custom.treaty import act, adjust, larger, settings
from tests.support.scenarios import scenario_from
from tests.support.servers import Client, RedisServer, RemoteGame, WorkerProcess, eventually


def toml(**more):
    return tomlkit.dumps(settings(**larger(**more)))


@pytest.mark.long
def test_a_worker_ends_a_timed_order_once_and_none_early(tmp_path, started):
    redis_server = started(RedisServer(tmp_path))
    started(WorkerProcess(tmp_path, redis_server))
    store, jobs = started(closing(RedisStore(redis_server.url))), QueuedJobs(redis_server.url)
    started(closing(jobs))
    timed = {"resolve": "timed", "cost": {"coin": 2}, "results": [adjust("standing", 1)]}
    actions = [act("quick", minutes=0.0001, **timed), act("slow", minutes=50, **timed)]
    live = registry_on(store).create(scenario_from(toml(actions=actions)))
    as_gm(live, "game.start")
    seat = next(each.id for each in live.game.state.open(Seat) if each.part == "Ulla")
    due, not_due = (as_gm(live, "order.place", action=a["id"], seat=seat).created for a in actions)
    eventually(lambda: live.time(store.heartbeat()) > seen(live, "order", due)["ends_at"])
    for _ in range(2):
        jobs.end_countdowns(live)
    eventually(lambda: redis_server.jobs_done() == 2)
    live = registry_on(store).get(live.id)
    assert [seen(live, "order", each)["stage"] for each in (due, not_due)] == ["settled", "running"]
    values = [seen(live, "counter", f"{each} north")["value"] for each in ("coin", "standing")]
    assert (values, seen(live, "held", "coin north")["amount"]) == ([6, 3], 2)


def test_a_backup_moves_sealed_orders_drafts_and_mended_rules_to_the_other_store(
    sqlite_hub, redis_hub
):
    game = sqlite_hub.new_game(toml=toml())
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    gm.send("action.write", setup=act("parade"))
    bid = {"action": "bid", "target": "pans"}
    game.client("Ulla").send("order.place", stake=4, **bid)
    order = game.client("Remo").send("order.place", stake=3, **bid)["created"]
    gm.send("order.rule", order=order, text="So close", results=[adjust("standing", 1)])
    moved = RemoteGame(redis_hub, restore(redis_hub, backup(game)).json()["id"])
    for seat in game.seats():
        there, here = (Client(hub.url, seat["code"]) for hub in (redis_hub, sqlite_hub))
        assert but_for_the_game(there) == but_for_the_game(here)
    gm = moved.client("gm")
    gm.send("game.resume")
    gm.send("turn.publish")
    assert gm.record("site", "pans")["owner"] == "north"
    assert gm.record("counter", "standing south")["value"] == 3
    assert moved.client("Remo").record("order", order)["reply"] == "So close"


@pytest.mark.long
def test_a_rehearsal_plays_itself_to_the_end(sqlite_hub):
    phases = {"talks": {"minutes": 0.2}, "orders": {"minutes": 0.2, "timed": False}}
    sealed = [act(f"vow{n}", resolve="sealed", phases=["orders"], per="player") for n in range(3)]
    written = toml(phases=phases, seasons=[{"name": "Once", "rounds": 1}], actions=sealed)
    game = sqlite_hub.new_game(toml=written)
    choices = {"gm": "simulated", "pace": "brisk", "room": "keen"}
    begun = sqlite_hub.admin.request("POST", f"{game.path}/rehearsal", json=choices).json()
    gm = RemoteGame(sqlite_hub, begun["rehearsal"]["game"]).client("gm")
    eventually(lambda: gm.records("bulletin"), "a turn to be published", patience=120)
    eventually(lambda: gm.records("ending"), "the ending")
    assert {each["stage"] for each in gm.records("order")} == {"settled"}
