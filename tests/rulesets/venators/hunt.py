"""A small Venators game: Ada and Bo of the Hounds, and Cy of the Crows."""

from functools import cache

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.venators import VENATORS
from roundkeeper.scenario_file import read_settings

TEXT = """
format = 1
ruleset = "venators"
title = "The Hunt"
gms = 2
clocks = [{ id = "heat", name = "Heat" }]
tests = [{ id = "ambush", name = "Ambush", stats = ["initiative"], threshold = 3, secret = true }]
npcs = [
    { id = "fixer", name = "Fixer", profile = { cool = "9+" }, skills = ["Negotiation"] },
    { id = "thug", name = "Thug", profile = { initiative = "5+", strength = 2, cool = "8+" } },
]

[[factions]]
id = "hounds"
name = "Hounds"
colour = "#e0a030"
emblem = "dagger"
parts = [{ name = "Ada" }, { name = "Bo" }]

[[factions]]
id = "crows"
name = "Crows"
colour = "#60d0a0"
emblem = "skull"
parts = [{ name = "Cy" }, { name = "Di" }]
"""

PROFILE = {
    "ws": "4+",
    "bs": "3+",
    "strength": "2",
    "toughness": "3",
    "wounds": "2",
    "initiative": "4+",
    "attacks": "1",
    "leadership": "10+",
    "cool": "6+",
    "willpower": "8+",
    "intelligence": "7+",
}
SPARE = {"id": "spare", "name": "Spare", "profile": PROFILE}


@cache
def _settings():
    return read_settings(TEXT.encode(), "hunt.toml") | {"ready_hunters": [SPARE]}


def sheet(name="Ada", profile=None, **fields):
    return {"name": name, "profile": PROFILE | (profile or {}), **fields}


def pool_of(dice):
    """Leadership 10+ is no dice."""
    return {"stats": ["leadership"], "modifiers": [{"name": "Luck", "dice": dice}]}


class Hunt(InMemoryGame):
    """Its methods act for Ada unless they are told who. A hunter has their player's name."""

    def __init__(self, seed=0, **rules):
        super().__init__(
            VENATORS, VENATORS.scenario_type.model_validate(_settings() | {"rules": rules}), seed
        )

    def begun(self, profile=None, **fields):
        """Di has no hunter. The arguments change Ada's sheet."""
        self.ada("hunter.write", sheet=sheet("Ada", profile, **fields))
        for name in ("Bo", "Cy"):
            self.send(name, "hunter.write", sheet=sheet(name))
        self.gm("game.start")
        return self

    def gm(self, command, /, **fields):
        return self.send("gm", command, **fields)

    def ada(self, command, /, **fields):
        return self.send("Ada", command, **fields)

    def seat(self, who="Ada"):
        return self.actor(who).id

    def why_not(self, command, /, who="Ada", **fields):
        return self.refused(who, command, **fields).message

    def undo(self, entry, **fields):
        return self.gm("entry.undo", entry=entry.id, **fields)

    def hunter(self, who="Ada"):
        return self.record("hunter", self.seat(who))

    def dice_in(self, stat):
        return next(each["dice"] for each in self.hunter()["ratings"] if each["stat"] == stat)

    def fortune(self, who="Ada"):
        return self.record("fortune", self.seat(who))

    def edge(self, who="Ada"):
        return self.fortune(who)["earned"] + self.fortune(who)["fresh"]

    def give(self, who="Ada", **amounts):
        for resource, by in amounts.items():
            self.gm("resource.adjust", seat=self.seat(who), resource=resource, by=by)
        return self

    def ask(self, using, who="Ada", **stakes):
        """`using` may be a number of dice."""
        using = pool_of(using) if isinstance(using, int) else using
        return self.gm("action.propose", seat=self.seat(who), using=using, **stakes).created

    def roll(self, action, *faces, who="Ada"):
        self.send(who, "action.roll", action=action, faces=faces)
        return self.action(action)

    def rolled(self, *faces, **stakes):
        return self.roll(self.ask(len(faces), **stakes), *faces)

    def action(self, action):
        return self.record("action", action)

    def side(self, action, place=0):
        return self.action(action)["sides"][place]

    def stories(self, action):
        return [(die["face"], die["story"], die["was"]) for die in self.side(action)["dice"]]

    def open_tests(self):
        return [each for each in self.view("gm", "action") if each["stage"] == "staked"]

    def start_fight(self, *names, npcs=(), **faces):
        """Those who are named in `faces` roll for initiative."""
        self.gm("fight.start", seats=[self.seat(each) for each in (*names, *faces)], npcs=npcs)
        for who, dice in faces.items():
            self.send(who, "initiative.roll", faces=dice)
        return self

    @property
    def fight(self):
        return self.record("fight", "fight")

    def order(self):
        return [each["name"] for each in self.fight["combatants"]]

    def combatant(self, name):
        return next(each for each in self.fight["combatants"] if each["name"] == name)

    def turn(self):
        names = {each["id"]: each["name"] for each in self.fight["combatants"]}
        return self.fight["round"], names.get(self.fight["up"])
