"""What a hub is in the middle of, so that it can finish that before it stops."""

from collections.abc import Iterator
from contextlib import contextmanager

from gevent import getcurrent


class InFlight(set[object]):
    """The greenlets that are at one kind of work."""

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
        """For a new command. A request is seen through, but a socket is about to be let go."""
        return self.begun and getcurrent() not in self.requests

    def owes_phones_answers(self) -> bool:
        return not self.commands <= self.requests
