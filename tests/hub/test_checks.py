"""The checks before the doors open."""

from tests.support.servers import Client, HubProcess, RedisServer, eventually
from tests.support.small_game import TOML
from tests.support.wire import wire_to


def verdicts(game):
    return {each["id"]: each for each in game.hub.admin.get(f"{game.path}/checks")["checks"]}


def doubts(game):
    return {name: each["verdict"] for name, each in verdicts(game).items() if each["mend"]}


def visit(hub, host, sender=None):
    headers = {"Host": f"{host}:{hub.port}"} | ({"X-Forwarded-For": sender} if sender else {})
    assert Client(hub.url, None).request("GET", "/api/v1/session", headers).ok


def test_each_check_fails_until_its_thing_is_seen_to(tmp_path, started):
    hub = started(HubProcess(tmp_path, host_name="hall.test"))
    game = hub.new_game(toml=TOML)
    left = {"address": "doubtful", "device": "bad", "projector": "bad", "consoles": "bad"}

    def still_to_do():
        # How full this machine's disk is must not decide the test.
        return {name: v for name, v in doubts(game).items() if name not in ("store", "backups")}

    assert still_to_do() == left
    assert hub.admin.request("GET", f"{game.path}/cards.pdf").ok
    visit(hub, "hall.test")  # From this computer.
    visit(hub, "old.test", "192.0.2.7")  # To another address.
    with wire_to(game, "screen") as wall, wire_to(game, "gm") as console:
        eventually(lambda: "No console can sound" in verdicts(game)["consoles"]["found"])
        console.call("sound")
        eventually(lambda: still_to_do() == {"device": "bad", "projector": "bad"})
        assert "sound is off" in verdicts(game)["projector"]["found"]
        wall.call("sound")
        wall.call("sync")
        visit(hub, "hall.test", "192.0.2.7")
        eventually(lambda: not still_to_do())

    hub.command[-1] = f"http://moved.test:{hub.port}"
    hub.restart()
    assert still_to_do() == left | {"address": "bad"}


def test_a_careless_redis_no_workers_and_a_missing_stick_are_each_named(tmp_path, started):
    redis = started(RedisServer(tmp_path, "--appendonly", "no"))
    (tmp_path / "stick").touch()
    hub = HubProcess(tmp_path, "--backups", tmp_path / "stick/x", redis_url=redis.url)
    hub.environment["ROUNDKEEPER_ALLOW_LOSSY_REDIS"] = "1"
    game = started(hub).new_game(toml=TOML)
    found = verdicts(game)
    assert "appendonly yes" in found["store"]["mend"]
    assert "roundkeeper worker" in found["workers"]["mend"]
    assert found["backups"]["verdict"] == "bad"
    with redis.client() as client:
        for name, value in {
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory": "50mb",
        }.items():
            client.config_set(name, value)
    assert "with only" in verdicts(game)["store"]["found"]
