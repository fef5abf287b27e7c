"""Plays a bundled scenario many times with simulated players, and prints how hard it presses.

python -m tests.bench.balance [--games 200] [--scenario warrens] [--players 150] [--room keen]
"""

import argparse
import random
from dataclasses import dataclass
from math import ceil
from statistics import mean, median

from roundkeeper.engine.parts.ballots import Vote
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.phases import FINALE, present_phase
from roundkeeper.engine.parts.props import Prop
from roundkeeper.engine.parts.puzzles import Puzzle, Solution
from roundkeeper.engine.parts.trade import Offer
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
    open_prop: float
    """In the whole game, for each prop."""
    solve: float
    alarm: float
    """How full a clock must be before anyone strikes at it."""


ROOMS = {
    "keen": Habits(
        act=1, spend=0.9, find_help=0.7, flash_back=0.5, start_project=0.8, strike=0.7,
        open_prop=0.8, solve=0.8, alarm=5 / 8,
    ),
    "middling": Habits(
        act=0.9, spend=0.7, find_help=0.4, flash_back=0.3, start_project=0.6, strike=0.5,
        open_prop=0.5, solve=0.6, alarm=5 / 8,
    ),
    "half-hearted": Habits(
        act=0.7, spend=0.5, find_help=0.2, flash_back=0.1, start_project=0.3, strike=0.4,
        open_prop=0.2, solve=0.4, alarm=6 / 8,
    ),
}  # fmt: skip
FREE_FORM = 0.1
HURRY = 0.15
DARING = 0.5
"""The chance that a faction so much as considers scavenging somewhere desperate."""
WAVES = 5
"""Crews act in this many waves. Those in one wave choose before any of them has rolled."""


def with_players(scenario, players):
    """The same scenario, with only its `extra_seats` changed."""
    each = players // len(scenario.factions)
    return scenario.but(
        factions=[f.but(extra_seats=max(0, each - len(f.parts))) for f in scenario.factions]
    )


class Room:
    """One seeded game. The GMs take every suggestion, and crews vote at random."""

    def __init__(self, scenario, habits, seed):
        self.evening = Evening(scenario, seed)
        self.scenario, self.habits = self.evening.game.scenario, habits
        self.random = random.Random(f"players {seed}")
        self.banner = {crew.id: crew.setup.id for crew in scenario.crews()}
        self.factions = list(self.banner)
        self.crises = 0
        self.rulings = [0] * scenario.rounds
        self.out_of_scars = False
        self.fullest = 0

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
                self._note_the_clocks()
                self.evening.wait(seconds=max(0, phase.ends_at - self.evening.now) / 1000)
                if self.phase.id == phase.id:
                    self.evening.send("gm", "phase.next")
        return self

    def _chance(self, chance):
        return self.random.random() < chance

    def _in_any_order(self):
        return self.random.sample(self.factions, len(self.factions))

    def _crewmates(self, faction):
        """Every crew under its banner, itself included."""
        return [each for each in self.factions if self.banner[each] == self.banner[faction]]

    def _outsiders(self, faction):
        return [each for each in self.factions if self.banner[each] != self.banner[faction]]

    def _note_the_clocks(self):
        self.fullest = max(self.fullest, *(c.filled / c.segments for c in self.state.open(Clock)))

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
        self._vote()
        for dilemma in self.state.open(Dilemma):
            option = self.random.randrange(len(dilemma.options))
            self._rule("dilemma.decide", dilemma=dilemma.id, option=option)
        for faction in self._in_any_order():
            if self.state.find(Faction, faction).contempt >= 3 and self._chance(self.habits.spend):
                self._attempt(faction, "contempt.shed", resource=self._plentiful(faction))
            if self._chance(self.habits.start_project):
                self._start_project(faction)

    def _vote(self):
        """One ballot from each crew stands for its six, and a GM counts as soon as all are in."""
        for vote in self.state.open(Vote):
            for faction in self.factions:
                option = self.random.randrange(len(vote.options))
                self.evening.send(faction, "vote.cast", vote=vote.id, option=option)
            self.evening.send("gm", "vote.close", vote=vote.id)
            if (counted := self.state.find(Vote, vote.id)).status == "tied":
                option = self.random.choice(counted.leading)
                self._rule("vote.break_tie", vote=vote.id, option=option)

    def _unstarted_secret(self, faction):
        started = {project.blueprint for project in self.state.every(Project)}
        own = (each for each in self.scenario.projects if each.faction == self.banner[faction])
        return next((each for each in own if each.id not in started), None)

    def _spare(self, faction):
        """Its stock, less its share of its banner's secret project."""
        secret, stock = self._unstarted_secret(faction), self._stock(faction)
        crews = len(self._crewmates(faction))
        return {r: stock[r] - (ceil(secret.cost[r] / crews) if secret else 0) for r in RESOURCES}

    def _shortage(self, faction):
        return min(RESOURCES, key=self._spare(faction).get)

    def _start_project(self, faction):
        secret = self._unstarted_secret(faction)
        if secret and self.phase.round > 1:
            self._trade_towards_its_share(faction)
            self._collect(faction, secret.cost)
            self._attempt(faction, "project.start", name=secret.id)
            return
        shared = [each for each in self.scenario.projects if not each.faction]
        for project in self.random.sample(shared, len(shared)):
            if self._attempt(faction, "project.start", name=project.id):
                return

    def _deal(self, faction, other, **terms):
        self.evening.send(faction, "offer.make", to=other, **terms)
        self.evening.send(other, "offer.accept", offer=self.state.open(Offer)[0].id)

    def _trade_towards_its_share(self, faction):
        """Swaps what it can spare, one for one, with whoever has most of what it lacks."""
        for _ in range(3):
            spare = self._spare(faction)
            want, give = min(RESOURCES, key=spare.get), max(RESOURCES, key=spare.get)
            seller = max(self._outsiders(faction), key=lambda each: self._stock(each)[want])
            if spare[want] >= 0 or spare[give] <= 0 or self._stock(seller)[want] <= 2:
                return
            self._deal(faction, seller, give={give: 1}, want={want: 1})

    def _collect(self, faction, cost):
        """Its banner's other crews give it what it lacks, if they have enough between them."""
        crews = self._crewmates(faction)
        if any(sum(self._stock(each)[r] for each in crews) < cost[r] for r in RESOURCES):
            return
        for giver in (each for each in crews if each != faction):
            held, spare = self._stock(faction), self._stock(giver)
            gift = {r: min(spare[r], max(0, cost[r] - held[r])) for r in RESOURCES}
            if any(gift.values()):
                self._deal(giver, faction, give=gift)

    def _action(self):
        self._hunt_for_props()
        self._call_planned_votes()
        size = ceil(len(self.factions) / WAVES)
        for _ in range(self.scenario.rules.actions):
            acting = [each for each in self._in_any_order() if self._chance(self.habits.act)]
            for start in range(0, len(acting), size):
                self._wave(acting[start : start + size])

    def _wave(self, factions):
        for faction in factions:
            self.evening.send(faction, "action.propose", **self._proposal(faction))
        for action in list(self.state.open(Action)):
            self._see_through(action)
        if self.state.open(Action):
            self.evening.wait(seconds=self.scenario.rules.routine_seconds)
        self._note_the_clocks()

    def _hunt_for_props(self):
        for faction in self._in_any_order():
            for prop in self.state.open(Prop):
                if self._chance(self.habits.open_prop / self.scenario.rounds):
                    self._attempt(faction, "prop.open", key=prop.key)
        for puzzle in self.state.open(Puzzle):
            if self._chance(self.habits.solve):
                answer = self.state.find(Solution, puzzle.solution).answers[0]
                who = puzzle.faction or self.factions[0]
                self.evening.send(who, "puzzle.answer", puzzle=puzzle.id, answer=answer)

    def _call_planned_votes(self):
        """Each once, in the last round but one."""
        if self.phase.round == self.scenario.rounds - 1:
            for planned in self.scenario.votes:
                self._rule("vote.call", planned_vote=planned.id)
                self._vote()

    def _sites_for(self, activity):
        return [
            site
            for site in self.state.open(Site)
            if activity in site.activities
            and not (site.hidden or site.destroyed or activity in site.closed)
        ]

    def _proposal(self, faction):
        clock = max(self.state.open(Clock), key=lambda each: each.filled / each.segments)
        if clock.filled / clock.segments >= self.habits.alarm and self._chance(self.habits.strike):
            sites = [site.id for site in self._sites_for("strike") if site.threat == clock.id]
            return {
                "activity": "strike",
                "clock": clock.id,
                "site": self.random.choice(sites or [None]),
            }
        crew = self.state.find(Faction, faction)
        projects = [each for each in self.state.open(Project) if each.belongs_to(crew)]
        if projects and self._chance(HURRY):
            return {"activity": "hurry", "project": projects[0].id}
        sites = self._sites_for("scavenge")
        if not self._chance(DARING):
            sites = [site for site in sites if site.position != "desperate"]
        if not sites or self._chance(FREE_FORM):
            return {"activity": "free", "text": "We have an idea."}
        shortage = self._shortage(faction)
        useful = [site for site in sites if site.loot == shortage]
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
        if not action.routine:
            self._rule("action.settle", action=action.id)

    def _find_help(self, action):
        helper = self.random.choice(self._outsiders(action.faction))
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
    rulings = sorted(count / room.scenario.gms for room in rooms for count in room.rulings)
    return {
        "Games in which a clock reaches 7/8": f"{mean(r.fullest >= 7 / 8 for r in rooms):.0%}",
        "Games with a crisis": f"{mean(room.crises > 0 for room in rooms):.0%}",
        "Crises a game, mean": f"{mean(room.crises for room in rooms):.1f}",
        "Sites destroyed, mean": f"{mean(room.sites_lost for room in rooms):.1f}",
        "Scars at the end, median": f"{median(scars):.0f}",
        "Games that reach the Scar limit before the end": (
            f"{mean(room.out_of_scars for room in rooms):.0%}"
        ),
        "Games survived": f"{mean(room.survived for room in rooms):.0%}",
        "Secret projects finished, mean": f"{mean(room.secrets_finished for room in rooms):.1f}",
        "Rulings a round for each GM, mean": f"{mean(rulings):.1f}",
        "Rulings a round for each GM, 90th percentile": f"{rulings[len(rulings) * 9 // 10]:.0f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each kind of room")
    parser.add_argument("--scenario", choices=bundled(), default="warrens")
    parser.add_argument("--players", type=int, help="adds or takes away extra seats")
    parser.add_argument("--room", choices=ROOMS, action="append", help="all of them by default")
    options = parser.parse_args()
    scenario, kinds = bundled()[options.scenario], options.room or list(ROOMS)
    if options.players:
        scenario = with_players(scenario, options.players)
    columns = [
        figures([Room(scenario, ROOMS[kind], seed).play() for seed in range(options.games)])
        for kind in kinds
    ]
    print(f"| | {' | '.join(kinds)} |\n|{'---|' * (len(kinds) + 1)}")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(str(column[name]) for column in columns)} |")


if __name__ == "__main__":
    main()
