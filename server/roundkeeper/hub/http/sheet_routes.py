"""Crews' and characters' sheets, on paper and as files, for the organiser and for their players."""

import json
from threading import Semaphore

from flask import Blueprint, Response

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import pick
from roundkeeper.features.characters.sheets import as_file, sheets_of
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, queries, schemas
from roundkeeper.hub.http.responses import download, pdf
from roundkeeper.hub.paper.documents import Documents
from roundkeeper.i18n import tr

PLAYERS_PRINTING = 3
"""At once, so that a hall of phones cannot keep the organiser's printing waiting."""


def sheet_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("sheets", __name__, url_prefix="/api/v1")
    players_printing = Semaphore(PLAYERS_PRINTING)

    @routes.get("/games/<game>/sheets")
    def sheets(game: str) -> dict[str, list[schemas.SheetSummary]]:
        live, actor = access.file_reader(hub, game)
        with live.read_by(actor) as table:
            every = sheets_of(table.game).every(table)
            return {"sheets": [pick(schemas.SheetSummary, each) for each in every]}

    @routes.get("/games/<game>/sheets.pdf")
    @routes.get("/sheets/<sheet>.pdf")
    @routes.get("/games/<game>/sheets/<sheet>.pdf")
    def as_pdf(sheet: str | None = None, game: str | None = None) -> Response:
        live, actor = access.file_reader(hub, game)
        order = Documents(hub, live, queries.paper()).sheets(actor, sheet)
        if actor.is_gm:
            return pdf(hub, order, "sheet" if sheet else "sheets")
        if not players_printing.acquire(blocking=False):
            raise Refusal("too_fast", tr("Other sheets are being printed. Try again in a moment."))
        try:
            return pdf(hub, order, "sheet")
        finally:
            players_printing.release()

    @routes.get("/sheets/<sheet>.json")
    @routes.get("/games/<game>/sheets/<sheet>.json")
    def as_json(sheet: str, game: str | None = None) -> Response:
        live, actor = access.file_reader(hub, game)
        with live.read_by(actor) as table:
            text = json.dumps(as_file(table, sheet), ensure_ascii=False, indent=2)
            name = f"roundkeeper-{sheets_of(table.game).noun}.json"
        return download(f"{text}\n", name, "application/json")

    return routes
