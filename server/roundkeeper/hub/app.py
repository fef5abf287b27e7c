"""The one place where the hub's parts are wired together."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from flask import Flask, Response, jsonify, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub import replies
from roundkeeper.hub.access import is_own_origin
from roundkeeper.hub.backup_routes import backup_routes
from roundkeeper.hub.check_routes import check_routes
from roundkeeper.hub.debrief_routes import debrief_routes
from roundkeeper.hub.device_routes import device_routes
from roundkeeper.hub.door_routes import door_routes
from roundkeeper.hub.entrance_routes import entrance_routes
from roundkeeper.hub.forecast_routes import forecast_routes
from roundkeeper.hub.hall import Hall
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.media_routes import media_routes
from roundkeeper.hub.monitoring_routes import monitoring_routes
from roundkeeper.hub.organiser_routes import organiser_routes
from roundkeeper.hub.pages import pages
from roundkeeper.hub.presence import Presence
from roundkeeper.hub.print_routes import print_routes
from roundkeeper.hub.prompter import Prompter
from roundkeeper.hub.rehearsal_routes import rehearsal_routes
from roundkeeper.hub.roster_routes import roster_routes
from roundkeeper.hub.scenario_routes import scenario_routes
from roundkeeper.hub.seat_routes import seat_routes
from roundkeeper.hub.sheet_routes import sheet_routes
from roundkeeper.hub.signing_in import drop_key_cookie
from roundkeeper.hub.sockets import handle_sockets
from roundkeeper.hub.sweeper import STRAY_SECONDS, Sweeper
from roundkeeper.hub.target_routes import target_routes
from roundkeeper.hub.timekeeper import BEAT_SECONDS, GLANCE_SECONDS, Timekeeper
from roundkeeper.hub.transport import Transport
from roundkeeper.hub.upload_routes import upload_routes
from roundkeeper.hub.visitors import Visitors

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
    " media-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " connect-src 'self'"
)


class Chore(NamedTuple):
    """Something to do for as long as the hub runs, and the seconds to rest in between."""

    work: Callable[[], None]
    rest: float


def build(hub: Hub) -> tuple[Flask, list[Chore]]:
    app = Flask(__name__, static_folder=None)
    cast(DefaultJSONProvider, app.json).sort_keys = False  # Some tables are in a chosen order.
    transport = app.extensions["transport"] = _transport(app, hub)
    hall, timekeeper = Hall(transport), Timekeeper(hub.library, hub.jobs)
    presence = Presence(hub.library, hall, timekeeper)
    prompter, sweeper = Prompter(hub.library, hub.jobs), Sweeper(hub.library)
    hub.library.listeners.extend((hall, timekeeper, prompter, sweeper, hub.shelf))
    visitors = Visitors(hub)
    timekeeper.beat()

    handle_sockets(transport.socketio, hub, hall, presence)
    app.register_blueprint(pages)
    app.register_blueprint(entrance_routes(hub))
    app.register_blueprint(seat_routes(hub, presence))
    app.register_blueprint(organiser_routes(hub, presence))
    app.register_blueprint(device_routes(hub))
    app.register_blueprint(door_routes(hub, presence))
    app.register_blueprint(roster_routes(hub, presence))
    app.register_blueprint(scenario_routes(hub))
    app.register_blueprint(forecast_routes(hub))
    app.register_blueprint(rehearsal_routes(hub))
    app.register_blueprint(debrief_routes(hub))
    app.register_blueprint(print_routes(hub))
    app.register_blueprint(sheet_routes(hub))
    app.register_blueprint(check_routes(hub, presence, visitors))
    app.register_blueprint(backup_routes(hub))
    app.register_blueprint(target_routes(hub, prompter))
    app.register_blueprint(upload_routes(hub))
    app.register_blueprint(media_routes(hub.library.store.files))
    app.register_blueprint(monitoring_routes(hub, hall, timekeeper))
    app.register_error_handler(Exception, _failed)
    app.before_request(visitors.notice)
    app.after_request(_guard)
    app.after_request(drop_key_cookie)

    @app.before_request
    def check_origin() -> None:
        if request.method not in ("GET", "HEAD") and not _from_here(hub, request.environ):
            raise Refusal("forbidden", "That request came from another site's page.")

    return app, [
        Chore(timekeeper.watch, GLANCE_SECONDS),
        Chore(timekeeper.beat, BEAT_SECONDS),
        Chore(prompter.watch, GLANCE_SECONDS),
        Chore(presence.share, 1),
        Chore(hub.shelf.tend, 0.25),
        Chore(sweeper.sweep_dropped, 0.25),
        Chore(sweeper.sweep_strays, STRAY_SECONDS),
        Chore(transport.drop_stalled_pollers, 1),
        Chore(lambda: hub.library.follow(seconds=1), 0),
    ]


def _transport(app: Flask, hub: Hub) -> Transport:
    options: Json = {
        "async_mode": "gevent",
        "async_handlers": False,  # Or one phone's commands could finish out of order.
        "manage_session": False,
        "cors_allowed_origins": lambda _origin, environ: _from_here(hub, environ),
    }
    return Transport(app, options)


def _from_here(hub: Hub, environ: Json) -> bool:
    return is_own_origin(
        environ.get("HTTP_ORIGIN"),
        environ.get("HTTP_HOST", ""),
        environ.get("HTTP_X_FORWARDED_HOST", ""),
        hub.addresses.public_url,
    )


def _failed(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        code = "not_found" if error.code == 404 else "malformed"
        return jsonify(replies.refused(code, error.description or error.name)), error.code or 400
    reply = replies.failure(error)
    return jsonify(reply), replies.STATUS.get(reply["error"]["code"], replies.OTHER_REFUSALS)


def _guard(response: Response) -> Response:
    # Safari 15 does not count a websocket to the same host as 'self'.
    host = request.headers.get("Host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host, re.ASCII) else ""
    if response.mimetype != "application/pdf":  # Browsers' own PDF viewers break under a policy.
        response.headers.setdefault("Content-Security-Policy", _POLICY + sockets)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
