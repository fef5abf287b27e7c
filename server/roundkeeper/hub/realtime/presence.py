"""Tells GMs, once a second, who is connected to any hub and what is wrong with the server."""

import json
import secrets
from collections import Counter, defaultdict

from typing_extensions import TypedDict

from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.hub.realtime.subscriptions import Subscriptions
from roundkeeper.i18n import InLanguage, marked, translated

WORKERS_DOWN = marked("The workers are down, so the server is ending countdowns itself.")


class PresenceReport(TypedDict):
    seats: dict[str, int]
    sounding: dict[str, int]
    workers_down: bool
    alarms: list[str]


class Presence:
    def __init__(
        self, registry: GameRegistry, subscriptions: Subscriptions, timekeeper: Timekeeper
    ) -> None:
        self._registry = registry
        self._subscriptions = subscriptions
        self._timekeeper = timekeeper
        self._hub_id = secrets.token_hex(8)
        self._counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._sent: dict[str, PresenceReport] = {}

    def report(self, live: LiveGame) -> PresenceReport:
        workers_down = self._timekeeper.workers_down
        alarms = (workers_down and WORKERS_DOWN, live.alarm, live.failed_deadlines.alarm())
        return {
            "seats": dict(self._counts["seats", live.id]),
            "sounding": dict(self._counts["sounding", live.id]),
            "workers_down": workers_down,
            "alarms": [translated(alarm) for alarm in alarms if alarm],
        }

    def share(self) -> None:
        counts: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        here = {
            "seats": self._subscriptions.connections(),
            "sounding": self._subscriptions.connections(sounding=True),
        }
        for hub in self._registry.store.share_presence(self._hub_id, json.dumps(here)):
            for what, games in json.loads(hub).items():
                for game, seats in games.items():
                    counts[what, game].update(seats)
        self._counts = counts
        for live in self._registry.opened():
            with InLanguage(live.game.language):
                report = self.report(live)
            if report != self._sent.get(live.id):
                self._sent[live.id] = report
                self._subscriptions.send_to_gms(live, "presence", dict(report))
