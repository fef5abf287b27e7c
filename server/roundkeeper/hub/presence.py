"""Who is connected and how the server fares: for GMs alone, and in batches."""

import json
import secrets
from collections import Counter, defaultdict

from roundkeeper.common.values import Json
from roundkeeper.games.library import Library
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.hall import Hall
from roundkeeper.hub.timekeeper import Timekeeper

WORKERS_DOWN = "The workers are down, so the server is ending countdowns itself."


class Presence:
    def __init__(self, library: Library, hall: Hall, timekeeper: Timekeeper) -> None:
        self._library = library
        self._hall = hall
        self._timekeeper = timekeeper
        self._hub_id = secrets.token_hex(8)
        self._counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._told: dict[str, Json] = {}

    def report(self, live: LiveGame) -> Json:
        workers_down = self._timekeeper.workers_down
        alarms = (workers_down and WORKERS_DOWN, live.alarm, live.jams.alarm())
        return {
            "seats": dict(self._counts["seats", live.id]),
            "sounding": dict(self._counts["sounding", live.id]),
            "workers_down": workers_down,
            "alarms": list(filter(None, alarms)),
        }

    def share(self) -> None:
        counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        here = {
            "seats": self._hall.connections(),
            "sounding": self._hall.connections(sounding=True),
        }
        for hub in self._library.store.share_presence(self._hub_id, json.dumps(here)):
            for what, games in json.loads(hub).items():
                for game, seats in games.items():
                    counts[what, game].update(seats)
        self._counts = counts
        for live in self._library.opened():
            if (report := self.report(live)) != self._told.get(live.id):
                self._told[live.id] = report
                self._hall.tell_gms(live, "presence", report)
