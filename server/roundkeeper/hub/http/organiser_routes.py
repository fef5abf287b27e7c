"""The organiser's scenarios, games and seats, and the address that goes on the cards."""

from collections.abc import Iterator

from flask import Blueprint, Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, pick
from roundkeeper.editing.advice import warnings_in_lines
from roundkeeper.editing.uploads import ScenarioUploads
from roundkeeper.features.factions.sides import Look
from roundkeeper.features.map.sites import Chart
from roundkeeper.features.media.uploads import Upload
from roundkeeper.features.scenes.playing import Scene
from roundkeeper.features.standard import Scenario
from roundkeeper.games.live import LiveGame
from roundkeeper.games.summaries import summary_of
from roundkeeper.hub import replies
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.hub.http.responses import qr_code
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.hub.realtime.presence import Presence
from roundkeeper.i18n import tr, translated
from roundkeeper.i18n.language import own_name
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.kernel.state import State
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.rulesets import bundled, installed, left_out, played_in
from roundkeeper.scenario_file import read_scenario
from roundkeeper.threads import run_in_thread


def organiser_routes(hub: Hub, presence: Presence) -> Blueprint:
    routes = access.organiser_blueprint("organiser", hub)

    @routes.get("/scenarios")
    def scenarios() -> schemas.ScenarioList:
        offers = run_in_thread(lambda: [_scenario_summary(name) for name in bundled()])
        return {"scenarios": offers, "left_out": left_out()}

    @routes.get("/address")
    def address() -> schemas.Address:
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
    def choose_address() -> schemas.Address:
        body = bodies.json_body()
        hub.addresses.choose(bodies.text_field(body, "url") if body.get("url") else None)
        return address()

    @routes.get("/games")
    def games() -> schemas.GameList:
        return {
            "games": hub.registry.summaries()[::-1],
            "unreadable": [
                {"id": game, "why": why} for game, why in hub.registry.unreadable().items()
            ],
        }

    @routes.post("/games")
    def make_game() -> schemas.MadeGame:
        if request.mimetype in ("application/toml", "application/zip"):
            return _with_warnings(_from_a_file(hub))
        body = bodies.json_body()
        name, language = bodies.text_field(body, "scenario"), bodies.language_field(body)
        scenario = run_in_thread(_bundled, name, language)
        return {"id": hub.registry.create(scenario, body.get("title")).id}

    @routes.get("/games/<game>")
    def one_game(game: str) -> schemas.GameDetail:
        live = hub.registry.get(game)
        paperwork = Paperwork(hub, live)
        report = paperwork.report()
        return {
            **summary_of(live),
            "factions": paperwork.factions(),
            "banners": paperwork.banners(),
            "seats": paperwork.seats(),
            "unprinted": report.unprinted(),
            "paper": report.status(),
            "props": paperwork.props(),
            "uploads": [pick(schemas.UploadDetail, each) for each in live.game.state.open(Upload)],
            "wanted": list(_required_uploads(live.game.state)),
            "moved": report.moved(),
            "presence": presence.report(live),
        }

    @routes.get("/games/<game>/seats")
    def seats(game: str) -> Json:
        return {"seats": Paperwork(hub, hub.registry.get(game)).seats()}

    @routes.post("/games/<game>/commands")
    def command(game: str) -> replies.Accepted:
        return replies.command(hub, hub.registry.get(game), ORGANISER, bodies.json_body())

    @routes.get("/games/<game>/seats/<seat>/qr.svg")
    def card_qr_code(game: str, seat: str) -> Response:
        seats = Paperwork(hub, hub.registry.get(game)).seats()
        url = next((each["url"] for each in seats if each["id"] == seat), None)
        if url is None:
            raise Refusal("not_found", tr("There is no such seat, or it has been revoked."))
        return qr_code(url)

    @routes.get("/address/qr.svg")
    def address_qr_code() -> Response:
        return qr_code(f"{hub.addresses.current()}/")

    return routes


def _bundled(name: str, language: str | None) -> Scenario:
    if name not in bundled():
        choices = ", ".join(bundled())
        raise Refusal("not_found", tr("No such scenario. Use one of: {choices}.", choices=choices))
    return bundled().in_language(name, language)


def _from_a_file(hub: Hub) -> LiveGame:
    uploads = ScenarioUploads(hub.store)
    with bodies.scenario_file() as (file, name):
        scenario = run_in_thread(read_scenario, file.toml, name, hub.registry.rulesets)
        language = request.args.get("language")
        scenario = run_in_thread(played_in, language, scenario, hub.registry.rulesets)
        if scenario.own_uploads():
            named = scenario.model_dump(include={"uploads"})
            scenario = scenario.but(**uploads.put_all(named, file.uploads(named)))
    return uploads.make_game(hub.registry, scenario, request.args.get("title"))


def _with_warnings(live: LiveGame) -> schemas.MadeGame:
    ruleset, scenario = Ruleset.of(live.game), Scenario.of(live.game)
    return {"id": live.id, "warnings": run_in_thread(warnings_in_lines, ruleset, scenario)}


def _scenario_summary(name: str) -> schemas.ScenarioSummary:
    scenario = bundled()[name]
    ruleset = installed()[scenario.ruleset]
    return pick(
        schemas.ScenarioSummary,
        scenario,
        name=name,
        ruleset_title=translated(ruleset.name),
        factions=[pick(Look, each) for each in scenario.factions],
        languages=[_in_language(name, each) for each in ruleset.languages()],
    )


def _in_language(name: str, language: str) -> schemas.ScenarioLanguage:
    scenario = bundled().translation(name, language) or bundled()[name]
    return pick(
        schemas.ScenarioLanguage,
        scenario,
        id=language,
        name=own_name(language),
        written_in=scenario.written_in(),
        factions=[pick(Look, each) for each in scenario.factions],
    )


def _required_uploads(state: State) -> Iterator[schemas.RequiredUpload]:
    """The uploads that a game asks for. The organiser has no view from which to work them out."""
    for chart in state.open(Chart):
        if chart.image:
            yield {"name": chart.image, "medium": "image", "by": tr("the map")}
    for scene in sorted(state.open(Scene), key=lambda scene: scene.order):
        yield from (pick(schemas.RequiredUpload, want, by=scene.name) for want in scene.wants)
