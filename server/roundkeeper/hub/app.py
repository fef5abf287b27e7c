"""The one place where the hub's parts are wired together."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, cast

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from roundkeeper.editing.uploads import ScenarioUploads
from roundkeeper.hub.background.cue_dispatcher import CueDispatcher
from roundkeeper.hub.background.snapshotter import Snapshotter
from roundkeeper.hub.background.sweeper import STRAY_SECONDS, Sweeper
from roundkeeper.hub.background.timekeeper import BEAT_SECONDS, CHECK_SECONDS, Timekeeper
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http.access import is_own_origin
from roundkeeper.hub.http.routes import add_routes
from roundkeeper.hub.realtime.keepalive import BUSY_SECONDS, KeepAlive
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.hub.realtime.sockets import handle_sockets
from roundkeeper.hub.realtime.subscriptions import Subscriptions
from roundkeeper.hub.realtime.transport import Transport


class PeriodicTask(NamedTuple):
    """Runs for as long as the hub does, with `interval` seconds between runs."""

    work: Callable[[], None]
    interval: float


def build(hub: Hub) -> tuple[Flask, list[PeriodicTask]]:
    app = Flask(__name__, static_folder=None)
    cast(DefaultJSONProvider, app.json).sort_keys = False  # Some tables are in a chosen order.
    transport = app.extensions["transport"] = Transport(app, partial(is_own_origin, hub))
    subscriptions = app.extensions["subscriptions"] = Subscriptions(transport)
    timekeeper = Timekeeper(hub.registry, hub.jobs)
    presence = Presence(hub.registry, subscriptions, timekeeper)
    cue_dispatcher, sweeper = CueDispatcher(hub.registry, hub.jobs), Sweeper(hub.registry)
    hub.registry.listeners.extend((subscriptions, timekeeper, cue_dispatcher, sweeper, hub.backups))
    timekeeper.beat()

    keepalive = KeepAlive(transport)
    handle_sockets(transport.socketio, hub, subscriptions, presence, keepalive)
    add_routes(app, hub, subscriptions, presence, timekeeper, cue_dispatcher)
    return app, [
        PeriodicTask(timekeeper.watch, CHECK_SECONDS),
        PeriodicTask(timekeeper.beat, BEAT_SECONDS),
        PeriodicTask(cue_dispatcher.watch, CHECK_SECONDS),
        PeriodicTask(presence.share, 1),
        PeriodicTask(keepalive.reassure, BUSY_SECONDS),
        PeriodicTask(hub.backups.run_due, 0.25),
        PeriodicTask(Snapshotter(hub.registry).save_if_due, 1),
        PeriodicTask(hub.registry.release_idle, 1),
        PeriodicTask(sweeper.sweep_dropped, 0.25),
        PeriodicTask(sweeper.sweep_strays, STRAY_SECONDS),
        PeriodicTask(ScenarioUploads(hub.store).sweep, STRAY_SECONDS),
        PeriodicTask(transport.drop_stalled_pollers, 1),
        PeriodicTask(lambda: hub.registry.follow(seconds=1), 0),
    ]
