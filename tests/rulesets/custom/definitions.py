"""Random definitions of a game."""

import random
from contextlib import suppress

from pydantic import ValidationError

from roundkeeper.kit.testing.player import TEXTS
from roundkeeper.rulesets.custom import CUSTOM

SIDES = ("red", "blue", "gold")


class Author:
    """Writes parts of a game at random, and keeps each with which the check finds nothing wrong.

    A `discreet` one writes nothing by which a player is meant to learn a secret number.
    """

    def __init__(
        self, seed, *, discreet=False, resolves=("now", "gm", "sealed", "sealed", "timed")
    ):
        self.random, self.discreet, self.resolves = random.Random(seed), discreet, resolves
        self.counters = [f"c{number}" for number in range(self.pick(2, 3, 5))]

    def pick(self, *options):
        return self.random.choice(options)

    def some(self, chance=0.3, **keys):
        return {key: value for key, value in keys.items() if self.random.random() < chance}

    def scenario(self):
        written = self._frame() | {"counters": [self._counter(each) for each in self.counters]}
        for number in range(len(self.counters)):
            for _ in range(2):
                counters = [*written["counters"]]
                counters[number] = counters[number] | self._behaviour()
                written = _if_sound(written, counters=counters)
        while len(written["actions"]) < 8:
            action = self.action(f"a{len(written['actions'])}")
            written = _if_sound(written, actions=[*written["actions"], action])
        return CUSTOM.scenario_type.model_validate(written)

    def _frame(self):
        def faction(name):
            parts = [
                {"name": f"{name} chief", "groups": ["chiefs"], "items": ["key"]},
                {"name": f"{name} aide", "groups": self.pick([], ["ring"], ["ring"])},
            ]
            return {"id": name, "name": name, "colour": "#ff8800", "emblem": "star", "parts": parts}

        scene = {"id": "riot", "name": "Riot", "when": {"clock": "doom", "at": 4}, "repeat": True}
        return {
            "format": 1,
            "ruleset": "custom",
            "title": "At random",
            "gms": 2,
            "seasons": [{"name": "One", "rounds": 30}],
            "phases": {
                "day": {"minutes": 4},
                "night": {"minutes": 4, "auto": self.pick(True, False)},
            },
            "factions": [faction(each) for each in SIDES],
            "groups": [
                {"id": "chiefs", "name": "Chiefs"},
                {"id": "ring", "name": "Ring", "secret": True},
            ],
            "items": [
                {"id": "key", "name": "Key", "unique": False},
                {"id": "crown", "name": "Crown"},
            ],
            "clocks": [
                {
                    "id": "doom",
                    "name": "Doom",
                    "hidden": not self.discreet and self.pick(True, False),
                }
            ],
            "sites": [
                {"id": "mine", "name": "Mine"},
                {"id": "port", "name": "Port", "owner": "red"},
            ],
            "scenes": [scene | {"results": [{"type": "adjust", "counter": "c0", "by": -1}]}],
            "actions": [],
            **self.some(auto_publish=True, nod=True),
        }

    def _counter(self, name):
        seen_by = self.pick("holder", "holder", "everyone", "holder" if self.discreet else "gms")
        holder = {"c0": "faction", "c1": "player"}.get(name) or self.pick("faction", "player")
        own = {"id": name, "name": name.upper(), "holder": holder, "seen_by": seen_by}
        ends = self.some(min=self.pick(-3, 1), max=self.pick(12, 20), points=2)
        return own | ends | {"start": self.pick(4, 9, 12), "tradable": seen_by != "gms"}

    def _behaviour(self):
        trigger = {
            self.pick("at_least", "at_most"): self.pick(2, 5, 10),
            "results": [self.result()],
        }
        keys = self.some(0.5, income=self.amount(), shortfall=[self.result()])
        return keys if self.discreet else keys | self.some(triggers=[trigger])

    def amount(self, *own):
        lookup = {"of": self.pick(*self.counters, "doom", *own)}
        lookup |= self.some(0.6, times=self.pick(-1, 0.5, 2), table=[0, 1, 1, 3])
        return self.pick(lookup, -2, 1, 2, 3)

    def result(self, *own):
        counter, by = {"counter": self.pick(*self.counters)}, {"by": self.amount(*own)}
        spying = [{"type": "steal", **counter, **by}, {"type": "inspect", **counter, "items": True}]
        return self.pick(
            {"type": "adjust", **counter, **by},
            {"type": "adjust", **counter, **by, "whose": self.pick("target", "everyone", "blue")},
            {"type": "tick", "clock": "doom", **by},
            {"type": "control"},
            {"type": "tell", "text": self.pick(*TEXTS)},
            *() if self.discreet else spying,
            *()
            if self.discreet
            else [{"type": self.pick("give_item", "take_item"), "item": "crown"}],
            *() if self.discreet else [{"type": self.pick("join", "leave"), "group": "ring"}],
        )

    def action(self, name):
        resolve, cost = self.pick(*self.resolves), {self.pick(*self.counters): self.pick(1, 2)}
        roll = {"sides": 6} | self.some(0.6, dice=self.amount(), plus=self.amount("stake"))
        roll |= self.pick({}, {"read": "highest"}, {"read": "hits", "hit": 4})
        needs = self.some(items=["key"], counters={"c0": 3}, done=["a0"])
        outcomes = [
            {"id": each, "at_least": mark, "results": [self.result("stake", "roll")]}
            | self.some(0.1, done=False, for_target=[self.result()])
            for each, mark in (("won", 4), ("lost", None))
        ]
        action = {
            "id": name,
            "name": name.upper(),
            "resolve": resolve,
            "minutes": 1 if resolve == "timed" else None,
            "outcomes": outcomes,
            "seen_by": self.pick("faction", "faction", "everyone", "player"),
            "target": self.pick(None, "faction", "player", "site"),
            **self.some(0.6, cost=cost, roll=roll, assist={"cost": {"c0": 1}, "dice": 1}),
            **self.some(0.4, stake=self.pick(*self.counters), contest=resolve == "sealed"),
            **self.some(
                0.2, by=self.pick("chiefs", "ring"), phases=["night"], limit=2, needs=needs
            ),
            **self.some(0.15, per="player", once=True, writing=True),
        }
        # A limit that a secret group's members share tells each of them of the other's orders.
        return action | {"per": "player"} if action.get("by") == "ring" else action


def _if_sound(written, **keys):
    with suppress(ValidationError):
        if not any(CUSTOM.scenario_type.model_validate(written | keys).problems()):
            return written | keys
    return written
