"""Every route, with the error handler and the checks and headers that all of them get."""

import re

from flask import Flask, Response, jsonify, request
from werkzeug.exceptions import HTTPException

from roundkeeper.common.refusal import Refusal
from roundkeeper.hub import replies
from roundkeeper.hub.background.cue_dispatcher import CueDispatcher
from roundkeeper.hub.background.timekeeper import Timekeeper
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http.access import is_own_origin
from roundkeeper.hub.http.backup_routes import backup_routes
from roundkeeper.hub.http.check_routes import check_routes
from roundkeeper.hub.http.debrief_routes import debrief_routes
from roundkeeper.hub.http.device_routes import device_routes
from roundkeeper.hub.http.door_routes import door_routes
from roundkeeper.hub.http.entrance_routes import entrance_routes
from roundkeeper.hub.http.forecast_routes import forecast_routes
from roundkeeper.hub.http.languages import use_browsers_language
from roundkeeper.hub.http.media_routes import media_routes
from roundkeeper.hub.http.monitoring_routes import monitoring_routes
from roundkeeper.hub.http.organiser_routes import organiser_routes
from roundkeeper.hub.http.pages import page_routes
from roundkeeper.hub.http.print_routes import print_routes
from roundkeeper.hub.http.rehearsal_routes import rehearsal_routes
from roundkeeper.hub.http.roster_routes import roster_routes
from roundkeeper.hub.http.scenario_routes import rule_routes, scenario_routes
from roundkeeper.hub.http.seat_routes import seat_routes
from roundkeeper.hub.http.sheet_routes import sheet_routes
from roundkeeper.hub.http.signing_in import drop_key_cookie
from roundkeeper.hub.http.target_routes import target_routes
from roundkeeper.hub.http.upload_routes import upload_routes
from roundkeeper.hub.http.visitors import Visitors
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.hub.realtime.subscriptions import Subscriptions
from roundkeeper.i18n import tr

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
    " media-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
    " frame-src 'self'; connect-src 'self'"
)
_FRAMED_PAGE = "/organiser/phone"
"""The editor's picture of a phone, which no other site may frame either."""


def add_routes(
    app: Flask,
    hub: Hub,
    subscriptions: Subscriptions,
    presence: Presence,
    timekeeper: Timekeeper,
    cue_dispatcher: CueDispatcher,
) -> None:
    visitors = Visitors(hub)
    app.register_blueprint(page_routes(hub))
    app.register_blueprint(entrance_routes(hub))
    app.register_blueprint(seat_routes(hub, presence))
    app.register_blueprint(organiser_routes(hub, presence))
    app.register_blueprint(device_routes(hub))
    app.register_blueprint(door_routes(hub, presence))
    app.register_blueprint(roster_routes(hub, presence))
    app.register_blueprint(scenario_routes(hub))
    app.register_blueprint(rule_routes(hub))
    app.register_blueprint(forecast_routes(hub))
    app.register_blueprint(rehearsal_routes(hub))
    app.register_blueprint(debrief_routes(hub))
    app.register_blueprint(print_routes(hub))
    app.register_blueprint(sheet_routes(hub))
    app.register_blueprint(check_routes(hub, presence, visitors))
    app.register_blueprint(backup_routes(hub))
    app.register_blueprint(target_routes(hub, cue_dispatcher))
    app.register_blueprint(upload_routes(hub))
    app.register_blueprint(media_routes(hub.store.files))
    app.register_blueprint(monitoring_routes(hub, subscriptions, timekeeper))
    app.register_error_handler(Exception, _error_response)
    app.before_request(use_browsers_language)
    app.before_request(visitors.note_request)
    app.after_request(_add_security_headers)
    app.after_request(drop_key_cookie)

    @app.before_request
    def check_origin() -> None:
        if request.method not in ("GET", "HEAD") and not is_own_origin(hub, request.environ):
            raise Refusal("forbidden", tr("That request came from another site's page."))


def _error_response(error: Exception) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        code = "not_found" if error.code == 404 else "malformed"
        return jsonify(replies.refused(code, error.description or error.name)), error.code or 400
    reply = replies.failure(error)
    return jsonify(reply), replies.STATUS.get(reply["error"]["code"], replies.OTHER_REFUSALS)


def _add_security_headers(response: Response) -> Response:
    # Safari 15 does not count a websocket to the same host as 'self'.
    host = request.headers.get("Host", "")
    sockets = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host, re.ASCII) else ""
    if response.mimetype != "application/pdf":  # Browsers' own PDF viewers break under a policy.
        policy = _POLICY
        if request.path == _FRAMED_PAGE:
            policy = policy.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
        response.headers.setdefault("Content-Security-Policy", policy + sockets)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
