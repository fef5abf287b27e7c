"""A simulated player. It learns what it may do as a phone does, and so knows no rule."""

import collections
from collections.abc import Iterator, Sequence
from math import ceil

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, Mood, View
from roundkeeper.kit.words import translated
from roundkeeper.kit.world import HeldItem

from ..choices import Choice
from ..counters import Counter, CounterType, counter_id
from ..offers import Offer
from ..orders import Assist, Order
from ..rulebook import ActionType
from ..sites import Site
from . import habits


class Player(Bot):
    def __init__(self, mood: Mood, seat: str, everyone: Sequence[str]) -> None:
        super().__init__(mood)
        self.unaffordable = collections.Counter[str]()
        """By action, how often it wanted one and only the cost stood in the way."""
        self._seat, self._others = seat, [each for each in everyone if each != seat]
        self._faction = ""
        self._plan: list[tuple[float, str]] = []
        self._untried: list[Choice] = []
        self._placed = 0
        self._asking = False

    def moves(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        if phase.phase == kit.FINALE:
            return
        if self.first_time(phase.id):
            seat = view.find(kit.Seat, self._seat)
            self._faction = (seat and seat.faction) or ""
            self._plan, self._placed = self._planned(view, phase), 0
        yield from self._answers(view)
        progress = self.progress(view, phase)
        while self._plan and self._plan[-1][0] <= progress and self._placed < habits.MOST_ORDERS:
            yield from self._order(view, self._plan.pop()[1])
        if progress >= 0.5 and self.first_time("deals", phase.round):
            if self.does(habits.TRADE):
                yield from self._offer(view)
            if self._others and (items := view.open(HeldItem)) and self.does(habits.PASS_ON):
                item, to = self.random.choice(items), self.random.choice(self._others)
                yield {"type": "item.give", "item": item.id, "to": to}

    def _planned(self, view: View, phase: kit.Phase) -> list[tuple[float, str]]:
        """The actions that it will try in this phase, each with its moment, the latest first."""
        if self.first_time("choices", phase.round):
            self._untried = view.preview({"type": "order.choices"}, Choice) or []
        plan, later = list[tuple[float, str]](), []
        for choice in self._untried:
            action = view.find(ActionType, choice.id)
            if action and action.phases and phase.phase not in action.phases:
                later.append(choice)
            elif action:
                habit = habits.WRITE if action.writing or action.resolve == "gm" else habits.ACT
                for _ in range(min(choice.left or 1, habits.MOST_ORDERS)):
                    if self.does(habit):
                        plan.append((self.random.random() * habits.LAST_MOMENT, action.id))
        self._untried = later
        return sorted(plan, reverse=True)

    def _order(self, view: View, action_id: str) -> Iterator[kit.Json]:
        action = view.find(ActionType, action_id)
        choices = view.preview({"type": "order.choices", "action": action_id}, Choice)
        if not (action and choices):
            return
        choice = choices[0]
        nothing_to_stake = bool(action.stake) and not (choice.most_stake or choice.cost)
        self.unaffordable[action.id] += choice.short or (nothing_to_stake and not choice.why_not)
        targets = self._targets(view, action.target)
        if choice.why_not or nothing_to_stake or (action.target and not targets):
            return
        order: kit.Json = {"type": "order.place", "action": action.id}
        if action.target:
            order["target"] = self.random.choice(targets)
        if choice.most_stake:
            order["stake"] = self._some_of(choice.most_stake)
        if action.writing:
            order["text"] = translated(self.random.choice(habits.PLANS))
        helpers = self._targets(view, "faction") if action.assist and not action.private else ()
        if helpers and self.does(habits.ASK):
            order["ask"], self._asking = [self.random.choice(helpers)], True
        self._placed += 1
        yield order

    def _targets(self, view: View, kind: str | None) -> Sequence[str]:
        if kind == "faction":
            return [each.id for each in view.open(kit.Faction) if each.id != self._faction]
        if kind == "site":
            return [each.id for each in view.open(Site) if not (each.hidden or each.destroyed)]
        return self._others

    def _some_of(self, amount: int) -> int:
        return self.random.choice(range(1, ceil(amount / 2) + 1))

    def _answers(self, view: View) -> Iterator[kit.Json]:
        assists = view.open(Assist)
        for assist in assists:
            if assist.helper == self._faction and not assist.given:
                yield self._answer(view, "assist.give", "assist.drop", assist=assist.id)
        for offer in view.open(Offer):
            if offer.to == self._faction and offer.to_seat in (None, self._seat):
                yield self._answer(view, "offer.accept", "offer.drop", offer=offer.id)
        if self._asking:
            own = [o for o in view.open(Order) if o.stage == "asking" and o.seat == self._seat]
            self._asking = bool(own)
            for order in own:
                waits = any(each.order == order.id and not each.given for each in assists)
                if not waits or view.now - order.at > habits.PATIENCE:
                    yield {"type": "order.go", "order": order.id}

    def _answer(self, view: View, yes: str, no: str, **about: str) -> kit.Json:
        agrees = self.does(habits.AGREE) and view.preview({"type": yes, **about}, Order) is not None
        return {"type": yes if agrees else no, **about}

    def _offer(self, view: View) -> Iterator[kit.Json]:
        """Some of one counter, for as much of another that is held in the same way, if any is."""
        tradable = [each for each in view.open(CounterType) if each.tradable]
        if not tradable:
            return
        given = self.random.choice(tradable)
        holder = self._seat if given.holder == "player" else self._faction
        own, takers = (
            view.find(Counter, counter_id(given.id, holder)),
            self._targets(view, given.holder),
        )
        if own and own.value > own.min and takers:
            amount = min(self._some_of(own.value - own.min), 1_000_000)
            others = [each.id for each in tradable if each.holder == given.holder and each != given]
            want = {self.random.choice(others): amount} if others else {}
            to = self.random.choice(takers)
            yield {"type": "offer.make", "to": to, "give": {given.id: amount}, "want": want}
