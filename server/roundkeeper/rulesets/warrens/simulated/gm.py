"""A simulated GM's rulings."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, View
from roundkeeper.kit.world import Vote

from ..actions import Action
from ..dilemmas import Dilemma
from ..terms import COUNCIL, RECKONING
from ..threats import Crisis

RULINGS = frozenset(
    {"action.stakes", "action.settle", "flashback.price", "crisis.weather", "dilemma.decide"}
)


class Gm(Bot):
    def moves(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        actions = view.open(Action)
        if actions and phase.phase == RECKONING and phase.overtime:
            for action in actions:
                if action.stage == "rolled" and self.first_time("last call", action.id):
                    yield {"type": "action.settle", "action": action.id}
            yield {"type": "action.lapse_all"}
        for action in actions:
            yield from _rule_on(action)
        for crisis in view.open(Crisis):
            if _plays_on(view, phase) and self.first_time(crisis.id, view.now):
                yield {"type": "crisis.weather", "crisis": crisis.id}
        for dilemma in view.open(Dilemma):
            voted_on = any(vote.about == dilemma.subject for vote in view.open(Vote))
            if not voted_on and (phase.phase != COUNCIL or self.progress(view, phase) >= 0.5):
                option = self.random.choice(range(len(dilemma.options)))
                yield {"type": "dilemma.decide", "dilemma": dilemma.id, "option": option}


def _rule_on(action: Action) -> Iterator[kit.Json]:
    it = {"action": action.id}
    if action.waiting_on:
        return
    if action.stage == "proposed" and action.flashback_of and action.price is None:
        yield {"type": "flashback.price", "contempt": 1, "position": "controlled", **it}
    elif action.stage == "proposed":
        yield {"type": "action.stakes", **it}
    elif action.stage == "rolled" and not action.routine:
        yield {"type": "action.settle", **it}


def _plays_on(view: View, phase: kit.Phase) -> bool:
    """After the last council, a crisis that still stands decides the ending."""
    schedule = view.find(kit.Schedule, kit.SCHEDULE)
    return phase.phase == COUNCIL or bool(schedule and phase.round < schedule.steps[-1].round)
