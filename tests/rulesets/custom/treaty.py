"""A small game of a club's own, and short ways to play it."""

import tomllib
from pathlib import Path

from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.custom import CUSTOM

TOML = (Path(__file__).parent / "treaty.toml").read_text("utf-8")
WRITTEN = tomllib.loads(TOML)
EAST = {"id": "east", "name": "The East", "colour": "#44cc88", "emblem": "bell"}
PURSE = {"id": "purse", "name": "Purse", "holder": "player", "start": 4, "tradable": True}


def settings(counters=(), actions=(), **more):
    """The file's counters and actions come first."""
    own = {
        "counters": [*WRITTEN["counters"], *counters],
        "actions": [*WRITTEN["actions"], *actions],
    }
    return WRITTEN | own | more


def larger(**more):
    """With a third faction, a teammate for Ulla who is in a secret group, and a purse each."""
    north, south = WRITTEN["factions"]
    mole = {"name": "Mole", "groups": ["ring"], "start": {"purse": 9}}
    return {
        "factions": [
            north | {"parts": [*north["parts"], mole]},
            south,
            EAST | {"parts": [{"name": "Esa", "groups": ["envoys"]}]},
        ],
        "groups": [*WRITTEN["groups"], {"id": "ring", "name": "The Ring", "secret": True}],
        **more,
        "counters": [PURSE, *more.get("counters", ())],
    }


def act(name="act", **keys):
    return {"id": name, "name": name.title(), **keys}


def adjust(counter, by, **keys):
    return {"type": "adjust", "counter": counter, "by": by, **keys}


class Treaty(InMemoryGame):
    def __init__(self, **more):
        super().__init__(CUSTOM, scenario_of(CUSTOM, TOML, **settings(**more)))
        self.send("gm", "game.start")

    def gm(self, command, **fields):
        return self.send("gm", command, **fields)

    def seat(self, who):
        return self.actor(who).id

    def place(self, who, action, **fields):
        return self.send(who, "order.place", action=action, **fields).created

    def bid(self, who, stake):
        return self.place(who, "bid", target="pans", stake=stake)

    def next(self, phases=1):
        for _ in range(phases):
            self.gm("phase.next")
        return self

    def has(self, holder, counter="coin"):
        record = self.record("counter", f"{counter} {holder}")
        return (record or self.record("counter", f"{counter} {self.seat(holder)}"))["value"]

    def choice(self, who, action, **fields):
        choices = self.preview(who, "order.choices", **fields)["records"]
        return next((each for each in choices if each["id"] == action), None)

    def ledger(self, who, counter="coin"):
        entries = [each for each in self.view(who, "ledger_entry") if each["counter"] == counter]
        entries.sort(key=lambda each: each["nth"])
        return [(each["by"], each["words"]) for entry in entries for each in entry["reasons"]]
