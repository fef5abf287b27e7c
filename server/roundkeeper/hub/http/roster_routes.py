"""Reading a sign-up sheet, previewing its seating and importing it. Only an import is kept."""

from flask import Blueprint, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import ImportRoster
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.paper.print_history import on_paper
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.kernel.entries import Entry
from roundkeeper.roster import limits
from roundkeeper.roster.job import read_in_subprocess
from roundkeeper.roster.reading import Known, read_choices
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.planning import plan, require_no_shared_code, require_room
from roundkeeper.roster.seating.shapes import PlanRequest
from roundkeeper.threads import run_in_thread

_ON_A_CARD = frozenset({"name", "faction", "part", "reissued"})


def roster_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = access.organiser_blueprint("roster", hub)

    def existing_seats(live: LiveGame) -> ExistingSeats:
        printed = on_paper(hub.store, live.id, Paperwork(hub, live).seats())
        with live.current() as current:
            return ExistingSeats(current, printed, presence.report(live)["seats"].keys())

    @routes.post("/roster")
    def read_sheet() -> Json:
        content = bodies.body_bytes(limits.FILE_BYTES, limits.file_too_large())
        query = request.args.to_dict()
        game = query.pop("game", None)
        known = existing_seats(hub.registry.get(game)).known() if game else Known()
        return read_in_subprocess(content, read_choices(query), known)

    @routes.post("/games/<game>/roster/preview")
    def preview(game: str) -> Json:
        live, body = hub.registry.get(game), _body()
        if isinstance(body.get("people"), list):
            require_room(len(body["people"]))
        existing = existing_seats(live)
        return run_in_thread(
            lambda: plan(existing, validated(PlanRequest, body)).model_dump(mode="json")
        )

    @routes.post("/games/<game>/roster")
    def import_roster(game: str) -> Json:
        live, body = hub.registry.get(game), _body()
        existing = existing_seats(live)
        fields = {key: value for key, value in body.items() if key not in ("id", "type")}
        run_in_thread(lambda: require_no_shared_code(existing, validated(ImportRoster, fields)))
        entry = live.submit(ORGANISER, body | {"type": ImportRoster.type})
        return {"ok": True, "entry": entry.id, "created": None, "cards": _cards_changed(entry)}

    return routes


def _body() -> Json:
    """A full game's people do not fit in a command's 64 KB."""
    return bodies.json_body(
        limits.FILE_BYTES, Refusal("too_large", tr("A roster can be 5 MB at most."))
    )


def _cards_changed(entry: Entry) -> list[str]:
    return [
        change.id
        for change in entry.changes
        if change.kind == Seat.kind and _ON_A_CARD & (change.after or {}).keys()
    ]
