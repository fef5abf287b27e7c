"""One file, so that its tests share one set of processes."""

import http.client
import re
import signal
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from uuid import uuid4

import pytest
from rq import Queue
from rq.serializers import JSONSerializer

from roundkeeper.backups import archive
from roundkeeper.common import limits
from roundkeeper_tasks import printing
from roundkeeper_tasks.queued import PRINTING
from tests.deploy.deployment import DEPLOY, METRICS_KEY, REDIS_PASSWORD, Deployment, metric, scrape
from tests.deploy.phones import TRANSPORTS, ProxiedPolling, dial, spread
from tests.support.listeners import HANG, Hook
from tests.support.servers import ADMIN_KEY, PATIENCE_SECONDS, Client, RemoteGame, eventually
from tests.support.small_game import begin, error_of, gift, supplies
from tests.support.wire import TurnedAwayError, Wire, by_ref, open_websocket


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with tempfile.TemporaryDirectory() as proxy_folder, Deployment() as deployment:
        Path(proxy_folder).chmod(0o755)  # Started by root, nginx works as another user.
        yield deployment.open(tmp_path_factory.mktemp("deployment"), Path(proxy_folder))


@pytest.fixture
def deployment(built):
    built.mend()
    return built


@pytest.fixture
def game(deployment):
    """Whatever a test does with it, no secret may reach a log."""
    game = RemoteGame(deployment, begin(deployment.hubs[0]).id)
    game.codes = {who: game.seat(who)["code"] for who in ("gm", "Ada")}
    game.gm = deployment.client(game.codes["gm"])
    with deployment.redis.client() as redis:
        codes = [code.decode() for code in redis.hkeys("roundkeeper:codes")]
    assert set(game.codes.values()) <= set(codes)
    yield game
    game.gm.post("game.pause")  # Or the hubs would go on timing it.
    logs = deployment.logs().lower().replace("-", "")
    for secret in (*codes, ADMIN_KEY, METRICS_KEY, REDIS_PASSWORD):
        assert secret.lower().replace("-", "") not in logs


def send_raw(proxy, text):
    with proxy.connect() as line:
        line.sendall(text.encode())
        answer = http.client.HTTPResponse(line)
        with answer:
            answer.begin()
            return answer.status


def test_the_proxy_passes_what_it_should_and_no_more(deployment, game, started):
    proxy, anyone, code = deployment.proxy, deployment.client(None), game.codes["Ada"]
    assert anyone.get("/healthz") == {"ok": True}
    assert "Warning: Redis" not in deployment.hubs[0].output()
    assert game.seat("Ada")["url"] == f"{proxy.url}/c/{code}"
    plain = Client(f"http://127.0.0.1:{proxy.plain_port}", None)
    moved = plain.request("GET", f"/c/{code}", allow_redirects=False)
    assert moved.headers["Location"] == f"https://127.0.0.1/c/{code}"

    def enter(origin):
        return anyone.request("POST", "/api/v1/session", {"Origin": origin}, json={"code": code})

    assert "; Secure" in enter(proxy.url).headers["Set-Cookie"]
    assert error_of(enter("https://elsewhere.test")) == (403, "forbidden")
    for path in ("/metrics", "//metrics", "/%6detrics"):
        ask = f"GET {path} HTTP/1.0\r\nAuthorization: Bearer {METRICS_KEY}\r\n\r\n"
        assert send_raw(proxy, ask) == 404

    for transport in TRANSPORTS:  # As a script, which knows nothing of `route`.
        script = started(dial(proxy, game.codes["gm"], transport, routed=False))
        assert all(script.send("resource.adjust", **gift())["ok"] for _ in range(6))
    for route in (f"&route={number}" for number in range(6)):
        poll = ProxiedPolling(proxy, route)
        upgrade = open_websocket(proxy.url, poll.sid, route, sslopt={"context": proxy.tls})
        with closing(upgrade):
            upgrade.send("2probe")
            assert upgrade.recv() == "3probe"
    folders = {deployment.admin.get(f"{game.path}/backups")["folder"] for _ in range(12)}
    assert len(folders) == 1

    largest = game.gm.request("PUT", "/api/v1/uploads/tune", data=bytes(limits.AUDIO_BYTES))
    assert "Content-Security-Policy" in largest.headers  # So it was a hub that refused it.
    too_large = bytes(limits.AUDIO_BYTES + 2 * 2**20)
    refusal = game.gm.request("PUT", "/api/v1/uploads/tune", data=too_large)
    assert error_of(refusal) == (413, "too_large")
    assert "proxy" in refusal.text
    restored = deployment.admin.request("PUT", "/api/v1/restore", data=too_large)
    assert error_of(restored) == (400, "malformed")
    opened = deployment.admin.request("POST", "/api/v1/editor/read", data=b"PK" + too_large)
    assert "its end is missing" in opened.text
    megabytes = re.findall(r"client_max_body_size (\d+)m", (DEPLOY / "nginx.conf").read_text())
    assert max(map(int, megabytes)) * 2**20 > archive.MOST_BYTES


def test_metrics_count_play_for_their_own_key_and_are_all_in_the_manual(deployment, game):
    hub = deployment.hubs[0]
    for secret in (None, "", game.codes["gm"], METRICS_KEY[:-1]):
        assert error_of(Client(hub.url, secret).request("GET", "/metrics")) == (401, "unauthorised")
    assert hub.admin.request("GET", "/metrics").ok
    assert Client(hub.url, METRICS_KEY).request("GET", "/api/v1/games").status_code == 401

    def counts():
        outcomes = ("accepted", "refused")
        return [metric(hub, "command_seconds_count", outcome=outcome) for outcome in outcomes]

    def series():
        return [(sample.name, sample.labels) for each in scrape(hub) for sample in each.samples]

    (accepted, refused), before = counts(), series()
    running, gm = metric(hub, "games", state="running"), Client(hub.url, game.codes["gm"])
    gm.send("resource.adjust", **gift())
    gm.send("game.pause")
    gm.post("no.such.command")
    assert counts() == [accepted + 2, refused + 1]
    assert metric(hub, "games", state="running") == running - 1
    eventually(lambda: metric(hub, "loop_lag_seconds_count"))
    assert series() == before

    manual = (DEPLOY.parent / "docs/deploying.md").read_text()
    served = {each.name + "_total" * (each.type == "counter") for each in scrape(hub)}
    listed = re.findall(r"`(roundkeeper_\w+)`[,:]", manual)
    assert set(listed) == {name for name in served if name.startswith("roundkeeper_")}
    assert set(re.findall(r"roundkeeper_\w+", manual)) <= served | {name for name, _ in before}


def test_no_code_is_logged_after_play_bad_requests_and_failures(deployment, game, started):
    """The `game` fixture searches the logs. This gives them every chance to hold a code."""
    proxy, code, hub = deployment.proxy, game.codes["Ada"], deployment.hubs[0]
    ada, referred = (
        deployment.client(code),
        {"Referer": f"{proxy.url}/c/{code}", "User-Agent": code},
    )
    for path in ("/c/", "/", "/?code=", "/api/v1/", "/api/v1/props/", "/socket.io/?EIO=4&sid="):
        for typed in (code, code.lower().replace("-", "")):
            ada.request("GET", path + typed, referred | {"Cookie": f"roundkeeper_seat_1={code}"})
    assert deployment.admin.request("GET", f"{game.path}/cards.pdf").ok
    assert not ada.post(code, text=code).ok
    for garbled, status in (
        (f"GET /c/{code} HTTP/9\r\n\r\n", 505),
        (f"{code} /c/{code} HTTP/1.1\r\n\r\n", 400),
        (f"GET /c/{code}{'x' * 9_000} HTTP/1.1\r\n\r\n", 414),
        (f"PUT /c/{code} HTTP/1.1\r\nHost: {code}\r\nContent-Length: 99000000\r\n\r\n", 413),
    ):
        assert send_raw(proxy, garbled) == status
    with pytest.raises(TurnedAwayError):
        dial(proxy, code + "?", "websocket")

    deployment.mend(*deployment.workers)
    faults = metric(hub, "faults_total")
    with deployment.redis.client() as redis:
        # An order that a worker cannot read, as from a hub of another release.
        queue = Queue(PRINTING, redis, serializer=JSONSerializer)
        queue.enqueue(printing.typeset, f'"{code}"', False, "en", failure_ttl=1)
        eventually(lambda: "input_value='[hidden]'" in deployment.workers[0].output())
        # Damage in the store, which errors then quote.
        redis.hset("roundkeeper:presence", "damaged", f"{code},{ADMIN_KEY},{REDIS_PASSWORD}")
        eventually(lambda: "[hidden],[hidden],[hidden]" in hub.output())
        redis.hdel("roundkeeper:presence", "damaged")
    assert metric(hub, "faults_total") > faults

    failures = metric(hub, "store_failures_total")
    deployment.redis.kill()
    assert error_of(ada.request("GET", "/healthz")) == (503, "unavailable")
    assert error_of(ada.request("GET", f"/api/v1/props/{code}")) == (503, "unavailable")
    eventually(lambda: metric(hub, "store_failures_total") > failures)
    deployment.redis.start()
    eventually(lambda: ada.request("GET", "/healthz").ok)
    ada.request("DELETE", f"/c/{code}")
    eventually(lambda: " DELETE /c 405 " in proxy.output(), "the access log")


def test_play_goes_on_when_either_hub_is_killed(deployment, game, started):
    gm, code = game.gm, game.codes["Ada"]
    for doomed in deployment.hubs:
        deployment.mend(*deployment.workers)
        phones = spread(deployment, code, started)
        before = supplies(gm)
        on_doomed = Client(doomed.url, game.codes["gm"])
        first = on_doomed.send("resource.adjust", id=(once := uuid4().hex), **gift())
        project = on_doomed.send("project.start", name="Wall", faction="moles", seconds=1)[
            "created"
        ]
        for phone in phones.values():
            phone.until(lambda phone=phone, project=project: phone.record("project", project))

        doomed.kill()
        for transport in TRANSPORTS:
            phones[doomed, transport].until_closed()
            phones[doomed, transport] = started(dial(deployment.proxy, code, transport))
        assert gm.send("resource.adjust", id=once, **gift()) == first
        assert deployment.client(None).request("GET", f"/c/{code}").status_code != 502
        for phone in phones.values():
            action = phone.send("action.propose", activity="free", text="Dig on.")["created"]
            assert phone.send("action.withdraw", action=action)["ok"]
        later = gm.send("project.start", name="Moat", faction="moles", seconds=0.1)["created"]
        for phone in phones.values():
            for each in (project, later):
                phone.until(lambda p=phone, e=each: p.record("project", e).get("status") == "done")
        assert supplies(gm) == before + 1
        fresh = by_ref(deployment.client(code).get("/api/v1/view")["records"])
        for phone in phones.values():
            assert phone.drain().records == fresh
            phone.close()


def test_sigterm_lets_a_worker_finish_its_cue(deployment, game, started):
    deployment.mend(*deployment.workers)
    hook = started(Hook(HANG))
    target = f"{game.path}/targets/hook"
    deployment.admin.request("PUT", target, json=hook.target("clock.filled"))
    cue = deployment.admin.request("POST", f"{target}/test").json()["cue"]
    eventually(lambda: hook.cues)
    for worker in deployment.workers:
        worker.process.send_signal(signal.SIGTERM)
    assert [worker.process.wait(PATIENCE_SECONDS) for worker in deployment.workers] == [0, 0]
    (listed,) = deployment.admin.get(f"{game.path}/targets")["targets"]
    assert listed["result"]["cue"] == cue  # The hook never answers, so it was waited out.


def test_sigterm_answers_what_is_in_flight_and_lets_phones_go(deployment, game, started):
    hub, other = deployment.hubs
    phones = spread(deployment, game.codes["gm"], started)
    before, redis = supplies(game.gm), started(deployment.redis.client())
    leaving = [phones[hub, transport] for transport in TRANSPORTS]
    # A request whose body is slow to come. Phones must not be kept waiting for it.
    slow = started(socket.create_connection(("127.0.0.1", hub.port), PATIENCE_SECONDS))
    body = b'{"id": "slow", "type": "clock.tick", "clock": "army", "by": 1}'
    head = f"POST /api/v1/commands HTTP/1.1\r\nAuthorization: Bearer {game.codes['gm']}\r\n"
    slow.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n".encode())
    idle = started(Wire(hub.url, game.codes["gm"]))

    with ThreadPoolExecutor() as pool:
        redis.client_pause(PATIENCE_SECONDS * 1000, all=False)
        try:
            senders = [*leaving, Client(hub.url, game.codes["gm"])]
            answers = [pool.submit(each.send, "resource.adjust", **gift()) for each in senders]
            eventually(lambda: metric(hub, "commands_in_flight") == 3)
            hub.process.send_signal(signal.SIGTERM)
            eventually(lambda: "Stopping, once" in hub.output())
            assert error_of(hub.admin.request("GET", "/healthz")) == (503, "unavailable")
            assert idle.send("resource.adjust", **gift())["error"]["code"] == "unavailable"
        finally:
            redis.client_unpause()
        assert all(answer.result()["ok"] for answer in answers)

    for phone in (*leaving, idle):
        phone.until_closed()
    for transport in TRANSPORTS:
        started(dial(deployment.proxy, game.codes["gm"], transport))
    assert metric(other, "connections") == 4
    assert hub.process.poll() is None
    slow.sendall(body)
    assert slow.recv(12) == b"HTTP/1.1 200"
    assert hub.process.wait(PATIENCE_SECONDS) == 0
    assert supplies(game.gm) == before + 3

    other.process.send_signal(signal.SIGTERM)
    assert other.process.wait(PATIENCE_SECONDS) == 0
    assert error_of(game.gm.post("game.pause")) == (503, "unavailable")
