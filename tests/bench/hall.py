"""A room in which every phone acts at once, and what that costs its server and its Wi-Fi."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass

from roundkeeper.hub.realtime.coalescing import PATCHES_A_SECOND
from tests.bench.figures import cpu_seconds
from tests.bench.room import Room

QUIET_SECONDS = 0.4
AT_THE_DOOR = 250
"""Phones that connect at once. These never dial twice, as a real one would if it were refused."""


@dataclass
class Cost:
    bytes: int = 0
    cpu: float = 0


class Hall(Room):
    def __init__(self, crowd, server, size):
        super().__init__(crowd, server, size)
        for first in range(0, size, AT_THE_DOOR):
            self.seat(range(first, min(size, first + AT_THE_DOOR)))
        self.answers = {}
        """By place, the answer to each phone's last command."""
        self.longest_silence = 0
        """The seconds for which a phone that awaited an answer heard nothing at all."""

    def send_all(self, words, places=None):
        """`words` gives each place its message."""
        self.answers = {}
        messages = {place: words(place) for place in places or range(self.size)}
        began = time.monotonic()
        for place, message in messages.items():
            self.ask(place, message)
        return began

    def all_at_once(self, words):
        """Returns the seconds until the last answer."""
        began = self.send_all(words)
        self.crowd.until(lambda: len(self.answers) == self.size)
        return time.monotonic() - began

    def ask(self, place, words):
        heard_at = time.monotonic()

        def hear(phone, message):
            nonlocal heard_at
            silence, heard_at = time.monotonic() - heard_at, time.monotonic()
            self.longest_silence = max(self.longest_silence, silence)
            if self.server.is_answer(message):
                self.answers[place], phone.hear = message, self.hear

        self.phones[place].hear = hear
        self.phones[place].say(words)

    def created(self, place):
        return json.loads(self.answers[place][3:])[0]["created"]

    def received(self):
        return sum(phone.received for phone in (self.gm, *self.phones.values()))

    def settle(self):
        """Until no more than a few pings come."""
        before = None
        while before is None or self.received() - before > self.size:
            before = self.received()
            self.crowd.rest(QUIET_SECONDS)

    @contextmanager
    def metered(self):
        self.settle()
        cost, received, cpu = Cost(), self.received(), cpu_seconds(self.server.process)
        yield cost
        self.crowd.rest(self.size / PATCHES_A_SECOND)  # For a counter that is being held back.
        self.settle()
        cost.bytes, cost.cpu = self.received() - received, cpu_seconds(self.server.process) - cpu
