"""What the organiser prints before and during a game."""

from flask import Blueprint, Response, request

from roundkeeper.engine.values import Json
from roundkeeper.hub import access
from roundkeeper.hub.hub import Hub
from roundkeeper.hub.paperwork import Paperwork
from roundkeeper.hub.pdfs import asked_paper, pdf


def print_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("print", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))

    @routes.get("/games/<game>/proof")
    def proof(game: str) -> Json:
        order = Paperwork(hub, hub.library.get(game)).proof()
        plain = order.model_dump_json().isascii()
        return {"warnings": [] if plain else hub.jobs.typeset(order, proof_only=True).warnings}

    @routes.get("/games/<game>/cards.pdf")
    def cards(game: str) -> Response:
        only = request.args.getlist("seat")
        order = Paperwork(hub, hub.library.get(game)).cards(asked_paper(), only)
        response = pdf(hub, order, "cards")
        hub.addresses.note_printed(game, order.address, replacing=not only)
        return response

    @routes.get("/games/<game>/posters.pdf")
    def posters(game: str) -> Response:
        order = Paperwork(hub, hub.library.get(game)).posters(asked_paper())
        response = pdf(hub, order, "posters")
        hub.addresses.note_printed(game, order.address, replacing=False)
        return response

    @routes.get("/games/<game>/props.pdf")
    def props(game: str) -> Response:
        order = Paperwork(hub, hub.library.get(game)).slips(asked_paper())
        response = pdf(hub, order, "props")
        hub.addresses.note_props_printed(game, order.address)
        return response

    @routes.get("/games/<game>/address.pdf")
    def address_poster(game: str) -> Response:
        order = Paperwork(hub, hub.library.get(game)).address_poster(asked_paper())
        return pdf(hub, order, "address")

    return routes
