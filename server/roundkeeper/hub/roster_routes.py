"""From a sign-up sheet to seats: read it, preview the seating, import that. Only the last keeps
anything."""

import json

from flask import Blueprint, request

from roundkeeper.engine.actor import ORGANISER
from roundkeeper.engine.entries import Entry
from roundkeeper.engine.parts.roster import ImportRoster
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.games.aside import aside
from roundkeeper.hub import access
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.replies import require_shallow
from roundkeeper.roster import limits
from roundkeeper.roster.apart import read_apart
from roundkeeper.roster.reading import read_choices, validated
from roundkeeper.roster.seating.planning import plan, require_room
from roundkeeper.roster.seating.room import Room
from roundkeeper.roster.seating.shapes import Wishes

_ON_A_CARD = frozenset({"name", "faction", "part", "reissued"})


def roster_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("roster", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))

    @routes.post("/roster")
    def read_sheet() -> Json:
        content = access.body_bytes(limits.FILE_BYTES, limits.file_too_large())
        return read_apart(content, read_choices(request.args.to_dict()))

    @routes.post("/games/<game>/roster/preview")
    def preview(game: str) -> Json:
        live, body = hub.library.get(game), _body()
        if isinstance(body.get("people"), list):
            require_room(len(body["people"]))
        with live.current() as current:
            room = Room(current)
        return aside(lambda: plan(room, validated(Wishes, body)).model_dump(mode="json"))

    @routes.post("/games/<game>/roster")
    def import_roster(game: str) -> Json:
        entry = hub.library.get(game).submit(ORGANISER, _body() | {"type": ImportRoster.type})
        return {"ok": True, "entry": entry.id, "created": None, "cards": _cards_changed(entry)}

    return routes


def _body() -> Json:
    """A full game's people do not fit in a command's 64 KB."""
    too_large = Refusal("too_large", "A roster can be 5 MB at most.")
    try:
        body = json.loads(access.body_bytes(limits.FILE_BYTES, too_large))
    except (ValueError, RecursionError):
        raise Refusal("malformed", "The request's body is not JSON.") from None
    if not isinstance(body, dict):
        raise Refusal("malformed", "The request's body should be a JSON object.")
    return require_shallow(body)


def _cards_changed(entry: Entry) -> list[str]:
    return [
        change.id
        for change in entry.changes
        if change.kind == Seat.kind and _ON_A_CARD & (change.after or {}).keys()
    ]
