"""A small Warrens game for tests of the rules, and short ways to get to a point in it."""

import tomllib
from functools import cache

from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.warrens import WARRENS

TEXT = """
format = 1
ruleset = "warrens"
title = "The Burrow"
seasons = [{name = "Spring", text = "The thaw comes."}, {name = "Summer", rounds = 1}]
phases = {council = {minutes = 5}, action = {minutes = 20}, reckoning = {minutes = 2}}
endings = [{id = "dawn", title = "Dawn", text = "They live.", when = "No clock is full."}]
run_sheet = [{round = 0, text = "Hand out the cards."}]

[[factions]]
id = "moles"
name = "Moles"
colour = "#aa5500"
emblem = "pick"
secret_goal = "Own the well."
parts = [{name = "Ada", goal = "Find her brother."}, {name = "Abe", goal = "Be thanked."}]
newcomer = {name = "A stray"}

[[factions]]
id = "voles"
name = "Voles"
colour = "#0055aa"
emblem = "pick"
parts = [{name = "Bea"}, {name = "Ben"}]

[[factions]]
id = "shrews"
name = "Shrews"
colour = "#00aa55"
emblem = "pick"
parts = [{name = "Cy"}]

[[clocks]]
id = "blight"
name = "Blight"
triggers = [
    {at = 6, results = [{type = "worsen_site", site = "cellar"}], repeat = true},
    {at = 8, results = [{type = "news", text = "The Blight is at the door."}]},
]

[[clocks]]
id = "army"
name = "Army"

[[clocks]]
id = "plot"
name = "The Plot"
segments = 4
hidden = true

[[sites]]
id = "cellar"
name = "Cellar"
position = "controlled"
resource = "tools"

[[sites]]
id = "shaft"
name = "Shaft"
resource = "supplies"
threat = "blight"

[[sites]]
id = "breach"
name = "Breach"
position = "desperate"
resource = "security"
threat = "army"
activities = ["scavenge", "strike"]
routine = true

[[sites]]
id = "midden"
name = "Midden"
resource = "tools"
loot = "supplies"
max_loot = 2
threat = "army"
routine = true

[[sites]]
id = "well"
name = "Well"
resource = "supplies"
partial = [{type = "lose", resource = "security"}]
bad = [{type = "tick", clock = "plot"}]

[[sites]]
id = "shortcut"
name = "Shortcut"
resource = "tools"
hidden = true
findable = true

[[projects]]
id = "garden"
name = "Garden"
cost = {tools = 1}
minutes = 4
once = true
reward = [{type = "income", resource = "supplies"}]

[[projects]]
id = "wall"
name = "Wall"
public = true
reward = [{type = "tick", clock = "army", by = -2}]

[[projects]]
id = "still"
name = "Secret Still"
faction = "voles"
cost = {}
minutes = 1
reward = [{type = "gain", resource = "supplies", amount = 5}]

[[dilemmas]]
round = 1
title = "Who eats?"
text = "There is not enough."
options = [
    {label = "Share it out.", results = [{type = "lose", resource = "supplies"}]},
    {label = "Raid", results = [{type = "tick", clock = "army", by = 2}]},
]
"""


@cache
def _settings():
    return tomllib.loads(TEXT)


def scenario(*, blight=None, **changes):
    """`changes` replace top-level keys, and `blight` adds to that clock's."""
    first, *others = _settings()["clocks"]
    clocks = [first | (blight or {}), *others]
    checked = WARRENS.scenario_type.model_validate(_settings() | {"clocks": clocks} | changes)
    assert not list(checked.problems())
    return checked


class Burrow(InMemoryGame):
    """Every faction starts with 2 of each resource."""

    def __init__(self, phase="action", seed=0, **changes):
        super().__init__(WARRENS, scenario(**changes), seed)
        if phase != "lobby":
            self.gm("game.start")
            self.go_to(phase)

    def gm(self, command, /, **fields):
        return self.send("gm", command, **fields)

    def go_to(self, phase, round_number=None):
        while self.phase["phase"] != phase or round_number not in (None, self.phase["round"]):
            self.gm("phase.next")

    def undo(self, entry, **fields):
        return self.gm("entry.undo", entry=entry.id, **fields)

    def give(self, faction="moles", **amounts):
        """Sets a faction's resources."""
        for resource, amount in amounts.items():
            by = amount - self.stock(faction)[resource]
            self.gm("resource.adjust", faction=faction, resource=resource, by=by)

    def propose(self, activity="scavenge", site="shaft", who="moles", **fields):
        fields = {"text": "Dig", "site": site} | fields
        return self.send(who, "action.propose", activity=activity, **fields).created

    def staked(self, *what, position=None, effect=None, resource=None, **fields):
        action = self.propose(*what, **fields)
        self.gm("action.stakes", action=action, position=position, effect=effect, resource=resource)
        return action

    def roll(self, action, *faces):
        return self.send(self.action(action)["faction"], "action.roll", action=action, faces=faces)

    def rolled(self, face, *what, **fields):
        action = self.staked(*what, **fields)
        self.roll(action, face)
        return action

    def settle(self, action, **fields):
        return self.gm("action.settle", action=action, **fields)

    def settled(self, face, *what, **fields):
        """Takes the suggestion, and returns the entry."""
        return self.settle(self.rolled(face, *what, **fields))

    def assist(self, action, pay, who="voles"):
        self.send(self.action(action)["faction"], "action.ask", action=action, faction=who)
        return self.send(who, "action.assist", action=action, pay=pay)

    def start(self, name="Tunnel", who="moles", **fields):
        return self.send(who, "project.start", name=name, **fields).created

    def seat(self, who):
        return self.actor(who).id

    @property
    def phase(self):
        return self.view("gm", "phase")[0]

    def action(self, action):
        return self.record("action", action)

    def project(self, project):
        return self.record("project", project)

    def left(self, countdown):
        """In seconds."""
        held = countdown["held_at"]
        return (countdown["ends_at"] - (self.now if held is None else held)) / 1000

    def stock(self, faction="moles", part="resources"):
        return self.record("stock", faction)[part]

    def slots(self, slot, faction="moles"):
        return self.record("allowance", faction)[slot]

    def contempt(self, faction="moles"):
        return self.record("faction", faction)["contempt"]

    def filled(self, clock="blight"):
        return self.record("clock", clock)["filled"]

    def outlook(self, action):
        """The suggested reward and consequences, in the words that the faction reads."""
        outlook = self.record("outlook", action)
        return outlook["reward"], outlook["consequences"]

    def sees(self, who, record_id):
        return any(record["id"] == record_id for record in self.view(who))
