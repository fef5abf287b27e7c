"""A simulated GM, who rules on orders, publishes turns, and ends phases that have no timer."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, View
from roundkeeper.kit.words import translated

from ..orders import TURN, Draft, Order, Turn
from ..rulebook import ActionRule
from . import habits

RULINGS = frozenset({"order.rule", "turn.close", "turn.publish"})


class Gm(Bot):
    def moves(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        orders, turn = view.open(Order), view.find(Turn, TURN)
        for order in orders:
            if order.awaits_gm:
                yield self._ruling(view, order)
        if turn is None or phase.phase == kit.FINALE:
            return
        is_over = phase.overtime or (self.progress(view, phase) >= 1 and not phase.timed)
        sealed = [] if turn.automatic else [each for each in orders if each.stage == "sealed"]
        if sealed and all(each.locked for each in sealed):
            for order in sealed:
                if _to_choose(view, order) or (order.text and self.first_time(order.id)):
                    yield self._ruling(view, order)
            yield {"type": "turn.publish", "was": turn.published}
        elif sealed and is_over:
            yield {"type": "turn.close"}
        elif is_over and not phase.timed:
            yield {"type": "phase.next", "from": phase.id}

    def _ruling(self, view: View, order: Order) -> kit.Json:
        reply = translated(self.random.choice(habits.REPLIES)) if order.text else ""
        ruling: kit.Json = {"type": "order.rule", "order": order.id, "text": reply}
        if outcomes := _to_choose(view, order):
            ruling["outcome"] = self.random.choice(outcomes)
        return ruling


def _to_choose(view: View, order: Order) -> list[str]:
    """Its outcomes, if it still waits for a GM to choose one."""
    rule, draft = view.find(ActionRule, order.action), view.find(Draft, order.id)
    if rule and rule.setup.gm_chooses and draft and not draft.outcome:
        return [each.id for each in rule.setup.outcomes]
    return []
