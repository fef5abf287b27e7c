"""A simulated crew's stock: saving, trading and starting projects."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.trade import Offer
from roundkeeper.engine.simulated import Mind, Sight, Temper
from roundkeeper.engine.values import Json
from roundkeeper.rulesets.warrens.contempt import Faction
from roundkeeper.rulesets.warrens.projects import Blueprint, Landmark, Project, landmark_id
from roundkeeper.rulesets.warrens.simulated import habits
from roundkeeper.rulesets.warrens.stocks import Stock
from roundkeeper.rulesets.warrens.terms import RESOURCES, Resource


class Household(Mind):
    def __init__(self, temper: Temper, faction: str) -> None:
        super().__init__(temper)
        self.faction = faction
        self._planning_in: str | None = None
        self._handed_over: Counter[str] = Counter()
        self._entrusted: Counter[str] = Counter()
        self._begun: set[str | None] = set()

    def own(self, sight: Sight) -> Faction:
        return next(each for each in sight.open(Faction) if each.id == self.faction)

    def outsiders(self, sight: Sight) -> list[str]:
        mates = self._crews(sight)
        return [each.id for each in sight.open(Faction) if each.id not in mates]

    def free(self, sight: Sight) -> dict[Resource, int]:
        """What it may spend, which is not what other crews have handed it to keep."""
        stock = sight.find(Stock, self.faction)
        return {r: stock.free(r) - self._entrusted[r] if stock else 0 for r in RESOURCES}

    def spare(self, sight: Sight) -> dict[Resource, int]:
        """Below 0 for what it lacks of its share of its banner's project."""
        owed = self._owed(sight, self._ambition(sight))
        return {r: amount - owed[r] for r, amount in self.free(sight).items()}

    def answer_offers(self, sight: Sight) -> Iterator[Json]:
        for offer in sight.open(Offer):
            if offer.to == self.faction and self.first_time("answer", offer.id):
                free = self.free(sight)
                fair = sum(offer.give.values()) >= sum(offer.want.values()) and all(
                    free[r] - offer.want[r] >= habits.KEPT_BACK
                    for r in RESOURCES
                    if offer.want.get(r)
                )
                if fair and offer.faction in self._crews(sight) and self._ambition(sight):
                    self._entrusted.update(offer.give)
                yield {"type": "offer.accept" if fair else "offer.drop", "offer": offer.id}

    def in_council(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        if self.does(habits.MAKE_AMENDS, phase.id) and self.own(sight).contempt >= habits.RESENTED:
            free = self.free(sight)
            if free[most := max(RESOURCES, key=free.__getitem__)] > 0:
                yield {"type": "contempt.shed", "resource": most}
        if self.does(habits.PLAN, phase.id):
            self._planning_in = phase.id
        if self._planning_in != phase.id:
            return
        if phase.round > 1 and (ambition := self._ambition(sight)):
            yield from self._work_towards(sight, phase, ambition)
            return
        self._planning_in = None
        free = self.free(sight)
        within_reach = [
            each
            for each in sight.open(Blueprint)
            if not each.faction
            and all(free[r] >= each.cost[r] for r in RESOURCES)
            and self._is_new(sight, each, self.faction)
        ]
        if within_reach:
            yield {"type": "project.start", "name": self.luck.choice(within_reach).id}

    def _work_towards(self, sight: Sight, phase: Phase, ambition: Blueprint) -> Iterator[Json]:
        unanswered = (each for each in sight.open(Offer) if each.faction == self.faction)
        if any(sight.now < each.at + habits.PATIENCE for each in unanswered):
            return
        spare, outsiders = self.spare(sight), self.outsiders(sight)
        want, give = min(RESOURCES, key=spare.__getitem__), max(RESOURCES, key=spare.__getitem__)
        swaps = (self.first_time("swap", phase.id, n) for n in range(habits.MOST_SWAPS))
        if outsiders and spare[want] < 0 < spare[give] and any(swaps):
            to = self.luck.choice(outsiders)
            yield {"type": "offer.make", "to": to, "give": {give: 1}, "want": {want: 1}}
        self._planning_in = None
        if (keeper := self._crews(sight)[0]) != self.faction:
            free, owed = self.free(sight), self._owed(sight, ambition)
            if gift := +Counter({r: min(free[r], owed[r]) for r in RESOURCES}):
                self._handed_over.update(gift)
                yield {"type": "offer.make", "to": keeper, "give": dict(gift)}
        elif all(n + self._entrusted[r] >= ambition.cost[r] for r, n in self.free(sight).items()):
            yield {"type": "project.start", "name": ambition.id}

    def _crews(self, sight: Sight) -> list[str]:
        """Those under its banner, itself included, in the scenario's order."""
        banner = self.own(sight).banner
        mates = [each for each in sight.open(Faction) if banner and each.banner == banner]
        return [each.id for each in sorted(mates, key=lambda each: each.order)] or [self.faction]

    def _ambition(self, sight: Sight) -> Blueprint | None:
        """The next of its banner's own projects."""
        for each in sight.open(Blueprint):
            if each.faction and each.id not in self._begun:
                if self._is_new(sight, each, each.faction):
                    return each
                self._begun.add(each.id)
                self._handed_over.clear()
                self._entrusted.clear()
        return None

    def _is_new(self, sight: Sight, blueprint: Blueprint, builder: str) -> bool:
        return not sight.find(Landmark, landmark_id(builder, blueprint.id)) and not any(
            each.blueprint == blueprint.id and builder in (each.faction, each.banner)
            for each in sight.open(Project)
        )

    def _owed(self, sight: Sight, ambition: Blueprint | None) -> Counter[str]:
        if ambition is None:
            return Counter()
        crews = len(self._crews(sight))
        share = Counter[str]({r: ceil(ambition.cost[r] / crews) for r in RESOURCES})
        return share - self._handed_over
