"""Notes when another device reaches the address on the cards."""

import time
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import request

from roundkeeper.hub.addresses import machine_adapters
from roundkeeper.hub.context import Hub
from roundkeeper.store import StoreUnavailableError

COOLDOWN_SECONDS = 2
"""After a visit is noted, so that a queue at the door costs few writes."""
FRESH_MINUTES = 120
"""Any older, and a visit may have been on another Wi-Fi that gave the same address."""


class Visitors:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._quiet_until = 0.0

    def note_request(self) -> None:
        """Runs before each request. It grants nothing, so it can believe the headers."""
        if time.monotonic() < self._quiet_until or not request.path.endswith("/session"):
            return
        with suppress(StoreUnavailableError):  # The note is not worth turning the visitor away.
            self._note()

    def _note(self) -> None:
        address, store = self._hub.addresses.current(), self._hub.store
        host = request.headers.get("X-Forwarded-Host", request.host).partition(",")[0].strip()
        sender = request.headers.get("X-Forwarded-For", request.remote_addr or "")
        if host.lower() == urlsplit(address).netloc and _is_elsewhere(sender.partition(",")[0]):
            self._quiet_until = time.monotonic() + COOLDOWN_SECONDS
            store.put_setting("visited", f"{store.now()} {address}")

    def minutes_since_a_visit(self) -> int | None:
        """None unless one came lately, and to the present address."""
        when, _, address = (self._hub.store.setting("visited") or "").partition(" ")
        if address != self._hub.addresses.current():
            return None
        minutes = (self._hub.store.now() - int(when)) // 60_000
        return minutes if 0 <= minutes < FRESH_MINUTES else None


def _is_elsewhere(sender: str) -> bool:
    with suppress(ValueError):
        ip = ip_address(sender.strip().removeprefix("::ffff:"))
        return not ip.is_loopback and all(ip != own.ip for own in machine_adapters())
    return False
