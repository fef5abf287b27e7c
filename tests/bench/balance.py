"""Plays a bundled scenario many times with simulated players, and prints how hard it presses.

python -m tests.bench.balance [--games 200] [--scenario warrens]
"""

import argparse
import random
from dataclasses import dataclass
from statistics import mean, median

from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.phases import FINALE, present_phase
from roundkeeper.engine.refusal import Refusal
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.warrens.actions import Action
from roundkeeper.rulesets.warrens.contempt import Faction
from roundkeeper.rulesets.warrens.dilemmas import Dilemma
from roundkeeper.rulesets.warrens.harm import Scar
from roundkeeper.rulesets.warrens.projects import Project
from roundkeeper.rulesets.warrens.sites import Site
from roundkeeper.rulesets.warrens.stocks import Stock
from roundkeeper.rulesets.warrens.terms import RESOURCES
from roundkeeper.rulesets.warrens.threats import SCARS, Crisis
from tests.support.evening import Evening


@dataclass(frozen=True)
class Habits:
    """The chance that a faction does each thing when it could."""

    act: float
    spend: float
    find_help: float
    flash_back: float
    start_project: float
    strike: float
    alarm: int
    """How few empty segments a clock must have left before anyone strikes at it."""


ROOMS = {
    "keen": Habits(
        act=1, spend=0.9, find_help=0.7, flash_back=0.5, start_project=0.8, strike=0.7, alarm=3
    ),
    "middling": Habits(
        act=0.9, spend=0.7, find_help=0.4, flash_back=0.3, start_project=0.6, strike=0.5, alarm=3
    ),
    "half-hearted": Habits(
        act=0.7, spend=0.5, find_help=0.2, flash_back=0.1, start_project=0.3, strike=0.4, alarm=2
    ),
}
FREE_FORM = 0.1
HURRY = 0.15
DARING = 0.5
"""The chance that a faction so much as considers scavenging somewhere desperate."""


class Room:
    """One seeded game. The GM takes every suggestion, and the council votes at random."""

    def __init__(self, scenario, habits, seed):
        self.scenario, self.habits = scenario, habits
        self.evening = Evening(scenario, seed)
        self.random = random.Random(f"players {seed}")
        self.factions = [faction.id for faction in scenario.factions]
        self.crises = 0
        self.rulings = [0] * scenario.rounds
        self.out_of_scars = False

    @property
    def state(self):
        return self.evening.game.state

    @property
    def phase(self):
        return present_phase(self.state)

    @property
    def scars(self):
        return len(self.state.open(Scar))

    @property
    def sites_lost(self):
        return sum(site.destroyed for site in self.state.every(Site))

    @property
    def survived(self):
        return not self.state.open(Crisis)

    @property
    def secrets_finished(self):
        secrets = {project.id for project in self.scenario.projects if project.faction}
        done = {each.blueprint for each in self.state.every(Project) if each.status == "done"}
        return len(secrets & done)

    def play(self):
        """Plays until the last round is over, and leaves the choice of an ending."""
        self.evening.send("gm", "game.start")
        while self.phase.phase != FINALE:
            for play_phase in (self._council, self._action, self._weather_crises):
                phase = self.phase
                play_phase()
                self.evening.wait(seconds=max(0, phase.ends_at - self.evening.now) / 1000)
                if self.phase.id == phase.id:
                    self.evening.send("gm", "phase.next")
        return self

    def _chance(self, chance):
        return self.random.random() < chance

    def _in_any_order(self):
        return self.random.sample(self.factions, len(self.factions))

    def _attempt(self, who, command, **fields):
        """Players tap hopefully, and shrug at what they cannot afford or have done already."""
        try:
            return self.evening.send(who, command, **fields)
        except Refusal as refusal:
            if refusal.code not in ("unaffordable", "conflict"):
                raise
            return None

    def _rule(self, command, **fields):
        self.rulings[self.phase.round - 1] += 1
        self.evening.send("gm", command, **fields)

    def _stock(self, faction):
        return self.state.find(Stock, faction).resources

    def _plentiful(self, faction):
        return max(RESOURCES, key=self._stock(faction).__getitem__)

    def _weather_crises(self):
        """As the run sheet says: nothing is weathered in the last round's action or after it."""
        if self.phase.round == self.scenario.rounds and self.phase.phase != "council":
            return
        while crises := self.state.open(Crisis):
            self.crises += 1
            self.out_of_scars |= crises[0].id == SCARS
            self._rule("crisis.weather", crisis=crises[0].id)

    def _council(self):
        self._weather_crises()
        for dilemma in self.state.open(Dilemma):
            option = self.random.randrange(len(dilemma.options))
            self._rule("dilemma.decide", dilemma=dilemma.id, option=option)
        for faction in self._in_any_order():
            if self.state.find(Faction, faction).contempt >= 3 and self._chance(self.habits.spend):
                self._attempt(faction, "contempt.shed", resource=self._plentiful(faction))
            if self._chance(self.habits.start_project):
                self._start_project(faction)

    def _unstarted_secret(self, faction):
        started = {project.blueprint for project in self.state.every(Project)}
        own = (each for each in self.scenario.projects if each.faction == faction)
        return next((each for each in own if each.id not in started), None)

    def _shortage(self, faction):
        """The resource that it most lacks for its secret project, or else has least of."""
        secret, stock = self._unstarted_secret(faction), self._stock(faction)
        return min(RESOURCES, key=lambda each: stock[each] - (secret.cost[each] if secret else 0))

    def _start_project(self, faction):
        secret = self._unstarted_secret(faction)
        if secret and self.phase.round > 1:
            self._trade_towards(faction, secret.cost)
            self._attempt(faction, "project.start", name=secret.id)
            return
        shared = [each for each in self.scenario.projects if not each.faction]
        for project in self.random.sample(shared, len(shared)):
            if self._attempt(faction, "project.start", name=project.id):
                return

    def _trade_towards(self, faction, cost):
        """Swaps what it can spare, one for one, with whoever has most of what it lacks."""
        for _ in range(3):
            stock, want = self._stock(faction), self._shortage(faction)
            give = max(RESOURCES, key=lambda each: stock[each] - cost[each])
            others = (each for each in self.factions if each != faction)
            seller = max(others, key=lambda each: self._stock(each)[want])
            if stock[want] >= cost[want] or stock[give] <= cost[give]:
                return
            if self._stock(seller)[want] > 2:
                self.evening.send(faction, "offer.make", to=seller, give={give: 1}, want={want: 1})
                self.evening.send(
                    seller, "offer.accept", offer=self.evening.view("gm", "offer")[0]["id"]
                )

    def _action(self):
        for _ in range(self.scenario.rules.actions):
            for faction in self._in_any_order():
                if self._chance(self.habits.act):
                    self.evening.send(faction, "action.propose", **self._proposal(faction))
                    self._see_through(self.state.open(Action)[0])

    def _sites_for(self, activity):
        return [
            site
            for site in self.state.open(Site)
            if activity in site.activities
            and not (site.hidden or site.destroyed or activity in site.closed)
        ]

    def _proposal(self, faction):
        clock = min(self.state.open(Clock), key=lambda each: each.segments - each.filled)
        if clock.segments - clock.filled <= self.habits.alarm and self._chance(self.habits.strike):
            sites = [site.id for site in self._sites_for("strike") if site.threat == clock.id]
            return {
                "activity": "strike",
                "clock": clock.id,
                "site": self.random.choice(sites or [None]),
            }
        projects = [each for each in self.state.open(Project) if each.faction == faction]
        if projects and self._chance(HURRY):
            return {"activity": "hurry", "project": projects[0].id}
        sites = self._sites_for("scavenge")
        if not self._chance(DARING):
            sites = [site for site in sites if site.position != "desperate"]
        if not sites or self._chance(FREE_FORM):
            return {"activity": "free", "text": "We have an idea."}
        useful = [site for site in sites if site.loot == self._shortage(faction)]
        return {"activity": "scavenge", "site": self.random.choice(useful or sites).id}

    def _see_through(self, action):
        if action.stage == "proposed":
            self._rule("action.stakes", action=action.id)
        if self._chance(self.habits.spend):
            self._attempt(action.faction, "action.spend", action=action.id)
        if self._chance(self.habits.find_help):
            self._find_help(action)
        self.evening.send(action.faction, "action.roll", action=action.id)
        if self.state.find(Action, action.id).outcome == "bad" and self._chance(
            self.habits.flash_back
        ):
            self._flash_back(action)
        if action.routine:
            self.evening.wait(seconds=self.scenario.rules.routine_seconds)
        else:
            self._rule("action.settle", action=action.id)

    def _find_help(self, action):
        helper = self.random.choice([each for each in self.factions if each != action.faction])
        pay = self.random.choice(["contempt", self._plentiful(helper)])
        self.evening.send(action.faction, "action.ask", action=action.id, faction=helper)
        self._attempt(helper, "action.assist", action=action.id, pay=pay)

    def _flash_back(self, action):
        faction = action.faction
        if self._attempt(faction, "flashback.declare", action=action.id, text="We planned this."):
            flashback = self.state.find(Action, action.id).waiting_on
            self._rule("flashback.price", action=flashback, contempt=1, position="controlled")
            self.evening.send(faction, "flashback.accept", action=flashback)
            self.evening.send(faction, "action.roll", action=flashback)
            self._rule("action.settle", action=flashback)


def figures(rooms):
    scars = sorted(room.scars for room in rooms)
    rulings = sorted(count for room in rooms for count in room.rulings)
    return {
        "Games with a crisis": f"{mean(room.crises > 0 for room in rooms):.0%}",
        "Crises a game, mean": f"{mean(room.crises for room in rooms):.1f}",
        "Sites destroyed, mean": f"{mean(room.sites_lost for room in rooms):.1f}",
        "Scars at the end, median": f"{median(scars):.0f}",
        "Scars at the end, 90th percentile": scars[len(scars) * 9 // 10],
        "Games that reach the Scar limit before the end": (
            f"{mean(room.out_of_scars for room in rooms):.0%}"
        ),
        "Games survived": f"{mean(room.survived for room in rooms):.0%}",
        "Secret projects finished, mean": f"{mean(room.secrets_finished for room in rooms):.1f}",
        "Rulings a round, mean": f"{mean(rulings):.1f}",
        "Rulings a round, 90th percentile": rulings[len(rulings) * 9 // 10],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each kind of room")
    parser.add_argument("--scenario", choices=bundled(), default="warrens")
    options = parser.parse_args()
    scenario = bundled()[options.scenario]
    columns = [
        figures([Room(scenario, habits, seed).play() for seed in range(options.games)])
        for habits in ROOMS.values()
    ]
    print(f"| | {' | '.join(ROOMS)} |\n|{'---|' * (len(ROOMS) + 1)}")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(str(column[name]) for column in columns)} |")


if __name__ == "__main__":
    main()
