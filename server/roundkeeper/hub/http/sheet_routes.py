"""Crews' and characters' sheets, on paper and as files, for the organiser and for their players."""

import json
from threading import Semaphore

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.characters.sheets import as_file, sheets_of
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.hub.http.pdfs import asked_paper, pdf
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.seat_access import seat_by
from roundkeeper.kernel.actor import ORGANISER, Actor

PLAYERS_PRINTING = 3
"""At once, so that a hall of phones cannot keep the organiser's printing waiting."""


def sheet_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("sheets", __name__, url_prefix="/api/v1")
    players_printing = Semaphore(PLAYERS_PRINTING)

    def asking(game: str | None) -> tuple[LiveGame, Actor]:
        if game:
            access.require_organiser(hub)
            return hub.registry.get(game), ORGANISER
        # A link cannot set a header, so it names its seat in the address.
        named = request.args.get("seat")
        live, seat = (
            seat_by(hub, None, named, request.cookies) if named else access.seat_asking(hub)
        )
        actor = live.actor(seat)
        hub.throttle.admit(live.id, actor)
        return live, actor

    @routes.get("/games/<game>/sheets")
    def sheets(game: str) -> Json:
        live, actor = asking(game)
        with live.read_by(actor) as table:
            every = sheets_of(table.game).every(table)
            shown = ("id", "name", "about", "faction", "made", "in_play")
            return {"sheets": [{name: getattr(each, name) for name in shown} for each in every]}

    @routes.get("/games/<game>/sheets.pdf")
    def all_on_paper(game: str) -> Response:
        live, actor = asking(game)
        return pdf(hub, Paperwork(hub, live).sheets(asked_paper(), actor), "sheets")

    @routes.get("/sheets/<sheet>.pdf")
    @routes.get("/games/<game>/sheets/<sheet>.pdf")
    def on_paper(sheet: str, game: str | None = None) -> Response:
        live, actor = asking(game)
        order = Paperwork(hub, live).sheets(asked_paper(), actor, sheet)
        if actor.is_gm:
            return pdf(hub, order, "sheet")
        if not players_printing.acquire(blocking=False):
            raise Refusal("too_fast", "Other sheets are being printed. Try again in a moment.")
        try:
            return pdf(hub, order, "sheet")
        finally:
            players_printing.release()

    @routes.get("/sheets/<sheet>.json")
    @routes.get("/games/<game>/sheets/<sheet>.json")
    def saved(sheet: str, game: str | None = None) -> Response:
        live, actor = asking(game)
        with live.read_by(actor) as table:
            text = json.dumps(as_file(table, sheet), ensure_ascii=False, indent=2)
            name = f"roundkeeper-{sheets_of(table.game).noun}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(f"{text}\n", mimetype="application/json", headers=headers)

    return routes
