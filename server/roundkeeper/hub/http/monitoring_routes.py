"""Health for a balancer, and metrics for Prometheus."""

from collections import Counter
from collections.abc import Iterator

from flask import Blueprint, Response
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from roundkeeper.common.values import Json
from roundkeeper.games.live import DAMAGED
from roundkeeper.hub import metrics, replies
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.hub.realtime.subscriptions import Subscriptions
from roundkeeper.kernel.play import is_running

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"


def monitoring_routes(hub: Hub, subscriptions: Subscriptions, timekeeper: Timekeeper) -> Blueprint:
    routes = Blueprint("monitoring", __name__)
    collectors = CollectorRegistry()
    collectors.register(metrics.COUNTED)
    collectors.register(_Gauges(hub, subscriptions, timekeeper))
    ProcessCollector(registry=collectors)

    @routes.get("/healthz")
    def health() -> Json | tuple[replies.Failure, int]:
        if hub.shutdown.begun:
            return replies.refused("unavailable", "This server is stopping."), 503
        # A balancer would drop every hub for one game's damage, and with them all the other games.
        if any(not (each.game and hub.store.is_shared) for each in hub.registry.damage()):
            return replies.refused("unavailable", DAMAGED), 503
        # A write, since a store with a full disk can still be read.
        hub.store.put_setting("health", str(hub.store.now()))
        return {"ok": True}

    @routes.get("/metrics")
    def scrape() -> Response:
        access.require_monitor(hub)
        return Response(generate_latest(collectors), content_type=_TEXT_FORMAT)

    return routes


class _Gauges(Collector):
    """Read from memory alone, since they matter most when the store does not answer."""

    def __init__(self, hub: Hub, subscriptions: Subscriptions, timekeeper: Timekeeper) -> None:
        self._hub = hub
        self._subscriptions = subscriptions
        self._timekeeper = timekeeper

    def collect(self) -> Iterator[Metric]:
        hub, playable = self._hub, self._hub.registry.playable()
        for name, meaning, value in (
            ("connections", "Screens connected to this hub.", len(self._subscriptions.sids())),
            ("commands_in_flight", "Commands not yet answered.", len(hub.shutdown.commands)),
            ("workers_down", "1 if this hub ends countdowns.", self._timekeeper.workers_down),
            ("backups_failing", "1 if the last backup failed.", bool(hub.backups.trouble)),
            ("damaged", "1 if stored data is damaged.", bool(hub.registry.damage())),
            ("games_alarmed", "Games that lost entries.", sum(bool(g.alarm) for g in playable)),
        ):
            yield GaugeMetricFamily(f"roundkeeper_{name}", meaning, value)
        running = Counter(is_running(live.game.state) for live in playable)
        games = GaugeMetricFamily("roundkeeper_games", "Games in the store.", labels=["state"])
        games.add_metric(["running"], running[True])
        games.add_metric(["still"], running[False] + len(hub.registry.dormant))
        games.add_metric(["shut"], len(hub.registry.unreadable()))
        yield games
