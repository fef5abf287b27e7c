"""A simulated crew's actions, from the idea to the roll."""

from collections.abc import Iterator

from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.phases import Phase
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.simulated import Sight, Temper
from roundkeeper.engine.values import Json
from roundkeeper.rulesets.warrens.actions import Action
from roundkeeper.rulesets.warrens.projects import Project
from roundkeeper.rulesets.warrens.simulated import habits
from roundkeeper.rulesets.warrens.simulated.household import Household
from roundkeeper.rulesets.warrens.sites import Site
from roundkeeper.rulesets.warrens.stocks import Allowance
from roundkeeper.rulesets.warrens.terms import ACTION, COUNCIL, RESOURCES, Activity

LAST_MOMENT = 0.8
"""How far into a phase a crew will still start something."""


class Crew(Household):
    """With a `guest`, it leaves that person one action a round, and their actions alone."""

    def __init__(self, temper: Temper, faction: str, guest: str | None) -> None:
        super().__init__(temper, faction)
        self._guest = guest
        self._moments: list[float] = []
        self._asked_at: dict[str, int] = {}

    def wishes(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        guest = sight.find(Seat, self._guest) if self._guest else None
        for action in sight.open(Action):
            if action.faction != self.faction:
                yield from self._help(sight, action)
            elif not action.waiting_on and not (guest and action.by_seat == guest.id):
                yield from self._see_through(sight, action)
        if phase.phase not in (COUNCIL, ACTION):
            return
        yield from self.answer_offers(sight)
        if self.first_time("moments", phase.id):
            self._moments = self._choose_moments(sight, phase)
        if self._moments and self._moments[0] <= self.progress(sight, phase):
            if phase.phase == COUNCIL:
                yield from self.in_council(sight, phase)
            else:
                del self._moments[0]
                yield {"type": "action.propose", **self._idea(sight)}

    def _choose_moments(self, sight: Sight, phase: Phase) -> list[float]:
        if phase.phase == COUNCIL:
            return [self.luck.random() * LAST_MOMENT / 2]
        count = min(habits.MOST_ACTIONS, self._left(sight).actions - bool(self._guest))
        turns = [turn for turn in range(count) if self.does(habits.ACT)]
        return [(turn + self.luck.random()) / count * LAST_MOMENT for turn in turns]

    def _left(self, sight: Sight) -> Allowance:
        return next(each for each in sight.open(Allowance) if each.id == self.faction)

    def _idea(self, sight: Sight) -> Json:
        clock = max(sight.open(Clock), key=lambda each: each.filled / each.segments, default=None)
        if clock and clock.filled >= habits.ALARM * clock.segments and self.does(habits.STRIKE):
            fronts = [site.id for site in _sites_for(sight, "strike") if site.threat == clock.id]
            site = self.luck.choice(fronts) if fronts else None
            return {"activity": "strike", "clock": clock.id, "site": site}
        if self.does(habits.HURRY):
            own = self.own(sight)
            if projects := [each for each in sight.open(Project) if each.belongs_to(own)]:
                return {"activity": "hurry", "project": projects[0].id}
        free_form = {"activity": "free", "text": self.luck.choice(habits.IDEAS)}
        if self.does(habits.IMPROVISE):
            return free_form
        if self.does(habits.BUILD):
            return {"activity": "build", "text": self.luck.choice(habits.WORKS)}
        sites = _sites_for(sight, "scavenge")
        if not self.does(habits.DARE):
            sites = [site for site in sites if site.position != "desperate"]
        if not sites:
            return free_form
        shortage = min(RESOURCES, key=self.spare(sight).__getitem__)
        useful = [site for site in sites if site.loot == shortage]
        return {"activity": "scavenge", "site": self.luck.choice(useful or sites).id}

    def _see_through(self, sight: Sight, action: Action) -> Iterator[Json]:
        it = {"action": action.id}
        if not action.accepted:
            if action.price is not None:
                yield {"type": "flashback.accept", **it}
        elif action.stage == "staked":
            if self.does(habits.SPEND, action.id) and self.free(sight)[action.resource] > 0:
                yield {"type": "action.spend", **it}
            if self.does(habits.ASK, action.id) and (outsiders := self.outsiders(sight)):
                self._asked_at[action.id] = sight.now
                yield {"type": "action.ask", "faction": self.luck.choice(outsiders), **it}
            asked_at = self._asked_at.get(action.id)
            if action.assist or asked_at is None or sight.now >= asked_at + habits.PATIENCE:
                yield {"type": "action.roll", **it}
        elif (
            action.outcome == "bad"
            and not action.flashback_of
            and self.does(habits.FLASH_BACK, action.id)
            and self._left(sight).flashbacks > 0
        ):
            yield {"type": "flashback.declare", "text": self.luck.choice(habits.MEMORIES), **it}

    def _help(self, sight: Sight, action: Action) -> Iterator[Json]:
        asked = action.asked_all or self.faction in action.asked
        wanting = asked and action.stage == "staked" and not action.assist
        if wanting and self.first_time("help", action.id) and self._left(sight).assists > 0:
            free = self.free(sight)
            most = max(RESOURCES, key=free.__getitem__)
            pay = "contempt" if self.does(habits.BEAR_CONTEMPT) or free[most] <= 0 else most
            yield {"type": "action.assist", "action": action.id, "pay": pay}


def _sites_for(sight: Sight, activity: Activity) -> list[Site]:
    return [
        site
        for site in sight.open(Site)
        if activity in site.activities and not (site.destroyed or activity in site.closed)
    ]
