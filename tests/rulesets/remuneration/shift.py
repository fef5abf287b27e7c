"""A small Remuneration game: Ada, Bo and Cy on the day shift, and Di and Ed on nights."""

from functools import cache

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.remuneration import REMUNERATION
from roundkeeper.scenario_file import read_settings

TEXT = """
format = 1
ruleset = "remuneration"
title = "The Shift"
gms = 2
clocks = [{ id = "leak", name = "The leak" }, { id = "plot", name = "The plot", hidden = true }]
props = [{ id = "crate", name = "A crate", use = "always", results = [
    { type = "thing", name = "A fuse" },
    { type = "debt", by = 500 },
] }]
scenes = [{ id = "bang", name = "A bang", repeat = true, results = [
    { type = "calm", by = -2, faction = "nights" },
    { type = "panic", text = "A bang" },
    { type = "commissary" },
] }]

[[factions]]
id = "days"
name = "Days"
colour = "#e0a030"
emblem = "gear"
parts = [{ name = "Ada" }, { name = "Bo" }, { name = "Cy" }]

[[factions]]
id = "nights"
name = "Nights"
colour = "#60d0a0"
emblem = "eye"
parts = [{ name = "Di" }, { name = "Ed" }]
"""

SHEET = {
    "species": "Earthling",
    "species_trait": "Heavy Bones",
    "history": "True Believer",
    "history_trait": "Soapbox",
    "job": "Soldier",
    "job_trait": "Steady Aim",
    "features": ["tall", "loud"],
    "qualities": ["jaded", "stubborn"],
    "lacked_quality": "cautious",
    "motivations": ["escape", "profit"],
    "lacked_motivation": "safety",
    "trinket": "A spoon",
    "patch": "HELLO",
}
STARTING_DEBT = 40_000 + 4_000 + 35_000 + 5_000 + 50_000 + 8_000


@cache
def _scenario(rules, language):
    ready = {"ready_characters": bundled()["remuneration"].ready_characters, "rules": dict(rules)}
    return REMUNERATION.scenario_type.model_validate(
        read_settings(TEXT.encode(), "shift.toml") | ready | {"language": language}
    )


class Shift(InMemoryGame):
    """Each character has their player's name."""

    def __init__(self, made=("Ada", "Bo", "Di"), seed=0, started=True, language="en", **rules):
        super().__init__(REMUNERATION, _scenario(tuple(rules.items()), language), seed)
        for name in made:
            self.send(name, "character.write", sheet=SHEET | {"name": name})
        if started:
            self.gm("game.start")

    def id(self, who):
        return self.actor(who).id

    def gm(self, command, who=None, /, **fields):
        return self.send("gm", command, **({"seat": self.id(who)} if who else {}), **fields)

    def why_not(self, who, command, /, **fields):
        return self.refused(who, command, **fields).message

    def of(self, who, field):
        kinds = ("account", "health", "manifest", "character")
        records = (self.record(kind, self.id(who)) for kind in kinds)
        return next(record[field] for record in records if field in record)

    def item(self, who, name):
        return next(each for each in self.of(who, "items") if each["name"] == name)

    def open(self, kind):
        state = self.game.state
        return [each.stored() for each in state.open(state.kinds[kind])]

    def set_calm(self, who, calm):
        if by := calm - self.of(who, "calm"):
            self.gm("calm.adjust", who, by=by)

    def goal(self, who="Ada", **fields):
        return self.send(who, "action.propose", text="Get out", **fields).created

    def rolled(self, *faces, who="Ada", **fields):
        action = self.goal(who, **fields)
        self.send(who, "action.roll", action=action, faces=faces)
        return action

    def panic(self, *faces, who="Ada"):
        panic = self.gm("panic.call", who).created
        self.send(who, "panic.roll", panic=panic, faces=faces)
        return panic

    def hinder(self, who, *texts):
        for text in texts:
            self.gm("hindrance.give", who, text=text, past_suit=True)

    def check(self, who="Bo", of="Ada", **fields):
        return self.send(who, "vitals.check", of=self.id(of), **fields)

    def undo(self, entry, **fields):
        return self.gm("entry.undo", entry=entry.id, **fields)
