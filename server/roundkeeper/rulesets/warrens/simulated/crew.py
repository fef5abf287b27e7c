"""A simulated crew's actions, from the idea to the roll."""

from collections.abc import Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.bots import Mood, View
from roundkeeper.kit.words import translated

from ..actions import Action
from ..projects import Project
from ..sites import Site
from ..stocks import Allowance
from ..terms import ACTION, COUNCIL, RESOURCES, Activity
from . import habits
from .household import Household

LAST_MOMENT = 0.8
"""How far into a phase a crew will still start something."""


class Crew(Household):
    """With a `human`, it leaves that person one action a round, and their actions alone."""

    def __init__(self, mood: Mood, faction: str, human: str | None) -> None:
        super().__init__(mood, faction)
        self._human = human
        self._moments: list[float] = []
        self._asked_at: dict[str, int] = {}

    def moves(self, view: View, phase: kit.Phase) -> Iterator[kit.Json]:
        human = view.find(kit.Seat, self._human) if self._human else None
        for action in view.open(Action):
            if action.faction != self.faction:
                yield from self._help(view, action)
            elif not action.waiting_on and not (human and action.by_seat == human.id):
                yield from self._see_through(view, action)
        if phase.phase not in (COUNCIL, ACTION):
            return
        yield from self.answer_offers(view)
        if self.first_time("moments", phase.id):
            self._moments = self._choose_moments(view, phase)
        if self._moments and self._moments[0] <= self.progress(view, phase):
            if phase.phase == COUNCIL:
                yield from self.in_council(view, phase)
            else:
                del self._moments[0]
                yield {"type": "action.propose", **self._idea(view)}

    def _choose_moments(self, view: View, phase: kit.Phase) -> list[float]:
        if phase.phase == COUNCIL:
            return [self.random.random() * LAST_MOMENT / 2]
        count = min(habits.MOST_ACTIONS, self._left(view).actions - bool(self._human))
        turns = [turn for turn in range(count) if self.does(habits.ACT)]
        return [(turn + self.random.random()) / count * LAST_MOMENT for turn in turns]

    def _left(self, view: View) -> Allowance:
        return next(each for each in view.open(Allowance) if each.id == self.faction)

    def _one_of(self, texts: Sequence[str]) -> str:
        return translated(self.random.choice(texts))

    def _idea(self, view: View) -> kit.Json:
        clock = max(
            view.open(kit.Clock), key=lambda each: each.filled / each.segments, default=None
        )
        if clock and clock.filled >= habits.ALARM * clock.segments and self.does(habits.STRIKE):
            fronts = [site.id for site in _sites_for(view, "strike") if site.threat == clock.id]
            site = self.random.choice(fronts) if fronts else None
            return {"activity": "strike", "clock": clock.id, "site": site}
        if self.does(habits.HURRY):
            own = self.own(view)
            if projects := [each for each in view.open(Project) if each.belongs_to(own)]:
                return {"activity": "hurry", "project": projects[0].id}
        free_form = {"activity": "free", "text": self._one_of(habits.IDEAS)}
        if self.does(habits.IMPROVISE):
            return free_form
        if self.does(habits.BUILD):
            return {"activity": "build", "text": self._one_of(habits.WORKS)}
        sites = _sites_for(view, "scavenge")
        if not self.does(habits.DARE):
            sites = [site for site in sites if site.position != "desperate"]
        if not sites:
            return free_form
        shortage = min(RESOURCES, key=self.spare(view).__getitem__)
        useful = [site for site in sites if site.loot == shortage]
        return {"activity": "scavenge", "site": self.random.choice(useful or sites).id}

    def _see_through(self, view: View, action: Action) -> Iterator[kit.Json]:
        it = {"action": action.id}
        if not action.accepted:
            if action.price is not None:
                yield {"type": "flashback.accept", **it}
        elif action.stage == "staked":
            if self.does(habits.SPEND, action.id) and self.free(view)[action.resource] > 0:
                yield {"type": "action.spend", **it}
            if self.does(habits.ASK, action.id) and (outsiders := self.outsiders(view)):
                self._asked_at[action.id] = view.now
                yield {"type": "action.ask", "faction": self.random.choice(outsiders), **it}
            asked_at = self._asked_at.get(action.id)
            if action.assist or asked_at is None or view.now >= asked_at + habits.PATIENCE:
                yield {"type": "action.roll", **it}
        elif (
            action.outcome == "bad"
            and not action.flashback_of
            and self.does(habits.FLASH_BACK, action.id)
            and self._left(view).flashbacks > 0
        ):
            yield {"type": "flashback.declare", "text": self._one_of(habits.MEMORIES), **it}

    def _help(self, view: View, action: Action) -> Iterator[kit.Json]:
        asked = action.asked_all or self.faction in action.asked
        wanting = asked and action.stage == "staked" and not action.assist
        if wanting and self.first_time("help", action.id) and self._left(view).assists > 0:
            free = self.free(view)
            most = max(RESOURCES, key=free.__getitem__)
            pay = "contempt" if self.does(habits.BEAR_CONTEMPT) or free[most] <= 0 else most
            yield {"type": "action.assist", "action": action.id, "pay": pay}


def _sites_for(view: View, activity: Activity) -> list[Site]:
    return [site for site in view.open(Site) if activity in site.open_for and not site.destroyed]
