"""A small Underworld game: the Rats and the Toads, with four players each."""

from functools import cache

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.underworld import UNDERWORLD
from roundkeeper.scenario_file import read_settings

TEXT = """
format = 1
ruleset = "underworld"
title = "The Den"
gms = 2
clocks = [{ id = "heat", name = "Heat" }]
rivals = [
    { id = "guild", name = "The Guild" },
    { id = "tusks", name = "The Tusks", attitude = "hostile" },
    { id = "pools", name = "The Pools", attitude = "friendly" },
]
jobs = [
    { id = "vault", name = "The vault", client = "guild", coin = 4, secret = "It is a trap." },
    { id = "errand", name = "An errand" },
]
props = [{ id = "sack", name = "A sack", use = "always", results = [
    { type = "coin", by = 3 },
    { type = "rep" },
    { type = "job", job = "errand" },
    { type = "gear", name = "Salve", boosts = "heal" },
] }]
scenes = [{ id = "haunt", name = "A haunting", results = [
    { type = "entanglement", trouble = "unquiet_dead" },
    { type = "coin", by = -1, faction = "toads" },
    { type = "tick", clock = "heat" },
] }]
factions = [
    { id = "rats", name = "Rats", colour = "#e0a030", emblem = "dagger", extra_seats = 4 },
    { id = "toads", name = "Toads", colour = "#60d0a0", emblem = "skull", extra_seats = 4 },
]
"""

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gus")
EVERY_SPECIALIST = ("fighting", "sneaking", "magic", "gear")


@cache
def _settings():
    return read_settings(TEXT.encode(), "den.toml") | {
        "ready_crews": bundled()["underworld"].ready_crews
    }


class Den(InMemoryGame):
    """Its methods act for the Rats, whose members are Ada, Bo, Cy and Di."""

    def __init__(self, players=4, seed=0, more_factions=(), **settings):
        given = _settings() | settings
        rats, *others = given["factions"]
        given["factions"] = [rats | {"extra_seats": players}, *others, *more_factions]
        super().__init__(UNDERWORLD, UNDERWORLD.scenario_type.model_validate(given), seed)

    def gm(self, command, /, **fields):
        return self.send("gm", command, **fields)

    def rats(self, command, /, **fields):
        return self.send("rats", command, **fields)

    def why_not(self, command, /, who="rats", **fields):
        before = list(self.log)
        message = self.refused(who, command, **fields).message
        assert self.log == before
        return message

    def draft(self, crew_type="toughs", roles=EVERY_SPECIALIST, features=("prison", "wards")):
        """All seven steps. Both items are Di's, and add a die to Run."""
        patron = {"patron": "The Ember"} if crew_type == "allies" else {}
        choices = {"friend": "usk", "enemy": "varg", "headquarters": "A cellar"}
        self.rats("crew.choose", crew_type=crew_type, features=features, **choices, **patron)
        for name, role in zip(NAMES, roles, strict=False):
            self.rats("member.add", name=name, species="goblin", role=role)
        for member in self.members():
            other = "Bo" if member["name"] == "Ada" else "Ada"
            self.rats("member.edit", member=member["id"], trusts=self.id(other))
        for name in ("Boots", "Rope"):
            self.rats("gear.add", name=name, carrier=self.id("Di"), boosts="run")
        return self

    def made(self, *choices, **more):
        """And the game under way."""
        self.draft(*choices, **more).rats("crew.finish")
        self.gm("game.start")
        return self

    def ours(self, kind):
        return [each for each in self.view("rats", kind) if each["faction"] == "rats"]

    def members(self):
        return sorted(self.ours("member"), key=lambda member: member["order"])

    def named(self, name):
        named = (each for each in self.view("gm") if each.get("name") == name)
        return next(each for each in named if each.get("faction") == "rats")

    def id(self, name):
        return self.named(name)["id"]

    def of(self, kind):
        return self.record(kind, "rats")

    @property
    def means(self):
        return self.of("purse")["coin"], self.of("renown")["rep"]

    def give(self, **amounts):
        for resource, by in amounts.items():
            self.gm("resource.adjust", faction="rats", resource=resource, by=by)

    def mark(self, name, **fields):
        self.gm("member.mark", member=self.id(name), **fields)

    def earn(self, upgrade):
        self.gm("upgrade.tick", upgrade=f"rats {upgrade}", by=6)

    def action(self, action_id):
        return self.record("action", action_id)

    def propose(self, using, *names, **fields):
        members = [self.id(name) for name in names or ["Ada"]]
        return self.rats("action.propose", using=using, members=members, **fields).created

    def origins(self, action_id):
        return {each["words"]: each["dice"] for each in self.action(action_id)["origins"]}

    def pool(self, using, *names, **fields):
        action = self.propose(using, *names, **fields)
        pool = self.action(action)["pool"]
        self.rats("action.withdraw", action=action)
        return pool

    def throw(self, action_id, *faces):
        self.rats("action.roll", action=action_id, faces=faces)
        return self.action(action_id)

    def roll(self, using, *faces, names=(), **fields):
        return self.throw(self.propose(using, *names, **fields), *faces)

    def take_job(self, lead="errand"):
        job = self.gm("job.offer", lead=lead, faction="rats").created
        self.rats("job.take", job=job)
        return job

    def start_job(self, *plan_roll, **plan):
        job = self.take_job()
        action = self.rats("job.plan", job=job, plan="stealth", detail="By night", **plan).created
        self.gm("action.roll", action=action, faces=plan_roll)
        return job

    def rest(self):
        """A finished job, which pays nothing."""
        self.gm("job.pay", job=self.take_job(), coin=0, rep=0)
        return self

    def project(self, segments=8, **fields):
        fields |= {"faction": "rats", "name": "A map", "segments": segments}
        return self.gm("project.start", **fields).created

    def activity(self, verb, name="Ada", **fields):
        return self.rats(f"downtime.{verb}", member=self.id(name), **fields).created

    def spend(self, verb, *faces, name="Ada", **fields):
        """An activity, rolled and taken as it fell."""
        action = self.activity(verb, name, **fields)
        if self.throw(action, *faces)["stage"] == "rolled":
            self.rats("action.settle", action=action)
        return self.action(action)
