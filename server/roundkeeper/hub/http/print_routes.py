"""What the organiser prints before and during a game."""

from collections.abc import Callable

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.hub.http.pdfs import asked_paper, pdf
from roundkeeper.hub.paper import print_history, venue_wifi
from roundkeeper.hub.paper.copies import KINDS, Kind
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.names import BUILT_IN
from roundkeeper.printing.orders import Paper, PrintOrder
from roundkeeper.printing.qr import qr_svg

USUAL_SPARES = 8
MOST_SPARES = 200


def print_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("print", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))

    def paperwork(game: str) -> Paperwork:
        return Paperwork(hub, hub.registry.get(game))

    @routes.get("/games/<game>/proof")
    def proof(game: str) -> Json:
        order = paperwork(game).pack("a4", spares=0)
        plain = BUILT_IN.issuperset(order.model_dump_json())
        return {"warnings": [] if plain else hub.jobs.typeset(order, proof_only=True).warnings}

    @routes.get("/games/<game>/cards.pdf")
    def cards(game: str) -> Response:
        only, work = request.args.getlist("seat"), paperwork(game)
        response = pdf(hub, work.cards(asked_paper(), only), "cards")
        work.note_printed({f"cards:{seat}" for seat in only} or {"cards"})
        return response

    @routes.get("/games/<game>/spares.pdf")
    def spares(game: str) -> Response:
        count, work = _asked_spares(least=1), paperwork(game)
        response = pdf(hub, work.spares(asked_paper(), count), "spares")
        work.note_printed({"spares"}, count)
        return response

    def all_of(game: str, kind: Kind, order: Callable[[Paperwork, Paper], PrintOrder]) -> Response:
        work = paperwork(game)
        response = pdf(hub, order(work, asked_paper()), kind)
        work.note_printed({kind})
        return response

    @routes.get("/games/<game>/posters.pdf")
    def posters(game: str) -> Response:
        return all_of(game, "posters", Paperwork.posters)

    @routes.get("/games/<game>/props.pdf")
    def props(game: str) -> Response:
        return all_of(game, "props", Paperwork.slips)

    @routes.get("/games/<game>/tags.pdf")
    def tags(game: str) -> Response:
        return all_of(game, "tags", Paperwork.tags)

    @routes.get("/games/<game>/address.pdf")
    def address_poster(game: str) -> Response:
        return all_of(game, "address", Paperwork.address_poster)

    @routes.get("/games/<game>/door-list.pdf")
    def door_list(game: str) -> Response:
        return all_of(game, "door-list", Paperwork.door_list)

    @routes.get("/games/<game>/briefs.pdf")
    def briefs(game: str) -> Response:
        only, work = request.args.getlist("faction"), paperwork(game)
        response = pdf(hub, work.briefs(asked_paper(), only), "briefs")
        chosen = (each for each in work.factions() if {each["id"], each["banner"]} & set(only))
        work.note_printed({f"briefs:{each['id']}" for each in chosen} or {"briefs"})
        return response

    @routes.get("/games/<game>/selection.pdf")
    def selection(game: str) -> Response:
        things, work = set(request.args.getlist("thing")), paperwork(game)
        earlier = print_history.printed(hub.store, game).get("spares")
        count = min(earlier.count, MOST_SPARES) if earlier and earlier.count > 0 else USUAL_SPARES
        response = pdf(hub, work.selection(asked_paper(), things, count), "selection")
        work.note_printed(things, count)
        return response

    @routes.post("/games/<game>/discarded")
    def discard(game: str) -> Json:
        things = access.json_body().get("things")
        if not isinstance(things, list) or not all(isinstance(each, str) for each in things):
            raise Refusal("malformed", "“things” should be a list, such as a problem’s “discard”.")
        with hub.registry.get(game).current():
            # Only what is still out of date: another tab may have printed it again meanwhile.
            stale = {key for each in paperwork(game).report().problems() for key in each.discard}
            print_history.note(hub.store, game, (), stale & set(things))
        return {"paper": paperwork(game).report().as_json()}

    @routes.get("/games/<game>/players-rules.pdf")
    def players_rules(game: str) -> Response:
        return pdf(hub, paperwork(game).players_rules(asked_paper()), "players-rules")

    @routes.get("/games/<game>/gms-rules.pdf")
    def gms_rules(game: str) -> Response:
        return pdf(hub, paperwork(game).gms_rules(asked_paper()), "gms-rules")

    @routes.get("/games/<game>/state.pdf")
    def state(game: str) -> Response:
        return pdf(hub, paperwork(game).state(asked_paper()), "state")

    @routes.get("/games/<game>/pack.pdf")
    def pack(game: str) -> Response:
        count, work = _asked_spares(least=0), paperwork(game)
        response = pdf(hub, work.pack(asked_paper(), count), "pack")
        left_out = {"address"} if count else {"address", "spares"}
        work.note_printed(set(KINDS) - left_out, count)
        return response

    @routes.get("/games/<game>/pack")
    def sheets(game: str) -> Json:
        return {"sheets": sheets_in(paperwork(game).pack(asked_paper(), _asked_spares(least=0)))}

    @routes.get("/wifi")
    def wifi() -> Json:
        kept = venue_wifi.kept(hub.store)
        return {"wifi": kept.model_dump(exclude={"password"}) if kept else None}

    @routes.put("/wifi")
    def set_wifi() -> Json:
        venue_wifi.keep(hub.store, access.json_body())
        return wifi()

    @routes.delete("/wifi")
    def forget_wifi() -> Json:
        venue_wifi.forget(hub.store)
        return wifi()

    @routes.get("/wifi/qr.svg")
    def wifi_on_screen() -> Response:
        kept = venue_wifi.kept(hub.store)
        if kept is None:
            raise Refusal("not_found", "No Wi-Fi has been set. Add it on a game’s Print page.")
        return Response(qr_svg(kept.as_qr_text()), mimetype="image/svg+xml")

    return routes


def _asked_spares(*, least: int) -> int:
    asked = request.args.get("spares", str(USUAL_SPARES))
    if asked not in map(str, range(least, MOST_SPARES + 1)):
        raise Refusal("malformed", f"“spares” should be a number from {least} to {MOST_SPARES}.")
    return int(asked)
