"""A simulated GM, who rules on orders, publishes turns, and ends phases that have no timer."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, View

from ..orders import TURN, Order, Turn
from . import habits

RULINGS = frozenset({"order.rule", "turn.close", "turn.publish"})


class Gm(Bot):
    def moves(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        orders, turn = view.open(Order), view.find(Turn, TURN)
        for order in orders:
            if order.awaits_gm:
                yield self._ruling(order)
        if turn is None or phase.phase == kit.FINALE:
            return
        is_over = phase.overtime or (self.progress(view, phase) >= 1 and not phase.timed)
        sealed = [] if turn.automatic else [each for each in orders if each.stage == "sealed"]
        if sealed and all(each.locked for each in sealed):
            for order in sealed:
                if order.text and self.first_time(order.id):
                    yield self._ruling(order)
            yield {"type": "turn.publish", "was": turn.published}
        elif sealed and is_over:
            yield {"type": "turn.close"}
        elif is_over and not phase.timed:
            yield {"type": "phase.next", "from": phase.id}

    def _ruling(self, order: Order) -> kit.Json:
        reply = self.random.choice(habits.REPLIES) if order.text else ""
        return {"type": "order.rule", "order": order.id, "text": reply}
