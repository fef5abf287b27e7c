"""The demo: a rehearsal of no real game, in which the GM is simulated too."""

from roundkeeper.common import limits
from roundkeeper.features.phases.commands import SHORTEST_REFIT
from roundkeeper.features.standard import Scenario
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.simulation.rehearsal_plan import RehearsalOptions
from roundkeeper.simulation.rehearsals import Rehearsals

DEMO = "demo"
"""What a demo is a rehearsal of, in place of a game's id."""
SCENARIO, MINUTES = "warrens", 30


def start_demo(
    registry: GameRegistry, rehearsals: Rehearsals, scenario: Scenario, minutes: int = MINUTES
) -> LiveGame:
    rehearsals.require_free(registry, None)
    with InLanguage(scenario.written_in()):
        title = tr("Demo: {title}", title=scenario.title)[: limits.NAME_CHARACTERS]
    live = registry.create(_shortened(scenario, minutes), title, rehearsal_of=DEMO)
    rehearsals.start(registry, live, RehearsalOptions(gm="simulated", pace="brisk"))
    return live


def demo_in(registry: GameRegistry) -> LiveGame | None:
    registry.drop_outdated()
    return next((live for live in registry.open_all() if live.rehearsal_of == DEMO), None)


def _shortened(scenario: Scenario, minutes: int) -> Scenario:
    scale, least = minutes / max(minutes, scenario.minutes), SHORTEST_REFIT / 60_000
    return scenario.but(
        phases={
            name: phase.but(minutes=max(least, phase.minutes * scale))
            for name, phase in scenario.phases.items()
        }
    )
