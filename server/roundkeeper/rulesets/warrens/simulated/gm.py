"""A simulated GM's rulings."""

from collections.abc import Iterator

from roundkeeper.engine.parts.ballots import Vote
from roundkeeper.engine.parts.phases import SCHEDULE, Phase, Schedule
from roundkeeper.engine.simulated import Mind, Sight
from roundkeeper.engine.values import Json
from roundkeeper.rulesets.warrens.actions import Action
from roundkeeper.rulesets.warrens.dilemmas import Dilemma
from roundkeeper.rulesets.warrens.terms import COUNCIL, RECKONING
from roundkeeper.rulesets.warrens.threats import Crisis

RULINGS = frozenset(
    {"action.stakes", "action.settle", "flashback.price", "crisis.weather", "dilemma.decide"}
)


class Gm(Mind):
    def wishes(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        actions = sight.open(Action)
        if actions and phase.phase == RECKONING and phase.overtime:
            for action in actions:
                if action.stage == "rolled" and self.first_time("last call", action.id):
                    yield {"type": "action.settle", "action": action.id}
            yield {"type": "action.lapse_all"}
        for action in actions:
            yield from _rule_on(action)
        for crisis in sight.open(Crisis):
            if _plays_on(sight, phase) and self.first_time(crisis.id, sight.now):
                yield {"type": "crisis.weather", "crisis": crisis.id}
        for dilemma in sight.open(Dilemma):
            voted_on = any(v.about == f"{dilemma.kind}:{dilemma.id}" for v in sight.open(Vote))
            if not voted_on and (phase.phase != COUNCIL or self.progress(sight, phase) >= 0.5):
                option = self.luck.choice(range(len(dilemma.options)))
                yield {"type": "dilemma.decide", "dilemma": dilemma.id, "option": option}


def _rule_on(action: Action) -> Iterator[Json]:
    it = {"action": action.id}
    if action.waiting_on:
        return
    if action.stage == "proposed" and action.flashback_of and action.price is None:
        yield {"type": "flashback.price", "contempt": 1, "position": "controlled", **it}
    elif action.stage == "proposed":
        yield {"type": "action.stakes", **it}
    elif action.stage == "rolled" and not action.routine:
        yield {"type": "action.settle", **it}


def _plays_on(sight: Sight, phase: Phase) -> bool:
    """After the last council, a crisis that still stands decides the ending."""
    schedule = sight.find(Schedule, SCHEDULE)
    return phase.phase == COUNCIL or bool(schedule and phase.round < schedule.steps[-1].round)
