"""Tells a phone whose request is still waiting that the server is busy, and not gone."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from roundkeeper.hub.realtime.transport import Transport

BUSY_SECONDS = 1
"""Well within the silence after which a phone dials again, which would add to the rush."""


class KeepAlive:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._since: dict[str, float] = {}

    @contextmanager
    def answering(self, sid: str) -> Iterator[None]:
        self._since[sid] = time.monotonic()
        try:
            yield
        finally:
            self._since.pop(sid, None)

    def reassure(self) -> None:
        long_ago = time.monotonic() - BUSY_SECONDS
        if waiting := [sid for sid, since in self._since.items() if since < long_ago]:
            self._transport.send("busy", [({}, self._transport.recipients(waiting))])
