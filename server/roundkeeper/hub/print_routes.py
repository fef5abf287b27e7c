"""What the organiser prints before and during a game."""

from flask import Blueprint, Response, request

from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.hub import access, printed_cards, venue_wifi
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.paperwork import Paperwork
from roundkeeper.hub.pdfs import asked_paper, pdf
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.names import BUILT_IN
from roundkeeper.printing.qr import qr_svg

USUAL_SPARES = 8
MOST_SPARES = 200


def print_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("print", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))

    def paperwork(game: str) -> Paperwork:
        return Paperwork(hub, hub.library.get(game))

    @routes.get("/games/<game>/proof")
    def proof(game: str) -> Json:
        order = paperwork(game).pack("a4", spares=0)
        plain = BUILT_IN.issuperset(order.model_dump_json())
        return {"warnings": [] if plain else hub.jobs.typeset(order, proof_only=True).warnings}

    @routes.get("/games/<game>/cards.pdf")
    def cards(game: str) -> Response:
        only = request.args.getlist("seat")
        work = paperwork(game)
        order = work.cards(asked_paper(), only)
        response = pdf(hub, order, "cards")
        seats = (seat for seat in work.seats() if not only or seat["id"] in only)
        printed_cards.note_printed(hub.library.store, game, seats)
        hub.addresses.note_printed(game, order.address, replacing=not only)
        return response

    @routes.get("/games/<game>/spares.pdf")
    def spares(game: str) -> Response:
        order = paperwork(game).spares(asked_paper(), _asked_spares(least=1))
        response = pdf(hub, order, "spares")
        hub.addresses.note_printed(game, order.address, replacing=False)
        return response

    @routes.get("/games/<game>/posters.pdf")
    def posters(game: str) -> Response:
        order = paperwork(game).posters(asked_paper())
        response = pdf(hub, order, "posters")
        hub.addresses.note_printed(game, order.address, replacing=False)
        return response

    @routes.get("/games/<game>/props.pdf")
    def props(game: str) -> Response:
        order = paperwork(game).slips(asked_paper())
        response = pdf(hub, order, "props")
        hub.addresses.note_props_printed(game, order.address)
        return response

    @routes.get("/games/<game>/tags.pdf")
    def tags(game: str) -> Response:
        order = paperwork(game).tags(asked_paper())
        response = pdf(hub, order, "tags")
        hub.addresses.note_printed(game, order.address, replacing=False)
        return response

    @routes.get("/games/<game>/address.pdf")
    def address_poster(game: str) -> Response:
        order = paperwork(game).address_poster(asked_paper())
        return pdf(hub, order, "address")

    @routes.get("/games/<game>/briefs.pdf")
    def briefs(game: str) -> Response:
        only = request.args.getlist("faction")
        return pdf(hub, paperwork(game).briefs(asked_paper(), only), "briefs")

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
        work = paperwork(game)
        order = work.pack(asked_paper(), _asked_spares(least=0))
        response = pdf(hub, order, "pack")
        printed_cards.note_printed(hub.library.store, game, work.seats())
        hub.addresses.note_printed(game, order.address, replacing=True)
        if order.slips:
            hub.addresses.note_props_printed(game, order.address)
        return response

    @routes.get("/games/<game>/pack")
    def sheets(game: str) -> Json:
        return {"sheets": sheets_in(paperwork(game).pack(asked_paper(), _asked_spares(least=0)))}

    @routes.get("/wifi")
    def wifi() -> Json:
        kept = venue_wifi.kept(hub.library.store)
        return {"wifi": kept.model_dump(exclude={"password"}) if kept else None}

    @routes.put("/wifi")
    def set_wifi() -> Json:
        venue_wifi.keep(hub.library.store, access.json_body())
        return wifi()

    @routes.delete("/wifi")
    def forget_wifi() -> Json:
        venue_wifi.forget(hub.library.store)
        return wifi()

    @routes.get("/wifi/qr.svg")
    def wifi_on_screen() -> Response:
        kept = venue_wifi.kept(hub.library.store)
        if kept is None:
            raise Refusal("not_found", "No Wi-Fi has been set. Add it on a game’s Print page.")
        return Response(qr_svg(kept.as_qr_text()), mimetype="image/svg+xml")

    return routes


def _asked_spares(*, least: int) -> int:
    asked = request.args.get("spares", str(USUAL_SPARES))
    if asked not in map(str, range(least, MOST_SPARES + 1)):
        raise Refusal("malformed", f"“spares” should be a number from {least} to {MOST_SPARES}.")
    return int(asked)
