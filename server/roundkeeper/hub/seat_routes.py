"""What a seat can ask over HTTP."""

from flask import Blueprint, request

from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.hub import replies
from roundkeeper.hub.access import json_body, seat_asking
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.presence import Presence


def seat_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("seat", __name__, url_prefix="/api/v1")

    @routes.get("/view")
    def view() -> Json:
        live, seat = seat_asking(hub)
        with live.current():
            return live.view(seat)

    @routes.post("/commands")
    def command() -> Json:
        return replies.command(hub, *seat_asking(hub), json_body())

    @routes.post("/preview")
    def preview() -> Json:
        return replies.preview(hub, *seat_asking(hub), json_body())

    @routes.get("/history")
    def history() -> Json:
        live, seat = seat_asking(hub)
        hub.throttle.admit(live.id, live.actor(seat))
        return live.story(seat, request.args.get("before"))

    @routes.get("/presence")
    def who_is_connected() -> Json:
        live, seat = seat_asking(hub)
        with live.current():
            if not live.actor(seat).is_gm:
                raise Refusal("forbidden", "Only a GM can see who is connected.")
        return presence.report(live)

    return routes
