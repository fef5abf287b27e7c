"""All that a device at the door can ask: find a player, let one in, and make and print a card.

It deals only with players' seats in one game, and is shown only the codes that it made itself.
"""

from flask import Blueprint, Response

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, pick
from roundkeeper.features.factions.sides import Look
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.seating import AddSeat, AdmitSeat, ReissueCard, TurnAway
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, queries, schemas
from roundkeeper.hub.http.responses import pdf, qr_code
from roundkeeper.hub.paper.documents import Documents
from roundkeeper.hub.paper.paperwork import Paperwork, SeatDetail
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play

COMMANDS = (AdmitSeat.type, TurnAway.type, AddSeat.type, ReissueCard.type)


def door_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("door", __name__, url_prefix="/api/v1")

    def card_code(game: str, seat_id: str) -> tuple[Documents, str]:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        work = Documents(hub, live, queries.paper())
        seat = _players(work, live.game, actor, {}).get(seat_id)
        if seat is None:
            raise _no_such_player()
        if seat["code"] is None:
            raise Refusal("forbidden", tr("The door can show only a card that it has made itself."))
        return work, seat["code"]

    @routes.get("/games/<game>/door")
    def people(game: str) -> schemas.Door:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        work, connected = Paperwork(hub, live), presence.report(live)["seats"]
        return {
            "title": live.game.state.get(Play, PLAY).title,
            "cards_left": None if actor is ORGANISER else _cards_left(live.game, actor),
            "factions": [pick(Look, each) for each in work.factions()],
            "seats": list(_players(work, live.game, actor, connected).values()),
        }

    @routes.post("/games/<game>/door/commands")
    def command(game: str) -> replies.Accepted:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        body = bodies.json_body()
        with live.current() as current:  # Held, or a burst of commands could pass the limit.
            if not current.history.answer_to(actor.id, str(body.get("id"))):
                _require_door_command(current, actor, body)
            return replies.command(hub, live, actor, body)

    @routes.get("/games/<game>/door/<seat>/qr.svg")
    def card_qr_code(game: str, seat: str) -> Response:
        work, code = card_code(game, seat)
        return qr_code(f"{work.address}/c/{code}")

    @routes.get("/games/<game>/door/<seat>/card.pdf")
    def card_pdf(game: str, seat: str) -> Response:
        work, _ = card_code(game, seat)
        response = pdf(hub, work.cards([seat]), "card")
        work.note_printed({f"cards:{seat}"})
        return response

    return routes


def _players(
    work: Paperwork, game: Game, actor: Actor, connected: dict[str, int]
) -> dict[str, schemas.DoorSeat]:
    """By id, each player's seat. Its `code` is None unless this actor may see the card."""
    made = _cards_made(game, actor)

    def shown(seat: SeatDetail) -> schemas.DoorSeat:
        is_own = actor is ORGANISER or made.get(seat["id"]) == seat["reissued"]
        code = seat["code"] if is_own else None
        return pick(schemas.DoorSeat, seat, code=code, connected=connected.get(seat["id"], 0))

    return {seat["id"]: shown(seat) for seat in work.seats() if seat["role"] == "player"}


def _cards_made(game: Game, actor: Actor) -> dict[str, int]:
    """By seat, the number of the latest card that a device made. The log is the record of it."""
    if actor is ORGANISER:
        return {}
    # Only entries that mention the device are parsed, as this runs at every refresh of its page.
    texts = (text for text in game.history.encoded() if actor.id.encode() in text)
    return {
        change.id: change.after["reissued"]
        for entry in map(Entry.model_validate_json, texts)
        if entry.actor == actor.id
        for change in entry.changes
        if change.kind == Seat.kind and change.after and "reissued" in change.after
    }


def _require_door_command(game: Game, actor: Actor, body: Json) -> None:
    """Refuses a command that is not the door's to send. The kernel checks the rest."""
    kind = body.get("type")
    if kind not in COMMANDS or body.get("role", "player") != "player":
        raise Refusal("forbidden", tr("The door can only let players in and make their cards."))
    takes_a_card = kind == AddSeat.type
    if kind != AddSeat.type:
        seat = game.state.find(Seat, bodies.text_field(body, "seat"))
        if seat is None or seat.role != "player":
            raise _no_such_player()
        takes_a_card = kind == ReissueCard.type and seat.id not in _cards_made(game, actor)
    if takes_a_card and not _cards_left(game, actor):
        raise Refusal(
            "limit",
            tr(
                "This device has made all the cards that it can. Ask the organiser to pair it"
                " again."
            ),
        )


def _cards_left(game: Game, actor: Actor) -> int:
    """Half the players at most, or a device could learn every code by replacing every card."""
    players = sum(seat.role == "player" and not seat.is_request for seat in game.state.open(Seat))
    return max(0, (players + 1) // 2 - len(_cards_made(game, actor)))


def _no_such_player() -> Refusal:
    return Refusal("not_found", tr("There is no such player's seat."))
