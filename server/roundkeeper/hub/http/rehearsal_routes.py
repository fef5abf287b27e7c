"""A game's rehearsal, whose routes take the id of the game or of its copy, and the demo."""

import threading

from flask import Blueprint, request

from roundkeeper.backups.restoring import copy_for_rehearsal, delete_game
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access, bodies, schemas
from roundkeeper.i18n import tr
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.rulesets import bundled
from roundkeeper.simulation import demo, rehearsals
from roundkeeper.simulation.playthrough import players_of
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions, guest_seat, seats_to_fill
from roundkeeper.threads import run_in_thread

_Reply = dict[str, schemas.Rehearsal | None]


def rehearsal_routes(hub: Hub) -> Blueprint:
    routes = access.organiser_blueprint("rehearsals", hub)
    registry, starting = hub.registry, threading.Lock()

    def copy_of(game: str) -> LiveGame | None:
        registry.drop_outdated()
        if (live := registry.get(game)).rehearsal_of:
            return live
        return next((each for each in registry.open_all() if each.rehearsal_of == game), None)

    @routes.get("/games/<game>/rehearsal")
    def status(game: str) -> _Reply:
        if (copy := copy_of(game)) is None:
            return {"rehearsal": None}
        with copy.current() as played:
            guest = guest_seat(played.state)
        progress = rehearsals.progress(registry.store, copy.id)
        return {"rehearsal": {"game": copy.id, "guest": guest.id if guest else None, **progress}}

    @routes.post("/games/<game>/rehearsal")
    def start(game: str) -> _Reply:
        choices = validated(RehearsalOptions, bodies.json_body())
        with starting:
            copy = copy_of(game)
            source = copy or registry.get(game)
            _require_playable(source, choices)
            if (shown := demo.demo_in(registry)) and shown is not copy:
                delete_game(registry, shown.id)  # A hub has one set of simulated players.
            hub.rehearsals.require_free(registry, copy)
            hub.rehearsals.start(registry, copy or copy_for_rehearsal(registry, source), choices)
        return status(game)

    @routes.post("/games/<game>/rehearsal/stop")
    def stop(game: str) -> _Reply:
        if copy := copy_of(game):
            rehearsals.stop(registry.store, copy.id)
        return status(game)

    @routes.get("/demo")
    def demo_status() -> _Reply:
        shown = demo.demo_in(registry)
        return status(shown.id) if shown else {"rehearsal": None}

    @routes.post("/demo")
    def start_demo() -> _Reply:
        has_body = request.mimetype == "application/json"
        language = bodies.language_field(bodies.json_body()) if has_body else None
        scenario = run_in_thread(lambda: bundled().in_language(demo.SCENARIO, language))
        with starting:
            shown = demo.demo_in(registry)
            if shown and rehearsals.progress(registry.store, shown.id)["status"] == "playing":
                return status(shown.id)
            if shown:
                delete_game(registry, shown.id)
            return status(demo.start_demo(registry, hub.rehearsals, scenario).id)

    return routes


def _require_playable(live: LiveGame, choices: RehearsalOptions) -> None:
    """Checked before a copy is made, so that a refusal leaves none behind."""
    with live.current() as game:
        players_of(Ruleset.of(game))
        seats_to_fill(game.state, choices)
        if game.state.get(Play, PLAY).status != "ended":
            return
    if live.rehearsal_of:
        raise Refusal(
            "out_of_phase", tr("That game is over. Throw it away, and start another to rehearse.")
        )
    raise Refusal("out_of_phase", tr("That game is over. Make a new one to rehearse."))
