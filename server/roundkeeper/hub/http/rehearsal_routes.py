"""A game's rehearsal. Each route takes the id of the game or of its copy."""

import threading

from flask import Blueprint
from pydantic import ValidationError

from roundkeeper.backups.restoring import copy_for_rehearsal
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import refusal_for
from roundkeeper.common.values import Json
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.context import Hub
from roundkeeper.hub.http import access
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.simulation import rehearsals
from roundkeeper.simulation.playthrough import players_of
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions, guest_seat, seats_to_fill


def rehearsal_routes(hub: Hub) -> Blueprint:
    routes = Blueprint("rehearsals", __name__, url_prefix="/api/v1")
    routes.before_request(lambda: access.require_organiser(hub))
    registry, starting = hub.registry, threading.Lock()

    def copy_of(game: str) -> LiveGame | None:
        registry.drop_outdated()
        if (live := registry.get(game)).rehearsal_of:
            return live
        return next((each for each in registry.open_all() if each.rehearsal_of == game), None)

    @routes.get("/games/<game>/rehearsal")
    def standing(game: str) -> Json:
        if (copy := copy_of(game)) is None:
            return {"rehearsal": None}
        with copy.current() as played:
            guest = guest_seat(played.state)
        progress = rehearsals.progress(registry.store, copy.id)
        return {"rehearsal": {"game": copy.id, "guest": guest and guest.id, **progress}}

    @routes.post("/games/<game>/rehearsal")
    def start(game: str) -> Json:
        choices = _choices(access.json_body())
        with starting:
            copy = copy_of(game)
            source = copy or registry.get(game)
            _require_playable(source, choices)
            hub.rehearsals.require_free(registry, copy)
            hub.rehearsals.start(registry, copy or copy_for_rehearsal(registry, source), choices)
        return standing(game)

    @routes.post("/games/<game>/rehearsal/stop")
    def stop(game: str) -> Json:
        if copy := copy_of(game):
            rehearsals.stop(registry.store, copy.id)
        return standing(game)

    return routes


def _choices(body: Json) -> RehearsalOptions:
    try:
        return RehearsalOptions.model_validate(body)
    except ValidationError as error:
        raise refusal_for(error, body) from None


def _require_playable(live: LiveGame, choices: RehearsalOptions) -> None:
    """Asked before a copy is made, so that a refusal leaves none behind."""
    with live.current() as game:
        players_of(Ruleset.of(game))
        seats_to_fill(game.state, choices)
        if game.state.get(Play, PLAY).status == "ended":
            mend = "Throw it away, and start another" if live.rehearsal_of else "Make a new one"
            raise Refusal("out_of_phase", f"That game is over. {mend} to rehearse.")
