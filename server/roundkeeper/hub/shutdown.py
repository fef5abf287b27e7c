"""Tracks the work in flight, so that a hub can finish it before it stops."""

from collections.abc import Iterator
from contextlib import contextmanager

from gevent import getcurrent


class InFlight(set[object]):
    """The greenlets that are doing one kind of work."""

    @contextmanager
    def joined(self) -> Iterator[None]:
        self.add(worker := getcurrent())
        try:
            yield
        finally:
            self.discard(worker)


class Shutdown:
    def __init__(self) -> None:
        self.begun = False
        self.commands = InFlight()
        self.requests = InFlight()
        """HTTP requests, but for Socket.IO's."""
        self.sockets = InFlight()
        """Websockets and long polls."""

    def is_too_late(self) -> bool:
        """Whether to refuse a new command. A request is finished, but a socket is closing."""
        return self.begun and getcurrent() not in self.requests

    def has_socket_commands(self) -> bool:
        return not self.commands <= self.requests
