"""Coming in with a card, a poster or one of the organiser's codes, and leaving again."""

from contextlib import suppress

from flask import Blueprint, Response, jsonify, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.seating import AskToJoin
from roundkeeper.games.live import CardSeatId
from roundkeeper.games.registry import Holder
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, signing_in
from roundkeeper.hub.seat_access import SEAT_COOKIE, seat_by
from roundkeeper.kernel.actor import walk_in
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.store import StoreDamagedError


def entrance_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("entrance", __name__, url_prefix="/api/v1")

    @routes.get("/session")
    def remembered() -> Json:
        seats = [_introduce(holder) for holder in _remembered(hub)]
        device, is_local = access.device_asking(hub), access.is_local(hub)
        return {
            "organiser": device is not None and device.powers == "full",
            "device": device and device.model_dump(include={"name", "powers", "game"}),
            "local": is_local,
            "terminal": is_local and hub.terminal_link.show is not None,
            "seats": seats,
        }

    @routes.post("/session/link")
    def show_a_link() -> Json:
        if not access.is_local(hub):
            raise Refusal("forbidden", "Ask for a link on the computer that runs the server.")
        hub.terminal_link.renew(hub.store.heartbeat().steady)
        return {"ok": True}

    @routes.post("/session")
    def enter() -> Response:
        body = access.json_body()
        code = access.text_field(body, "code")
        if signed_in := signing_in.sign_in(hub, code, body):
            return signed_in
        holder = hub.registry.holder(code)
        if holder.prop or holder.tag_of:
            # Which of this browser's cards could open it, and nothing about the thing itself.
            finders = (_introduce(each) for each in _remembered(hub) if each.live is holder.live)
            players = [seat for seat in finders if seat["role"] == "player"]
            return jsonify(kind="prop" if holder.prop else "tag", seats=players)
        return jsonify(_introduce(holder)) if holder.poster_of else _seated(hub, holder)

    @routes.delete("/session/<seat>")
    def forget(seat: str) -> Response:
        response = jsonify(ok=True)
        if seat == "organiser":
            signing_in.sign_out(hub, response)
        elif SEAT_COOKIE + seat in request.cookies:
            response.delete_cookie(SEAT_COOKIE + seat, samesite="Lax")
        return response

    @routes.post("/join")
    def join() -> Response:
        body = access.json_body()
        poster = hub.registry.holder(access.text_field(body, "code"))
        if not poster.poster_of:
            raise Refusal("conflict", "That is not a poster's code.")
        wish = {"id": access.resend_id(body), "type": AskToJoin.type, "name": body.get("name")}
        reply = replies.command(hub, poster.live, walk_in(poster.poster_of), wish)
        # Asking to join earns the seat's first card and no later one, so a resend is refused once
        # that card has been replaced.
        return _seated(hub, Holder(poster.live, CardSeatId(reply["created"], 0)), with_code=True)

    return routes


def _remembered(hub: Hub) -> list[Holder]:
    holders = []
    for cookie, code in request.cookies.items():
        if cookie.startswith(SEAT_COOKIE):
            # A card that damage hides must not keep the organiser from the page that mends it.
            with suppress(Refusal, StoreDamagedError):
                holder = seat_by(hub, code, None, {})
                with holder.live.current():
                    holder.live.actor(holder.id)  # Refused, if it has been revoked.
                holders.append(holder)
    return holders


def _seated(hub: Hub, holder: Holder, *, with_code: bool = False) -> Response:
    # The code first: if the seat has a newer card by then, its bearer is refused below.
    code = hub.registry.codes(holder.live, [holder.id])[holder.id]
    seat = _introduce(holder)
    response = jsonify(seat | {"code": code} if with_code else seat)
    access.remember(response, SEAT_COOKIE + holder.id, code)
    return response


def _introduce(holder: Holder) -> Json:
    """No more than is printed on the card or the poster, and whether a poster is too late."""
    with holder.live.current() as game:
        play = game.state.get(Play, PLAY)
        known: Json = {"kind": "poster", "game": play.title}
        faction_id = holder.poster_of
        if faction_id is not None:
            known["ended"] = play.status == "ended"
        else:
            faction_id = holder.live.actor(holder.id).faction
            seat = game.state.get(Seat, holder.id)
            known |= {"kind": "seat", "seat": seat.id, "name": seat.name, "role": seat.role}
        faction = game.state.find(Faction, faction_id or "")
    banner = faction.model_dump(include={"name", "colour", "emblem", "motto"}) if faction else None
    return known | {"faction": banner}
