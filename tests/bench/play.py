"""Players at a steady rate, whether or not the server keeps up.

Each faction in turn proposes a routine scavenge, rolls it, and writes to the GMs. A second later
the server settles the roll by itself. All of that reaches the faction and the GM.
"""

import json
import random
import time
from collections import defaultdict

from tests.bench.contestants import command


class Faction:
    def __init__(self, room, places, answered, first_step):
        self._room = room
        self._places = places
        self._answered = answered
        self._proposed = []
        self._moves = first_step

    def move(self):
        phone = self._room.phones[self._places[self._moves % len(self._places)]]
        step, self._moves = self._moves % 3, self._moves + 1
        if step == 0:
            kind, fields = "action.propose", {"activity": "scavenge", "site": "midden"}
        elif step == 1 and self._proposed:
            kind, fields = "action.roll", {"action": self._proposed.pop()}
        else:
            kind, fields = "message.send", {"text": "We need a ruling at the midden."}
        sent = time.monotonic()

        def hear(phone, message):
            if not message.startswith(b"43"):
                return self._room.hear(phone, message)
            (reply,) = json.loads(message[message.index(b"[") :])
            assert reply["ok"], reply
            self._answered.append((time.monotonic() - sent) * 1000)
            self._proposed += [reply["created"]] if step == 0 else []
            phone.hear = self._room.hear
            return None

        self._room.crowd.until(lambda: phone.hear == self._room.hear)
        phone.hear = hear
        phone.say(command(kind, **fields))


def play(rooms, seconds, per_second, ticks_per_second):
    """The rates are for all rooms together. Returns each command's milliseconds to its reply."""
    answered, factions, chance = [], [], random.Random(0)
    for room in rooms:
        places = defaultdict(list)
        for place, seat in enumerate(room.server.seats):
            places[seat["faction"]].append(place)
        factions += [Faction(room, own, answered, n % 3) for n, own in enumerate(places.values())]
    chance.shuffle(factions)
    moves = [factions[each % len(factions)].move for each in range(seconds * per_second)]
    ticks = [rooms[each % len(rooms)].tick for each in range(seconds * ticks_per_second)]
    agenda = [
        ((number + chance.random()) * seconds / len(deeds), deed)
        for deeds in (moves, ticks)
        for number, deed in enumerate(deeds)
    ]
    crowd, began = rooms[0].crowd, time.monotonic()
    for moment, deed in sorted(agenda, key=lambda each: each[0]):
        crowd.rest(began + moment - time.monotonic())
        deed()
    assert time.monotonic() - began < seconds + 1, "the players could not keep up their rate"
    crowd.until(lambda: len(answered) == len(moves))
    for room in rooms:
        room.wait_for_ticks()
    return answered
