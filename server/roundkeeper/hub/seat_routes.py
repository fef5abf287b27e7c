"""What a seat can ask over HTTP."""

from flask import Blueprint, request

from roundkeeper.engine.parts.props import Prop
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.games.library import Holder
from roundkeeper.hub import replies
from roundkeeper.hub.access import json_body, only_looking, seat_asking
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.presence import Presence


def seat_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("seat", __name__, url_prefix="/api/v1")

    def looking(*, throttled: bool = True) -> Holder:
        live, seat = seat_asking(hub)
        if throttled:
            hub.throttle.admit(live.id, live.actor(seat))
        other = request.args.get("as")
        return Holder(live, seat if other is None else live.seen_by(seat, other))

    @routes.get("/view")
    def view() -> Json:
        live, seat = looking(throttled=False)
        with live.current():
            return live.view(seat)

    @routes.post("/commands")
    def command() -> Json:
        live, seat = seat_asking(hub)
        if "as" in request.args:
            raise only_looking()
        return replies.command(hub, live, seat, json_body())

    @routes.post("/preview")
    def preview() -> Json:
        return replies.preview(hub, *looking(throttled=False), json_body())

    @routes.get("/history")
    def history() -> Json:
        live, seat = looking()
        return live.story(seat, request.args.get("before"))

    @routes.get("/clocks/<clock>")
    def why_it_is_filled(clock: str) -> Json:
        live, seat = looking()
        return live.reasons(seat, clock)

    @routes.get("/props/<code>")
    def look_at_prop(code: str) -> Json:
        live, _ = looking()
        unknown = Refusal("not_found", "That is not the code of a prop in this game.")
        try:
            holder = hub.library.holder(code)
        except Refusal:
            raise unknown from None
        prop = live.game.state.find(Prop, holder.prop or "") if holder.live is live else None
        if prop is None:
            raise unknown
        return prop.model_dump(include={"key", "name", "teaser", "use"})

    @routes.get("/presence")
    def who_is_connected() -> Json:
        live, seat = seat_asking(hub)
        with live.current():
            if not live.actor(seat).is_gm:
                raise Refusal("forbidden", "Only a GM can see who is connected.")
        return presence.report(live)

    return routes
