"""Coming in with a card, a poster or one of the organiser's codes, and leaving again."""

from contextlib import suppress

from flask import Blueprint, Response, jsonify, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, pick
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.seating import AskToJoin
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import Holder
from roundkeeper.games.senders import CardSeatId
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas, signing_in
from roundkeeper.hub.seat_access import SEAT_COOKIE, seat_by
from roundkeeper.i18n import SHARED, tr
from roundkeeper.i18n.language import own_name
from roundkeeper.kernel.actor import walk_in
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.store import StoreDamagedError
from roundkeeper.threads import run_in_thread


def entrance_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("entrance", __name__, url_prefix="/api/v1")

    @routes.get("/session")
    def session() -> schemas.Session:
        device, is_local = access.device_asking(hub), access.is_local(hub)
        shown = pick(schemas.SignedIn, device, name=signing_in.name_of(device)) if device else None
        return {
            "organiser": device is not None and device.powers == "full",
            "device": shown,
            "local": is_local,
            "terminal": is_local and hub.terminal_link.show is not None,
            "window": hub.has_a_window,
            "seats": _remembered(hub),
        }

    @routes.get("/languages")
    def languages() -> schemas.LanguageList:
        """Those of the organiser's pages."""
        known = run_in_thread(SHARED.languages)
        return {"languages": [{"id": each, "name": own_name(each)} for each in known]}

    @routes.post("/session/link")
    def show_a_link() -> Json:
        if not access.is_local(hub):
            raise Refusal("forbidden", tr("Ask for a link on the computer that runs the server."))
        hub.terminal_link.renew(hub.store.heartbeat().steady)
        return {"ok": True}

    @routes.post("/session")
    def enter() -> Response | schemas.Opened:
        body = bodies.json_body()
        code = bodies.text_field(body, "code")
        if signed_in := signing_in.sign_in(hub, code, body):
            return signed_in
        holder = hub.registry.holder(code)
        if holder.prop or holder.tag_of:
            # Which of this browser's cards could open it, and nothing about the thing itself.
            players = [seat for seat in _remembered(hub, holder.live) if seat["role"] == "player"]
            return schemas.Found(kind="prop" if holder.prop else "tag", seats=players)
        return _poster(holder, holder.poster_of) if holder.poster_of else _seated(hub, holder)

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
        body = bodies.json_body()
        poster = hub.registry.holder(bodies.text_field(body, "code"))
        if not poster.poster_of:
            raise Refusal("conflict", tr("That is not a poster's code."))
        command = {"id": bodies.resend_id(body), "type": AskToJoin.type, "name": body.get("name")}
        reply = replies.command(hub, poster.live, walk_in(poster.poster_of), command)
        assert reply["created"]
        # Asking to join earns the seat's first card and no later one, so a resend is refused once
        # that card has been replaced.
        return _seated(hub, Holder(poster.live, CardSeatId(reply["created"], 0)), with_code=True)

    return routes


def _remembered(hub: Hub, only_in: LiveGame | None = None) -> list[schemas.KnownSeat]:
    seats = []
    for cookie, code in request.cookies.items():
        if cookie.startswith(SEAT_COOKIE):
            # A card that damage hides must not keep the organiser from the page that repairs it.
            with suppress(Refusal, StoreDamagedError):
                holder = seat_by(hub, code, None, {})
                if only_in in (None, holder.live):
                    seats.append(_known_seat(holder))  # Refused, if it has been revoked.
    return seats


def _seated(hub: Hub, holder: Holder, *, with_code: bool = False) -> Response:
    # The code first: if the seat has a newer card by then, this one is refused below.
    code = hub.registry.codes(holder.live, [holder.id])[holder.id]
    seat = _known_seat(holder)
    response = jsonify(schemas.Joined(**seat, code=code) if with_code else seat)
    access.set_secret_cookie(response, SEAT_COOKIE + holder.id, code)
    return response


def _known_seat(holder: Holder) -> schemas.KnownSeat:
    """No more than is printed on the card."""
    with holder.live.current() as game:
        faction = game.state.find(Faction, holder.live.actor(holder.id).faction or "")
        seat, title = game.state.get(Seat, holder.id), game.state.get(Play, PLAY).title
    banner = faction and pick(schemas.PrintedBanner, faction)
    return pick(schemas.KnownSeat, seat, kind="seat", game=title, seat=seat.id, faction=banner)


def _poster(holder: Holder, faction: str) -> schemas.Poster:
    """No more than is printed on the poster, and whether it is too late to join."""
    with holder.live.current() as game:
        play = game.state.get(Play, PLAY)
        banner = pick(schemas.PrintedBanner, game.state.get(Faction, faction))
    return {
        "kind": "poster",
        "game": play.title,
        "ended": play.status == "ended",
        "faction": banner,
    }
