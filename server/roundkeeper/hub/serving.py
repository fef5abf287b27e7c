"""Runs a hub until it is told to stop. gevent must have been patched in before this is imported."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import click
import gevent
from gevent.event import Event
from gevent.pywsgi import WSGIServer

from roundkeeper.hub import metrics
from roundkeeper.hub.app import PeriodicTask, build
from roundkeeper.hub.context import Hub
from roundkeeper.hub.realtime.transport import Handler, Transport
from roundkeeper.hub.reporting import REPORT_SECONDS, AppPipes, Reporter
from roundkeeper.hub.shutdown import Shutdown
from roundkeeper.store import StoreDamagedError, StoreUnavailableError

BACKLOG = 4_096
DESCRIPTORS = 10_240
GRACE_SECONDS = 20
"""How long a hub that is stopping waits for what it has begun."""
FLUSH_SECONDS = 1
"""How long it waits for a phone to read its last messages."""
LAG_PROBE_SECONDS = 0.1

log = logging.getLogger(__name__)


class PortError(click.ClickException):
    pass


def bind(host: str, port: int) -> socket.socket:
    """Binds the port. It refuses connections until `serve` listens, so that a proxy moves on."""
    with _explained(host, port):
        listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
        try:
            if os.name == "posix":  # On Windows, this would let two servers have one port.
                listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if host == "::" and socket.has_dualstack_ipv6():  # The cards hold an IPv4 address.
                listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            listener.bind((host, port))
        except BaseException:
            listener.close()
            raise
    return listener


@contextmanager
def _explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (TypeError, ValueError):
        raise PortError(f"“{host}” is not an address. Check --host.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortError(
                f"Port {port} is taken, perhaps by another Roundkeeper."
                " Stop that program, or choose another port with --port."
            ) from None
        raise PortError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from None


def serve(
    hub: Hub, listener: socket.socket, on_ready: Callable[[], None], pipes: AppPipes | None
) -> None:
    _allow_many_sockets()
    # A full collection stalls a big game for 150 ms, and closed connections leave no cycles.
    # The middle generation goes at every other turn, since five turns' worth takes 25 ms.
    gc.set_threshold(1_000, 0, 1_500)
    gevent.config.track_greenlet_tree = False
    logging.getLogger().addHandler(metrics.FaultCounter())
    app, tasks = build(hub)
    # No access log: a card's link holds its code.
    server = WSGIServer(listener, app, handler_class=_handler(hub.shutdown), log=None)
    tasks += [PeriodicTask(_measure_loop_lag, 0), PeriodicTask(hub.store.inspect_if_due, 0.5)]
    greenlets = [gevent.spawn(_run_forever, task) for task in tasks]
    stopping, done = Event(), Event()

    def on_interrupt() -> None:
        (done if stopping.is_set() else stopping).set()  # A second Ctrl+C does not wait.

    signal.signal(signal.SIGTERM, lambda *_: gevent.spawn(stopping.set))
    signal.signal(signal.SIGINT, lambda *_: gevent.spawn(on_interrupt))
    place = listener.getsockname()[:2]
    hub.rehearsals.play_against(*place)
    with _explained(*place):
        listener.listen(BACKLOG)
    server.start()
    on_ready()
    if pipes:
        reporter = Reporter(hub, app.extensions["subscriptions"], pipes, stopping.set)
        greenlets.append(gevent.spawn(_run_forever, PeriodicTask(reporter.report, REPORT_SECONDS)))
    stopping.wait()
    hub.rehearsals.close()
    greenlets.append(gevent.spawn(_drain, hub.shutdown, server, app.extensions["transport"]))
    greenlets[-1].link(lambda _: done.set())
    done.wait(GRACE_SECONDS)
    gevent.killall(greenlets)


def _handler(shutdown: Shutdown) -> type[Handler]:
    class Counted(Handler):
        def handle_one_response(self) -> None:
            is_socket = (self.path or "").startswith("/socket.io/")
            with (shutdown.sockets if is_socket else shutdown.requests).joined():
                super().handle_one_response()
            if shutdown.begun:
                self.close_connection = True

    return Counted


def _drain(shutdown: Shutdown, server: WSGIServer, transport: Transport) -> None:
    shutdown.begun = True
    if shutdown.commands or shutdown.requests:
        log.warning("Stopping, once what is under way has been answered.")
    # The port stays open for these two, since a polling phone must ask for its answer.
    _wait_while(shutdown.has_socket_commands)
    _wait_while(transport.has_queued_packets, FLUSH_SECONDS)
    server.close()
    transport.close_all()
    _wait_while(lambda: shutdown.sockets, FLUSH_SECONDS)
    transport.close_all()  # Those that were still connecting.
    _wait_while(lambda: shutdown.requests)


def _wait_while(is_busy: Callable[[], object], seconds: float = GRACE_SECONDS) -> None:
    give_up_at = time.monotonic() + seconds
    time.sleep(0.01)  # What has only just arrived is not counted yet.
    while is_busy() and time.monotonic() < give_up_at:
        time.sleep(0.01)


def _measure_loop_lag() -> None:
    due = time.monotonic() + LAG_PROBE_SECONDS
    time.sleep(LAG_PROBE_SECONDS)
    metrics.LOOP_LAG.observe(max(0, time.monotonic() - due))


def _run_forever(task: PeriodicTask) -> None:
    failing = False
    while True:
        try:
            task.work()
            failing = False
        except StoreUnavailableError as error:
            metrics.STORE_FAILURES.inc()
            if not failing and not isinstance(error, StoreDamagedError):  # That is logged already.
                log.error("%s Trying again until it answers.", error)
            failing = True
        except Exception:
            log.exception("A background task failed, and will be tried again.")
            failing = True
        time.sleep(max(task.interval, 0.25) if failing else task.interval)


def _allow_many_sockets() -> None:
    """Each phone takes a descriptor, and macOS allows a process 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = DESCRIPTORS if most == resource.RLIM_INFINITY else min(DESCRIPTORS, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
