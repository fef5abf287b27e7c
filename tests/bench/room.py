"""A GM and a number of phones at one server, and the time that a tick takes to reach them all."""

import random
import time
from collections import Counter

MARK = b"tick-"
WARM_UP = 5


class Room:
    def __init__(self, crowd, server, size):
        self.crowd = crowd
        self.server = server
        self.size = size
        self.phones = {}
        self.unseated = 0
        self.took = []
        """Milliseconds from each of the GM's ticks until the last phone had it."""
        self.last_view = self.last_tick = None
        self._sent = []
        self._reached = Counter()
        self.seat([None])
        self.gm = self.phones.pop(None)
        self.gm.hear = lambda phone, message: None

    def seat(self, places=None):
        """Connects these phones all at once, and returns the seconds until each has its view."""
        began = time.monotonic()
        for place in range(self.size) if places is None else places:
            self._connect(place)
        self.crowd.until(lambda: not self.unseated)
        return time.monotonic() - began

    def drop(self, places=None):
        for place in list(self.phones) if places is None else places:
            self.crowd.drop(self.phones.pop(place))

    def tick(self):
        number = len(self._sent)
        words = self.server.tick(number, f"{MARK.decode()}{number:05}")
        self._sent.append(time.monotonic())
        self.gm.say(words)

    def ticks(self, count):
        """One at a time in a quiet room, after a few to warm up."""
        chance = random.Random(0)
        for _ in range(WARM_UP + count):
            self.crowd.rest(chance.uniform(0.04, 0.08))
            self.tick()
            self.wait_for_ticks()
        return self.took[-count:]

    def wait_for_ticks(self):
        self.crowd.until(lambda: len(self.took) == len(self._sent))

    def hear(self, phone, message):
        if (at := message.find(MARK)) >= 0:
            number = int(message[at + len(MARK) : at + len(MARK) + 5])
            self._reached[number] += 1
            if self._reached[number] == self.size:
                self.took.append((time.monotonic() - self._sent[number]) * 1000)
                self.last_tick = message

    def _connect(self, place):
        def arriving(phone, message):
            assert not message.startswith(b"44"), message
            if self.server.is_seated(phone, place, message):
                phone.hear, self.last_view = self.hear, message
                self.unseated -= 1

        self.unseated += 1
        way_in = (self.server.port, self.server.path(place), self.server.greeting(place))
        self.phones[place] = self.crowd.connect(*way_in, arriving)
