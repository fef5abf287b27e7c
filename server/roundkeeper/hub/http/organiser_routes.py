"""What the holder of the admin key can ask."""

from flask import Blueprint, Response, request

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.media.uploads import Upload
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.games.live import LiveGame
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.hub.http.required_uploads import required_uploads
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.printing.qr import qr_svg
from roundkeeper.rulesets import bundled, installed, left_out
from roundkeeper.scenario_file import ScenarioError, read_scenario
from roundkeeper.threads import run_in_thread


def organiser_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = Blueprint("organiser", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))

    @routes.get("/scenarios")
    def scenarios() -> Json:
        offered = run_in_thread(lambda: dict(bundled()))
        offers = [_offer(name, scenario) for name, scenario in offered.items()]
        return {"scenarios": offers, "left_out": left_out()}

    @routes.get("/address")
    def address() -> Json:
        addresses = hub.addresses
        return {
            "address": addresses.current(),
            "fixed": addresses.public_url is not None,
            "chosen": addresses.chosen() is not None,
            "choices": [{"url": url, "adapter": name} for url, name in addresses.choices().items()],
            "undecided": [
                {"url": url, "adapter": adapter.name, "wireless": adapter.is_wireless}
                for url, adapter in addresses.undecided().items()
            ],
            "warnings": addresses.warnings(),
        }

    @routes.put("/address")
    def choose_address() -> Json:
        body = access.json_body()
        hub.addresses.choose(access.text_field(body, "url") if body.get("url") else None)
        return address()

    @routes.get("/games")
    def games() -> Json:
        listed = [_summary(live) for live in reversed(hub.registry.open_all())]
        unreadable = [{"id": game, "why": why} for game, why in hub.registry.unreadable().items()]
        return {"games": listed, "unreadable": unreadable}

    @routes.post("/games")
    def make_game() -> Json:
        if request.mimetype == "application/toml":
            return {"id": hub.registry.create(_uploaded(hub), request.args.get("title")).id}
        body = access.json_body()
        name = access.text_field(body, "scenario")
        return {
            "id": hub.registry.create(run_in_thread(lambda: _bundled(name)), body.get("title")).id
        }

    @routes.get("/games/<game>")
    def one_game(game: str) -> Json:
        live = hub.registry.get(game)
        paperwork = Paperwork(hub, live)
        report = paperwork.report()
        return _summary(live) | {
            "factions": paperwork.factions(),
            "banners": paperwork.banners(),
            "seats": paperwork.seats(),
            "unprinted": report.unprinted(),
            "paper": report.as_json(),
            "props": paperwork.props(),
            "uploads": [
                upload.model_dump(exclude={"audience"}) for upload in live.game.state.open(Upload)
            ],
            "wanted": required_uploads(live.game.state),
            "moved": report.moved(),
            "presence": presence.report(live),
        }

    @routes.get("/games/<game>/seats")
    def seats(game: str) -> Json:
        return {"seats": Paperwork(hub, hub.registry.get(game)).seats()}

    @routes.post("/games/<game>/commands")
    def command(game: str) -> Json:
        return replies.command(hub, hub.registry.get(game), ORGANISER, access.json_body())

    @routes.get("/games/<game>/seats/<seat>/qr.svg")
    def card_on_screen(game: str, seat: str) -> Response:
        seats = Paperwork(hub, hub.registry.get(game)).seats()
        url = next((each["url"] for each in seats if each["id"] == seat), None)
        if url is None:
            raise Refusal("not_found", "There is no such seat, or it has been revoked.")
        return Response(qr_svg(url), mimetype="image/svg+xml")

    @routes.get("/address/qr.svg")
    def address_on_screen() -> Response:
        return Response(qr_svg(f"{hub.addresses.current()}/"), mimetype="image/svg+xml")

    return routes


def _bundled(name: str) -> Scenario:
    if name not in bundled():
        raise Refusal("not_found", f"No such scenario. Use one of: {', '.join(bundled())}.")
    return bundled()[name]


def _uploaded(hub: Hub) -> Scenario:
    file = request.args.get("file", "scenario.toml")[: limits.NAME_CHARACTERS]
    too_large = Refusal("too_large", f"{file} is over 1 MB, the limit for a scenario.")
    content = access.body_bytes(limits.SCENARIO_BYTES, too_large)

    def read() -> Scenario:
        try:
            return read_scenario(content, file, hub.registry.rulesets)
        except ScenarioError as error:
            raise Refusal("malformed", error.lines[0], error.lines) from None

    return run_in_thread(read)


def _offer(name: str, scenario: Scenario) -> Json:
    return {
        "name": name,
        "title": scenario.title,
        "blurb": scenario.blurb,
        "ruleset": scenario.ruleset,
        "ruleset_title": installed()[scenario.ruleset].name,
        "players": scenario.players,
        "gms": scenario.gms,
        "minutes": scenario.minutes,
        "factions": [
            faction.model_dump(include={"id", "name", "colour", "emblem"})
            for faction in scenario.factions
        ],
    }


def _summary(live: LiveGame) -> Json:
    state, ruleset = live.game.state, Ruleset.of(live.game)
    return state.get(Play, PLAY).model_dump(include={"title", "ruleset", "status"}) | {
        "id": live.id,
        "players": sum(seat.role == "player" for seat in state.open(Seat)),
        "last_played": state.wall,
        "rehearsal_of": live.rehearsal_of,
        "sheets_are": ruleset.sheets.noun if ruleset.sheets else None,
        "simulated": ruleset.players is not None,
    }
