"""What a drill does to a game in play. Each returns once the venue has been put right again."""

import resource
import signal
import socket
import struct
import subprocess
import threading
import time
from contextlib import contextmanager
from functools import partial

from roundkeeper.store.redis_client import TIMEOUT_SECONDS
from tests.drills.caches import let_the_game_go_dormant, spoil_the_snapshot
from tests.drills.damage import damage_a_stopped_hub, flip_a_bit, zero_a_page
from tests.drills.dials import OWN_CLOCK, REDIS_CLOCK
from tests.drills.venues import Hosted, Laptop
from tests.support.servers import PATIENCE_SECONDS, Client, eventually

HOUR = 3_600_000
SHORT_JUMP = 10_000


def kill_a_hub(drill):
    hub = drill.rng.choice(drill.venue.hubs)
    _start_a_rush(drill)
    hub.kill()
    if len(drill.venue.hubs) > 1:
        drill.crowd.play_on(5)
    hub.start()


def kill_a_hub_in_a_burst(drill):
    """Everyone votes while the hubs are stopped, so that their commands are written as a group.

    It is done twice, and the second time a hub is killed as it writes.
    """
    crowd, hubs = drill.crowd, drill.venue.hubs
    question = {"question": f"Dig {drill.rng.random()}?", "options": ["Yes", "No"], "minutes": 0.05}
    vote = crowd.gm.send("vote.open", **question, secret=drill.rng.random() < 0.5).get("created")
    for option, kills in enumerate((False, True)):
        moves = ({"type": "vote.cast", "vote": vote, "option": option}, {"type": "safety.raise"})
        together = threading.Barrier(len(crowd.players) + 1, timeout=PATIENCE_SECONDS)

        def act(phone, moves=moves, together=together):
            together.wait()
            together.wait()
            for move in (*moves, crowd.note(phone)):
                phone.write(move)

        for phone in crowd.players:
            phone.begin(partial(act, phone))
        together.wait()
        for hub in hubs:
            hub.signal(signal.SIGSTOP)
        together.wait()
        time.sleep(0.1)
        for hub in hubs:
            hub.signal(signal.SIGCONT)
        if kills:
            time.sleep(drill.rng.uniform(0, 0.01))
            drill.rng.choice(hubs).restart()


def kill_the_worker(drill):
    (worker,) = drill.venue.workers
    worker.kill()
    drill.crowd.play_on(drill.rng.randint(1, 25))
    worker.start()


def kill_redis(drill):
    _start_a_rush(drill)
    drill.venue.redis.kill()
    time.sleep(drill.rng.uniform(0, 1))
    drill.venue.redis.start()


def freeze_redis(drill):
    """What was sent to it meanwhile is carried out after its senders have given up."""
    _start_a_rush(drill)
    drill.venue.redis.signal(signal.SIGSTOP)
    time.sleep(TIMEOUT_SECONDS + drill.rng.uniform(0.3, 1.5))
    drill.venue.redis.signal(signal.SIGCONT)


def drop_connections(drill):
    """Each with a command just sent, and its answer unread."""

    def drop(phone):
        _post_a_note(drill, phone)
        with_a_reset = struct.pack("ii", 1, 0)
        phone.connection.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, with_a_reset)
        phone.hang_up()

    _on_some_phones(drill, drop)


def leave_connections_half_open(drill):
    """The phone dials again, and the hub never hears that the old connection is dead."""

    def abandon(phone):
        _post_a_note(drill, phone)
        phone.abandoned.append(phone.connection)
        phone.connection = None

    _on_some_phones(drill, abandon)


def send_commands_twice(drill):
    """A new one on the socket and to every hub at once, and an old one long after."""

    def repeat(phone):
        accepted = [each for each in phone.sent_commands if any(r["ok"] for r in each.replies)]
        old = phone.rng.sample(accepted, min(1, len(accepted)))
        for sent_command in (phone.write(drill.crowd.note(phone)), *old):
            numbers = [phone.post(sent_command), phone.post(sent_command)]
            for hub in drill.venue.hubs:
                client = Client(hub.url, phone.seat["code"])
                reply = client.request("POST", "/api/v1/commands", json=sent_command.body)
                sent_command.replies.append(reply.json())
            sent_command.replies.extend(map(phone.connection.reply, numbers))

    _on_some_phones(drill, repeat)


def stall_a_phone(drill):
    """It asks for views enough to fill the system's buffers, and reads nothing as others play."""
    phone, views = drill.rng.choice(drill.crowd.phones), 30
    if drill.rng.random() < 0.25:  # Enough to be cut off, which only a GM may ask for.
        phone, views = drill.crowd.gm, 600
    asked, woken = threading.Event(), threading.Event()

    def stall():
        for _ in range(views):
            phone.connection.emit("sync")
        asked.set()
        woken.wait()

    stalled = phone.begin(stall)
    try:
        assert asked.wait(PATIENCE_SECONDS)
        drill.crowd.play_on(15)
    finally:
        woken.set()
    stalled.result(PATIENCE_SECONDS)


def fill_the_disk(drill):
    """For the one process that writes the log, by a limit on the size of its files."""
    redis, hub = drill.venue.redis, drill.venue.hubs[0]
    if redis:
        journals = (file for file in redis.folder.rglob("*.incr.aof"))
        room = max(file.stat().st_size for file in journals) + drill.rng.randrange(4_000)
        with _files_limited(redis, room):
            # Redis stops rather than answer for a write that it could not keep.
            eventually(lambda: redis.process.poll() is not None, "Redis to stop")
        redis.start()
        return
    # The hub's own output must still fit, or a traceback would go unseen.
    with _files_limited(hub, hub.log.stat().st_size + drill.rng.randrange(20_000, 60_000)):
        eventually(lambda: not hub.is_ready(), "the health check to fail")
        time.sleep(drill.rng.uniform(0.3, 1))


def jump_the_clock(drill):
    """The one by which games are timed."""
    _jump(drill, REDIS_CLOCK if drill.venue.redis else OWN_CLOCK)


def jump_the_hubs_clocks(drill):
    """When hosted, game time does not go by them."""
    drill.venue.dials[OWN_CLOCK] += drill.rng.choice((-HOUR, HOUR))


def start_a_second_server(drill):
    """On the same data folder. A laptop's is turned away, and on Redis it is one more hub."""
    second = drill.venue.another_hub()
    if not drill.venue.redis:
        options = {"capture_output": True, "text": True, "timeout": PATIENCE_SECONDS}
        done = subprocess.run(second.command, env=second.environment, check=False, **options)
        assert done.returncode == 1, done
        assert "already using" in done.stderr, done
        return
    with second:
        for phone in drill.crowd.phones:
            phone.hubs = [*drill.venue.hubs, second]
        drop_connections(drill)
        drill.crowd.play_on(10)
        for phone in drill.crowd.phones:
            phone.hubs = drill.venue.hubs


_EVERYWHERE = (
    kill_a_hub,
    kill_a_hub_in_a_burst,
    spoil_the_snapshot,
    let_the_game_go_dormant,
    drop_connections,
    leave_connections_half_open,
    send_commands_twice,
    stall_a_phone,
    fill_the_disk,
    jump_the_clock,
    start_a_second_server,
    flip_a_bit,
)
FAULTS = {
    Laptop: (*_EVERYWHERE, zero_a_page, damage_a_stopped_hub),
    Hosted: (*_EVERYWHERE, kill_the_worker, kill_redis, freeze_redis, jump_the_hubs_clocks),
}


def _jump(drill, clock):
    """Back, a little ahead and far ahead, in any order."""
    for jump in drill.rng.sample((-HOUR // 2, SHORT_JUMP, HOUR), 3):
        drill.venue.dials[clock] += jump
        drill.crowd.play_on(5)


def _start_a_rush(drill):
    """So that the blow falls on commands that are under way."""
    gm, delay = drill.crowd.gm, drill.rng.uniform(0, 0.01)
    for phone in drill.crowd.players:
        phone.begin(lambda phone=phone: phone.write(drill.crowd.note(phone)))
    gm.do(lambda: [gm.write(drill.crowd.note(gm)) for _ in range(4)])
    time.sleep(delay)


def _post_a_note(drill, phone):
    phone.post(phone.write(drill.crowd.note(phone)))
    time.sleep(phone.rng.choice((0, 0.001, 0.02)))


def _on_some_phones(drill, errand):
    able = [drill.crowd.gm, *drill.crowd.players]
    chosen = drill.rng.sample(able, drill.rng.randint(1, len(able)))
    for outcome in [phone.begin(partial(errand, phone)) for phone in chosen]:
        outcome.result(PATIENCE_SECONDS)


@contextmanager
def _files_limited(server, size):
    pid = server.process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        if server.process.poll() is None:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
