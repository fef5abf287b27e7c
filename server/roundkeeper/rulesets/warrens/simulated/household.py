"""A simulated crew's stock: saving, trading and starting projects."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, Mood, View
from roundkeeper.kit.world import Offer

from ..contempt import Faction
from ..projects import Blueprint, Landmark, Project, landmark_id
from ..stocks import Stock
from ..terms import RESOURCES, Resource
from . import habits


class Household(Bot):
    def __init__(self, mood: Mood, faction: str) -> None:
        super().__init__(mood)
        self.faction = faction
        self._planning_in: str | None = None
        self._handed_over: Counter[str] = Counter()
        self._entrusted: Counter[str] = Counter()
        self._begun: set[str | None] = set()

    def own(self, view: View) -> Faction:
        return next(each for each in view.open(Faction) if each.id == self.faction)

    def outsiders(self, view: View) -> list[str]:
        mates = self._crews(view)
        return [each.id for each in view.open(Faction) if each.id not in mates]

    def free(self, view: View) -> dict[Resource, int]:
        """What it may spend, which is not what other crews have handed it to keep."""
        stock = view.find(Stock, self.faction)
        return {r: stock.free[r] - self._entrusted[r] if stock else 0 for r in RESOURCES}

    def spare(self, view: View) -> dict[Resource, int]:
        """Below 0 for what it lacks of its share of its banner's project."""
        owed = self._owed(view, self._ambition(view))
        return {r: amount - owed[r] for r, amount in self.free(view).items()}

    def answer_offers(self, view: View) -> Iterator[kit.Json]:
        for offer in view.open(Offer):
            if offer.to == self.faction and self.first_time("answer", offer.id):
                free = self.free(view)
                fair = sum(offer.give.values()) >= sum(offer.want.values()) and all(
                    free[r] - offer.want[r] >= habits.KEPT_BACK
                    for r in RESOURCES
                    if offer.want.get(r)
                )
                if fair and offer.faction in self._crews(view) and self._ambition(view):
                    self._entrusted.update(offer.give)
                yield {"type": "offer.accept" if fair else "offer.drop", "offer": offer.id}

    def in_council(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        if self.does(habits.MAKE_AMENDS, phase.id) and self.own(view).contempt >= habits.RESENTED:
            free = self.free(view)
            if free[most := max(RESOURCES, key=free.__getitem__)] > 0:
                yield {"type": "contempt.shed", "resource": most}
        if self.does(habits.PLAN, phase.id):
            self._planning_in = phase.id
        if self._planning_in != phase.id:
            return
        if phase.round > 1 and (ambition := self._ambition(view)):
            yield from self._work_towards(view, phase, ambition)
            return
        self._planning_in = None
        free = self.free(view)
        within_reach = [
            each
            for each in view.open(Blueprint)
            if not each.faction
            and all(free[r] >= each.cost[r] for r in RESOURCES)
            and self._is_new(view, each, self.faction)
        ]
        if within_reach:
            yield {"type": "project.start", "name": self.random.choice(within_reach).id}

    def _work_towards(
        self, view: View, phase: kit.Phase, ambition: Blueprint
    ) -> Iterator[kit.Json]:
        unanswered = (each for each in view.open(Offer) if each.faction == self.faction)
        if any(view.now < each.at + habits.PATIENCE for each in unanswered):
            return
        spare, outsiders = self.spare(view), self.outsiders(view)
        want, give = min(RESOURCES, key=spare.__getitem__), max(RESOURCES, key=spare.__getitem__)
        swaps = (self.first_time("swap", phase.id, n) for n in range(habits.MOST_SWAPS))
        if outsiders and spare[want] < 0 < spare[give] and any(swaps):
            to = self.random.choice(outsiders)
            yield {"type": "offer.make", "to": to, "give": {give: 1}, "want": {want: 1}}
        self._planning_in = None
        if (keeper := self._crews(view)[0]) != self.faction:
            free, owed = self.free(view), self._owed(view, ambition)
            if gift := +Counter({r: min(free[r], owed[r]) for r in RESOURCES}):
                self._handed_over.update(gift)
                yield {"type": "offer.make", "to": keeper, "give": dict(gift)}
        elif all(n + self._entrusted[r] >= ambition.cost[r] for r, n in self.free(view).items()):
            yield {"type": "project.start", "name": ambition.id}

    def _crews(self, view: View) -> list[str]:
        """Those under its banner, itself included, in the scenario's order."""
        banner = self.own(view).banner
        mates = [each for each in view.open(Faction) if banner and each.banner == banner]
        return [each.id for each in sorted(mates, key=lambda each: each.order)] or [self.faction]

    def _ambition(self, view: View) -> Blueprint | None:
        """The next of its banner's own projects."""
        for each in view.open(Blueprint):
            if each.faction and each.id not in self._begun:
                if self._is_new(view, each, each.faction):
                    return each
                self._begun.add(each.id)
                self._handed_over.clear()
                self._entrusted.clear()
        return None

    def _is_new(self, view: View, blueprint: Blueprint, builder: str) -> bool:
        return not view.find(Landmark, landmark_id(builder, blueprint.id)) and not any(
            each.blueprint == blueprint.id and builder in (each.faction, each.banner)
            for each in view.open(Project)
        )

    def _owed(self, view: View, ambition: Blueprint | None) -> Counter[str]:
        if ambition is None:
            return Counter()
        crews = len(self._crews(view))
        share = Counter[str]({r: ceil(ambition.cost[r] / crews) for r in RESOURCES})
        return share - self._handed_over
