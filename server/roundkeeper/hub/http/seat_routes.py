"""What a seat can ask over HTTP."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.cast.listing import cast_page
from roundkeeper.features.clocks.reasons import reasons
from roundkeeper.features.clocks.ticking import Clock
from roundkeeper.features.meetings import MeetingCode
from roundkeeper.features.press import newspaper_page
from roundkeeper.features.props import Prop
from roundkeeper.features.tags import Tag
from roundkeeper.features.votes.ballots import voters_of
from roundkeeper.games.registry import Holder
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import bodies, schemas
from roundkeeper.hub.http.access import file_reader, seat_asking
from roundkeeper.hub.http.responses import compressed_json, qr_code
from roundkeeper.hub.realtime.presence import Presence, PresenceReport
from roundkeeper.hub.seat_access import only_looking
from roundkeeper.i18n import tr
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.views import StoryPage, sees, story_page

R = TypeVar("R", bound=Record)


def seat_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("seat", __name__, url_prefix="/api/v1")

    def viewer(*, throttled: bool = True) -> Holder:
        live, seat = seat_asking(hub)
        if throttled:
            hub.throttle.admit(live.id, live.actor(seat))
        other = request.args.get("as")
        return Holder(live, seat if other is None else live.seen_by(seat, other))

    @routes.get("/view")
    def view() -> Response:
        live, seat = viewer()
        with live.current():
            whole = live.view(seat)
        return compressed_json(whole)

    @routes.post("/commands")
    def command() -> replies.Accepted:
        live, seat = seat_asking(hub)
        if "as" in request.args:
            raise only_looking()
        return replies.command(hub, live, seat, bodies.json_body())

    @routes.post("/preview")
    def preview() -> Json:
        return replies.preview(hub, *viewer(throttled=False), bodies.json_body())

    @routes.get("/history")
    def history() -> StoryPage:
        live, seat = viewer()
        with live.current() as game:
            return story_page(game.history, live.actor(seat).keys, request.args.get("before"))

    @routes.get("/clocks/<clock>")
    def clock_reasons(clock: str) -> Json:
        live, seat = viewer()
        with live.current() as game:
            keys, found = live.actor(seat).keys, game.state.find(Clock, clock)
            if found is None or not sees(keys, found.audience):
                raise Refusal("not_found", tr("There is no such clock."))
            return {"reasons": reasons(game.history, found, keys)}

    @routes.get("/cast")
    def cast_list() -> Json:
        live, seat = viewer()
        search, start = request.args.get("search", "")[:100], request.args.get("start", 0, int)
        in_goal_of = seat if request.args.get("in_goal") == "1" else None
        with live.current() as game:
            for_gm = live.actor(seat).is_gm
            page = cast_page(
                game.state, search, max(0, start), for_gm=for_gm, in_goal_of=in_goal_of
            )
        return page.model_dump(mode="json")

    @routes.get("/meetings/<digits>/qr.svg")
    def meeting_qr_code(digits: str) -> Response:
        live, actor = file_reader(hub, None)
        code = live.game.state.find(MeetingCode, actor.id)
        if code is None or code.digits != digits:
            raise Refusal("not_found", tr("You are not showing those digits."))
        return qr_code(f"{hub.addresses.current()}/meet/{digits}")

    @routes.get("/articles")
    def newspaper() -> Json:
        live, seat = viewer()
        with live.current() as game:
            page = newspaper_page(
                game.state, live.actor(seat).keys, request.args.get("before", type=int)
            )
        return page.model_dump(mode="json")

    @routes.get("/votes/<vote>")
    def voters(vote: str) -> schemas.VoterList:
        live, seat = viewer()
        with live.current(), live.read_by(live.actor(seat)) as table:
            return {"voters": voters_of(table, vote)}

    def scanned(code: str, kind: type[R], held: Callable[[Holder], str | None]) -> R | None:
        live, _ = viewer()
        with suppress(Refusal):
            holder = hub.registry.holder(code)
            if holder.live is live:
                return live.game.state.find(kind, held(holder) or "")
        return None

    @routes.get("/props/<code>")
    def look_at_prop(code: str) -> schemas.PropLookup:
        if (prop := scanned(code, Prop, lambda holder: holder.prop)) is None:
            raise Refusal("not_found", tr("That is not the code of a prop in this game."))
        return {"key": prop.key, "name": prop.name, "teaser": prop.teaser, "use": prop.use}

    @routes.get("/tags/<code>")
    def look_at_tag(code: str) -> schemas.TagLookup:
        if (tag := scanned(code, Tag, lambda holder: holder.tag_of)) is None:
            raise Refusal("not_found", tr("That tag belongs to nobody in this game yet."))
        return {"sheet": tag.id, "key": tag.key}

    @routes.get("/presence")
    def who_is_connected() -> PresenceReport:
        live, seat = seat_asking(hub)
        with live.current():
            if not live.actor(seat).is_gm:
                raise Refusal("forbidden", tr("Only a GM can see who is connected."))
        return presence.report(live)

    return routes
