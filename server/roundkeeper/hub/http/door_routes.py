"""All that a device at the door can ask: find a player, let one in, and make and print a card.

It deals only with players' seats in one game, and is shown only the codes that it made itself.
"""

from flask import Blueprint, Response

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.seating import AddSeat, AdmitSeat, ReissueCard, TurnAway
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.hub.http.pdfs import asked_paper, pdf
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.printing.qr import qr_svg

COMMANDS = (AdmitSeat.type, TurnAway.type, AddSeat.type, ReissueCard.type)

_SEAT_FIELDS = ("id", "name", "part", "faction", "status", "reissued")


def door_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("door", __name__, url_prefix="/api/v1")

    def with_card(game: str, seat_id: str) -> tuple[Paperwork, Json]:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        work = Paperwork(hub, live)
        seat = next(
            (each for each in _players(work, live.game, actor) if each["id"] == seat_id), {}
        )
        if not seat:
            raise _no_such_player()
        if seat["code"] is None:
            raise Refusal("forbidden", "The door can show only a card that it has made itself.")
        return work, seat

    @routes.get("/games/<game>/door")
    def people(game: str) -> Json:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        work, connected = Paperwork(hub, live), presence.report(live)["seats"]
        looks = ("id", "name", "colour", "emblem")
        return {
            "title": live.game.state.get(Play, PLAY).title,
            "cards_left": None if actor is ORGANISER else _cards_left(live.game, actor),
            "factions": [{name: each[name] for name in looks} for each in work.factions()],
            "seats": [
                seat | {"connected": connected.get(seat["id"], 0)}
                for seat in _players(work, live.game, actor)
            ],
        }

    @routes.post("/games/<game>/door/commands")
    def command(game: str) -> Json:
        actor, live = access.require_door(hub, game), hub.registry.get(game)
        body = access.json_body()
        with live.current() as current:  # Held, or a burst of commands could pass the limit.
            if not current.history.answer_to(actor.id, str(body.get("id"))):
                _require_the_doors(current, actor, body)
            return replies.command(hub, live, actor, body)

    @routes.get("/games/<game>/door/<seat>/qr.svg")
    def card_on_screen(game: str, seat: str) -> Response:
        work, found = with_card(game, seat)
        return Response(qr_svg(f"{work.address}/c/{found['code']}"), mimetype="image/svg+xml")

    @routes.get("/games/<game>/door/<seat>/card.pdf")
    def card_on_paper(game: str, seat: str) -> Response:
        work, _ = with_card(game, seat)
        response = pdf(hub, work.cards(asked_paper(), [seat]), "card")
        work.note_printed({f"cards:{seat}"})
        return response

    return routes


def _players(work: Paperwork, game: Game, actor: Actor) -> list[Json]:
    """Each player's seat, with a `code` of None unless this actor may see its present card."""
    made = _cards_made(game, actor)

    def shown(seat: Json) -> Json:
        is_own = actor is ORGANISER or made.get(seat["id"]) == seat["reissued"]
        return {name: seat[name] for name in _SEAT_FIELDS} | {
            "code": seat["code"] if is_own else None
        }

    return [shown(seat) for seat in work.seats() if seat["role"] == "player"]


def _cards_made(game: Game, actor: Actor) -> dict[str, int]:
    """By seat, the number of the latest card that a device made. The log is the record of it."""
    if actor is ORGANISER:
        return {}
    # Only entries that mention the device are parsed, as this runs at every refresh of its page.
    texts = (text for text in game.history.texts() if actor.id in text)
    return {
        change.id: change.after["reissued"]
        for entry in map(Entry.model_validate_json, texts)
        if entry.actor == actor.id
        for change in entry.changes
        if change.kind == Seat.kind and change.after and "reissued" in change.after
    }


def _require_the_doors(game: Game, actor: Actor, body: Json) -> None:
    """Refuses a command that is not the door's to send. The engine checks the rest."""
    kind = body.get("type")
    if kind not in COMMANDS or body.get("role", "player") != "player":
        raise Refusal("forbidden", "The door can only let players in and make their cards.")
    takes_a_card = kind == AddSeat.type
    if kind != AddSeat.type:
        seat = game.state.find(Seat, access.text_field(body, "seat"))
        if seat is None or seat.role != "player":
            raise _no_such_player()
        takes_a_card = kind == ReissueCard.type and seat.id not in _cards_made(game, actor)
    if takes_a_card and not _cards_left(game, actor):
        raise Refusal(
            "limit",
            "This device has made all the cards that it can. Ask the organiser to pair it again.",
        )


def _cards_left(game: Game, actor: Actor) -> int:
    """Half the players at most, or a device could learn every code by replacing every card."""
    players = sum(seat.role == "player" and not seat.is_request for seat in game.state.open(Seat))
    return max(0, (players + 1) // 2 - len(_cards_made(game, actor)))


def _no_such_player() -> Refusal:
    return Refusal("not_found", "There is no such player's seat.")
