from roundkeeper.store.outbox import MOST_WAITING, TargetQueue
from tests.support.servers import eventually


def drained(outbox, target="desk"):
    cues = []
    while cue := outbox.take("g", target, "ann", 60):
        cues.append(cue)
        outbox.acknowledge("g", target, cue)
    return cues


def test_an_entry_is_claimed_once_even_over_a_restart(reopen):
    store = reopen()
    for target in ("desk", "hook"):
        store.outbox.put_target("g", target, "{}")
    assert store.outbox.post("g", [("desk", "a"), ("hook", "b"), ("gone", "c"), ("desk", "d")], 5)
    store.close()
    outbox = reopen().outbox
    claimed = [outbox.post("g", [("desk", str(at))], at) for at in (5, 4, None, 10, 10)]
    assert claimed == [False, False, True, True, False]
    assert outbox.post("another game", [], 0)
    assert drained(outbox) == ["a", "d", "None", "10"]
    assert (drained(outbox, "hook"), drained(outbox, "gone")) == (["b"], [])


def test_one_job_leases_a_target_until_it_is_done_or_dead(store):
    outbox = store.outbox
    outbox.put_target("g", "desk", "{}")
    outbox.post("g", [("desk", cue) for cue in "ab"], 1)
    assert [outbox.take("g", "desk", who, 60) for who in ("ann", "bob")] == ["a", None]
    assert outbox.queues("g") == {"desk": TargetQueue("{}", None, 2, leased=True)}
    for _ in range(2):
        outbox.acknowledge("g", "desk", "a")
    assert outbox.take("g", "desk", "ann", 0.01) == "b"
    assert eventually(lambda: outbox.take("g", "desk", "bob", 60)) == "b"
    outbox.acknowledge("g", "desk", "b")
    assert outbox.take("g", "desk", "bob", 60) is None
    assert outbox.queues("g") == {"desk": TargetQueue("{}", None, 0, leased=False)}


def test_only_the_newest_cues_wait_and_they_go_with_their_target(store):
    outbox, cues = store.outbox, [str(number) for number in range(MOST_WAITING + 5)]
    outbox.put_target("g", "desk", "old")
    outbox.post("g", [("desk", cue) for cue in cues], 1)
    assert drained(outbox) == cues[5:]

    outbox.put_result("g", "desk", "fine")
    assert outbox.queues("g")["desk"].result == "fine"
    outbox.put_target("g", "desk", "new")
    assert outbox.queues("g")["desk"][:2] == ("new", None)
    outbox.post("g", [("desk", "late")], 2)
    outbox.remove_target("g", "desk")
    outbox.put_result("g", "desk", "late")
    assert (outbox.queues("g"), drained(outbox)) == ({}, [])
