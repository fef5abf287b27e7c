"""How a simulated game came out."""

from roundkeeper import kit
from roundkeeper.kit.bots import Fate, Gauge, View

from ..dilemmas import Dilemma
from ..harm import COMMUNITY, Community, Scar
from ..i18n import marked, tr
from ..projects import Blueprint, Project
from ..scenario import Scenario
from ..sites import Site
from ..threats import SCARS, Crisis

ENDING_RULE = marked(
    "The community falls if, after the last round, a clock is full or the Scars are at their"
    " limit. That brings the scenario's ending for a fall. Otherwise it gets the ending that the"
    " latest council's choice leads to, or else the ending for survival. The forecast cannot read"
    " the advice to GMs on when an ending fits, so it counts only endings named in those places."
)


def fate(scenario: Scenario, view: View) -> Fate:
    if view.open(Crisis):
        return Fate(scenario.ending_if_fallen, tr("The community falls"))
    ending = scenario.ending_if_survived
    for setup in sorted(scenario.dilemmas, key=lambda each: each.round):
        dilemma = view.find(Dilemma, str(setup.round))
        if dilemma and dilemma.chosen is not None:
            ending = setup.options[dilemma.chosen].ending or ending
    return Fate(ending, tr("The community survives"))


def endings_named(scenario: Scenario) -> frozenset[str]:
    return frozenset(ending for _, ending in scenario.endings_named() if ending)


def gauges(state: kit.State) -> list[Gauge]:
    limit = state.get(Community, COMMUNITY).scar_limit
    return [Gauge(SCARS, tr("Scars"), len(state.open(Scar)), limit)]


def figures(state: kit.State) -> dict[str, bool | int]:
    own = {each.id for each in state.open(Blueprint) if each.faction}
    done = {each.blueprint for each in state.every(Project) if each.status == "done"}
    return {
        tr("The community survives"): not state.open(Crisis),
        tr("Sites destroyed"): sum(site.destroyed for site in state.every(Site)),
        tr("Factions' own projects finished"): len(own & done),
    }
