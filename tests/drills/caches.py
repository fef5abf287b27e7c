"""Faults that fall on snapshots and on dormant games."""

import threading
from functools import partial

from tests.drills.dials import IMPATIENT
from tests.store.damaging import flipped
from tests.support.servers import PATIENCE_SECONDS, eventually


def spoil_the_snapshot(drill):
    """A hub starts on one that has a bit flipped, is cut short, is empty or is an older one."""
    venue, rng = drill.venue, drill.rng
    snapshot = partial(venue.cached, drill.crowd.game.id, "snapshot")
    drill.crowd.play_on(10)
    old = eventually(snapshot, "a snapshot")
    drill.crowd.play_on(10)
    hub, at = rng.choice(venue.hubs), rng.randrange(len(old))
    hub.kill()
    spoilt = rng.choice((flipped(old, at, rng.randrange(8)), old[:at], b"", old))
    venue.put_cached(drill.crowd.game.id, "snapshot", spoilt)
    hub.start()


def let_the_game_go_dormant(drill):
    """Everyone leaves a paused game, and comes back to hubs that have let it go or never had it."""
    venue, crowd, back = drill.venue, drill.crowd, threading.Event()
    summary = partial(venue.cached, crowd.game.id, "summary")
    earlier, gone = summary(), threading.Semaphore(0)

    def leave(phone):
        phone.hang_up()
        gone.release()
        back.wait()

    crowd.come_to_rest(PATIENCE_SECONDS)
    errands = [phone.begin(partial(leave, phone)) for phone in crowd.phones]
    try:
        assert all(gone.acquire(timeout=PATIENCE_SECONDS) for _ in errands)
        venue.dials[IMPATIENT] = True
        for hub in venue.hubs:  # Or they would wait for the half-open connections to time out.
            hub.restart()
        eventually(lambda: summary() != earlier, "the game to go dormant")
        if drill.rng.random() < 0.5:
            drill.rng.choice(venue.hubs).restart()
    finally:
        venue.dials[IMPATIENT] = False
        back.set()
    crowd.play()
