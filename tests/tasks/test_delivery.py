"""One delivery job, run to its end, against targets that misbehave."""

import json
import ssl
import subprocess
import sys
from contextlib import closing

import pytest

from roundkeeper.cues import webhook
from roundkeeper.cues.cue import STALE_SECONDS, sample_cue
from roundkeeper.cues.targets import KeptTarget, read_target
from roundkeeper.store import StoreUnavailableError
from roundkeeper.store.sqlite import SqliteStore
from roundkeeper.store.sqlite_outbox import SqliteOutbox
from roundkeeper_tasks import delivery
from tests.support.listeners import GARBLE, HANG, HANG_UP, TRICKLE, DeadHook, Desk, Hook

FILLED = "clock.filled"


@pytest.fixture
def send(tmp_path, started, monkeypatch):
    """Returns the last result's words."""
    store = started(closing(SqliteStore(tmp_path)))
    monkeypatch.setattr(delivery, "PAUSES", (0.001, 0.001))

    def send(listener, more=None, *, late=0, **fields):
        target = read_target({"name": "A"} | listener.target(FILLED) | (more or {}), [FILLED])
        store.outbox.put_target("g", "a", KeptTarget(target=target, since=0).model_dump_json())
        cue = sample_cue("g", 0, store.now() - late * 1000)
        cue = cue.model_copy(update={"happening": FILLED} | fields)
        store.outbox.post("g", [("a", cue.model_dump_json())], None)
        delivery.DeliveryJob(store, "g", "a").run()
        return json.loads(store.outbox.queues("g")["a"].result)["words"]

    return send


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([200], "Delivered"),
        ([503, HANG_UP, 204], "Delivered"),
        ([429, 500, 502], "status 502"),
        ([HANG_UP] * 3, "hung up"),
        ([404], "status 404"),
        ([307], "redirects"),
        ([GARBLE], "not HTTP"),
    ],
)
def test_only_a_fault_that_may_pass_is_tried_again_with_the_same_id(send, started, answers, words):
    hook = started(Hook(*answers))
    assert words in send(hook, {"url": f"{hook.url}/cue?key=1#here"}, id="same")
    assert [cue["id"] for cue in hook.cues] == ["same"] * len(answers)
    assert {(path, sent["Idempotency-Key"]) for path, sent in hook.requests} == {
        ("/cue?key=1", "same")
    }


@pytest.mark.parametrize("answer", [HANG, TRICKLE])
def test_an_answer_that_never_ends_is_given_up(send, started, monkeypatch, answer):
    monkeypatch.setattr(webhook, "TIMEOUT_SECONDS", 0.1)
    assert "did not answer within" in send(started(Hook(usually=answer)))


def test_a_closed_port_is_named_as_such(send, started):
    desk = started(Desk())
    desk.go_deaf()
    assert "Nothing is listening" in send(desk, happening="test")
    assert "Nothing is listening" in send(started(DeadHook()))


@pytest.mark.parametrize("step", ["take", "queues", "acknowledge"])
def test_a_hiccup_of_the_store_neither_loses_a_cue_nor_repeats_it(send, started, monkeypatch, step):
    hook, sound = started(Hook()), getattr(SqliteOutbox, step)

    def fail_once(*_):
        monkeypatch.setattr(SqliteOutbox, step, sound)
        raise StoreUnavailableError

    monkeypatch.setattr(SqliteOutbox, step, fail_once)
    assert (send(hook), len(hook.cues)) == ("Delivered.", 1)


def test_a_crash_in_mid_send_never_fires_a_desk_twice(send, started, monkeypatch):
    desk, sound = started(Desk()), delivery._send
    monkeypatch.setattr(SqliteOutbox, "_lease_owner", lambda *_: None)  # Its hold has run out.
    monkeypatch.setattr(delivery, "_send", lambda *given: sys.exit(sound(*given)))
    with pytest.raises(SystemExit):
        send(desk, title="First")
    monkeypatch.setattr(delivery, "_send", sound)
    send(desk, title="Second")
    assert [desk.hear()[3] for _ in range(2)] == ["First", "Second"]


def test_a_stale_cue_is_dropped(send, started):
    hook = started(Hook())
    assert "Dropped" in send(hook, late=STALE_SECONDS + 1)
    assert hook.cues == []


def test_https_needs_a_trusted_certificate(send, started, tmp_path, monkeypatch):
    pem = tmp_path / "hook.pem"
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=hook"
    more = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([*make.split(), *more], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    hook = started(Hook(tls=tls))
    assert "not trusted" in send(hook)
    monkeypatch.setattr(webhook, "_trust", lambda: ssl.create_default_context(cafile=pem))
    assert (send(hook), len(hook.cues)) == ("Delivered.", 1)


def test_a_desk_gets_our_address_or_the_closest_of_its_own(send, started):
    desk = started(Desk())
    send(desk, subject="blight", value=8, title="疫" * 2_000, id="1")
    assert desk.hear() == ("/roundkeeper/clock/filled", "blight", 8, "疫" * 200, "1")
    own = [
        {"happening": FILLED, "subject": "blight", "address": "/cue/12/start"},
        {"happening": FILLED, "address": "/cue/1/start"},
    ]
    for subject in ("blight", "army"):
        send(desk, {"addresses": own}, subject=subject)
    assert [desk.hear(), desk.hear()] == [("/cue/12/start",), ("/cue/1/start",)]
