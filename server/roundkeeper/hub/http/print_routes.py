"""What the organiser prints before and during a game."""

from collections.abc import Callable, Collection
from functools import partial

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, pick
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, queries, schemas
from roundkeeper.hub.http.responses import download, pdf, qr_code
from roundkeeper.hub.paper import print_history, venue_wifi
from roundkeeper.hub.paper.copies import KINDS
from roundkeeper.hub.paper.documents import Documents
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.i18n import tr
from roundkeeper.printing.cast import SECRETS
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.names import BUILT_IN
from roundkeeper.printing.orders import PrintOrder

USUAL_SPARES = 8
MOST_SPARES = 200

_DOCUMENTS: dict[str, Callable[[Documents], PrintOrder]] = {
    "posters": Documents.posters,
    "props": Documents.slips,
    "tags": Documents.tags,
    "badges": Documents.badges,
    "cast-list": Documents.cast_list,
    "packets": Documents.packets,
    "items": Documents.items,
    "address": Documents.address_poster,
    "door-list": Documents.door_list,
    "players-rules": Documents.players_rules,
    "gms-rules": Documents.gms_rules,
    "state": Documents.state,
}
"""The PDFs that take no option but the paper, each at /games/GAME/NAME.pdf."""

_WifiReply = dict[str, schemas.WifiSummary | None]


def print_routes(hub: Hub) -> Blueprint:
    routes = access.organiser_blueprint("print", hub)

    def documents(game: str) -> Documents:
        return Documents(hub, hub.registry.get(game), queries.paper())

    @routes.get("/games/<game>/proof")
    def proof(game: str) -> schemas.Proof:
        order = Documents(hub, hub.registry.get(game), "a4").pack(spares=0)
        plain = BUILT_IN.issuperset(order.model_dump_json())
        return {"warnings": () if plain else hub.jobs.typeset(order, proof_only=True).warnings}

    def printed(
        work: Documents, order: PrintOrder, name: str, things: Collection[str], spares: int = 0
    ) -> Response:
        """The PDF. Once it has been set, the things in it are noted as printed."""
        response = pdf(hub, order, name)
        work.note_printed(things, spares)
        return response

    def whole_document(game: str, name: str) -> Response:
        work = documents(game)
        order = _DOCUMENTS[name](work)
        return printed(work, order, name, {name}) if name in KINDS else pdf(hub, order, name)

    for name in _DOCUMENTS:
        routes.add_url_rule(f"/games/<game>/{name}.pdf", name, partial(whole_document, name=name))

    @routes.get("/games/<game>/cards.pdf")
    def cards(game: str) -> Response:
        only, work = request.args.getlist("seat"), documents(game)
        things = {f"cards:{seat}" for seat in only} or {"cards"}
        return printed(work, work.cards(only), "cards", things)

    @routes.get("/games/<game>/spares.pdf")
    def spares(game: str) -> Response:
        count, work = queries.number("spares", 1, MOST_SPARES, USUAL_SPARES), documents(game)
        return printed(work, work.spares(count), "spares", {"spares"}, count)

    @routes.get("/games/<game>/briefs.pdf")
    def briefs(game: str) -> Response:
        only, work = request.args.getlist("faction"), documents(game)
        chosen = (each for each in work.factions() if {each["id"], each["banner"]} & set(only))
        things = {f"briefs:{each['id']}" for each in chosen} or {"briefs"}
        return printed(work, work.briefs(only), "briefs", things)

    @routes.get("/games/<game>/packets.zip")
    def mailing(game: str) -> Response:
        secrets, work = set(queries.all_of("with", sorted(SECRETS))), documents(game)
        archive = hub.jobs.typeset(work.mailing(secrets, queries.separator())).zip
        if "codes" in secrets:
            work.note_mailed()
        return download([archive], "roundkeeper-packets.zip", "application/zip")

    @routes.get("/games/<game>/selection.pdf")
    def selection(game: str) -> Response:
        things, work = set(request.args.getlist("thing")), documents(game)
        earlier = print_history.printed(hub.store, game).get("spares")
        count = min(earlier.count, MOST_SPARES) if earlier and earlier.count > 0 else USUAL_SPARES
        order = work.selection(things, count)
        return printed(work, order, "selection", things, count)

    @routes.post("/games/<game>/discarded")
    def discard(game: str) -> Json:
        things = bodies.json_body().get("things")
        if not isinstance(things, list) or not all(isinstance(each, str) for each in things):
            raise Refusal(
                "malformed", tr("“things” should be a list, such as a problem’s “discard”.")
            )
        live = hub.registry.get(game)
        with live.current():
            # Only what is still out of date: another tab may have printed it again meanwhile.
            problems = Paperwork(hub, live).report().problems()
            stale = {key for each in problems for key in each.discard}
            print_history.note(hub.store, game, (), stale & set(things))
        return {"paper": Paperwork(hub, live).report().status()}

    @routes.get("/games/<game>/pack.pdf")
    def pack(game: str) -> Response:
        count, work = queries.number("spares", 0, MOST_SPARES, USUAL_SPARES), documents(game)
        things = set(KINDS) - ({"address"} if count else {"address", "spares"})
        things -= set() if work.packs_packets else {"packets"}
        return printed(work, work.pack(count), "pack", things, count)

    @routes.get("/games/<game>/pack")
    def sheets(game: str) -> schemas.Pack:
        work = documents(game)
        order = work.pack(queries.number("spares", 0, MOST_SPARES, USUAL_SPARES))
        return {"sheets": sheets_in(order), "secrets": work.secrets()}

    @routes.get("/wifi")
    def wifi() -> _WifiReply:
        kept = venue_wifi.kept(hub.store)
        return {"wifi": pick(schemas.WifiSummary, kept) if kept else None}

    @routes.put("/wifi")
    def set_wifi() -> _WifiReply:
        venue_wifi.keep(hub.store, bodies.json_body())
        return wifi()

    @routes.delete("/wifi")
    def forget_wifi() -> _WifiReply:
        venue_wifi.forget(hub.store)
        return wifi()

    @routes.get("/wifi/qr.svg")
    def wifi_qr_code() -> Response:
        kept = venue_wifi.kept(hub.store)
        if kept is None:
            raise Refusal("not_found", tr("No Wi-Fi has been set. Add it on a game’s Print page."))
        return qr_code(kept.as_qr_text())

    return routes
