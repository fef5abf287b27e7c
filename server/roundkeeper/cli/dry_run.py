"""Takes a scenario through the steps of any game, to see that its rules raise no error."""

import traceback
from collections.abc import Iterator
from pathlib import Path

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import Scenario
from roundkeeper.games.chance import RealChance
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER, Actor
from roundkeeper.kernel.decide import decide
from roundkeeper.kernel.game import Game
from roundkeeper.kit.ruleset import Ruleset


def fault_in_a_dry_run(ruleset: Ruleset, scenario: Scenario) -> str | None:
    game, chance = Game(ruleset, scenario), RealChance()
    for when, actor, command in _steps(game):
        try:
            entry = decide(game, actor, {"id": chance.token(), **command}, 0, chance)
            game.replay(entry.model_dump_json())
        except Exception as error:  # noqa: BLE001 - installed rules can raise anything
            if isinstance(error, Refusal) and actor is not TIMEKEEPER:
                continue  # Once it is set up, its rules may refuse: a phase can wait for something.
            return f"The rules fail when {when}{_place_of(error)}: {type(error).__name__}: {error}"
    return None


def _steps(game: Game) -> Iterator[tuple[str, Actor, Json]]:
    yield "the game is set up", TIMEKEEPER, {"type": "game.set_up"}
    seats = game.state.open(Seat)
    gm = next(seat.actor() for seat in seats if seat.role == "gm")
    yield "the game starts", gm, {"type": "game.start"}
    late = {"type": "seat.add", "name": "A latecomer", "faction": Scenario.of(game).factions[0].id}
    yield "a player comes late", ORGANISER, late
    for seat in [seat for seat in seats if seat.role == "player"][:1]:
        yield "a player leaves", gm, {"type": "seat.revoke", "seat": seat.id}
    for phase in Scenario.of(game).phases:
        yield f"the phase “{phase}” ends", gm, {"type": "phase.next"}
    yield "the game ends", gm, {"type": "game.end"}


def _place_of(error: Exception) -> str:
    """The last line to run that is the ruleset author's own."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").partition(".")[0] not in ("roundkeeper", "pydantic"):
            return f", at line {line} of {Path(frame.f_code.co_filename).name}"
    return ""
