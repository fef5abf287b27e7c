"""Runs a hub until it is told to stop. gevent must have been patched in before this is imported."""

import errno
import gc
import logging
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import gevent
from gevent.pywsgi import WSGIServer

from roundkeeper.hub.app import Chore, build
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.transport import Handler
from roundkeeper.store import StoreUnavailableError

BACKLOG = 4_096
DESCRIPTORS = 10_240

log = logging.getLogger(__name__)


class PortError(Exception):
    pass


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # The cards will hold an IPv4 address.
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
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


def serve(hub: Hub, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    _allow_many_sockets()
    # A hall that connects makes many objects and little garbage, and each search holds up the loop.
    gc.set_threshold(5_000)
    gevent.config.track_greenlet_tree = False
    app, chores = build(hub)
    # No access log: a card's link holds its code.
    server = WSGIServer(listener, app, handler_class=Handler, log=None)
    doing = [gevent.spawn(_keep_doing, chore) for chore in chores]
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: gevent.spawn(server.close))
    hub.rehearsals.play_against(*listener.getsockname()[:2])
    server.start()
    on_ready()
    server.serve_forever()
    hub.rehearsals.close()
    gevent.killall(doing)


def _keep_doing(chore: Chore) -> None:
    failing = False
    while True:
        try:
            chore.work()
            failing = False
        except StoreUnavailableError as error:
            if not failing:
                log.error("%s Trying again until it answers.", error)
            failing = True
        except Exception:
            log.exception("A background task failed, and will be tried again.")
            failing = True
        time.sleep(max(chore.rest, 0.25) if failing else chore.rest)


def _allow_many_sockets() -> None:
    """A phone takes two descriptors, and macOS allows a process 256 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = DESCRIPTORS if most == resource.RLIM_INFINITY else min(DESCRIPTORS, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
