"""A small Warrens game with a cast: groups, a mole, items, a press and a council with a veto."""

from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.warrens import WARRENS

TEXT = """
format = 1
ruleset = "warrens"
title = "The Harbour"
letters = true

groups = [
    {id = "envoys", name = "Envoys", brief = "You speak for your people."},
    {id = "elders", name = "Elders"},
    {id = "ring", name = "The Ring", secret = true, brief = "You sell what you hear."},
    {id = "sleepers", name = "Sleepers", secret = true, members_known = false, brief = "Wait."},
    {id = "herald", name = "The Herald", press = true},
]

[[items]]
id = "seal"
name = "The harbour seal"
text = "Whoever shows it may pass the chain."

[[items]]
id = "flare"
name = "A flare"
unique = false
uses = 2
results = [{type = "tick", clock = "army"}, {type = "tell", text = "Someone answers."}]

[[votes]]
id = "tariff"
question = "Raise the tariff?"
voters = "envoys"
veto = "elders"
options = [{label = "Yes", results = [{type = "news", text = "It is raised."}]}, {label = "No"}]

[[votes]]
id = "sell"
question = "Sell the chart?"
voters = "ring"
options = [{label = "Sell"}, {label = "Keep"}]

[[props]]
id = "coat"
name = "A coat"
use = "faction"
results = [{type = "give_item", item = "seal"}, {type = "join", group = "ring"}]

[[scenes]]
id = "purge"
name = "The purge"
results = [
    {type = "leave", group = "ring", part = "Ulla"},
    {type = "take_item", item = "seal"},
    {type = "tell", text = "They know.", part = "Ulla"},
]

[[factions]]
id = "gulls"
name = "Gulls"
colour = "#e0a030"
emblem = "key"
extra_seats = 2
extra_parts = [{name = "Docker", items = ["flare"]}]
newcomer = {name = "Stranger", groups = ["sleepers"], reveals = [{round = 1, text = "Run."}]}

[[factions.parts]]
name = "Ulla"
public = "Harbour master"
about = "You keep the chain."
goal = "Find your brother."
groups = ["envoys", "ring"]
items = ["seal"]
reveals = [{round = 2, text = "Your brother is alive."}]

[[factions.parts]]
name = "Piet"
public = "Pilot"
groups = ["envoys", "elders", "sleepers"]

[[factions]]
id = "crabs"
name = "Crabs"
colour = "#30a0e0"
emblem = "bell"
parts = [
    {name = "Mara", public = "Net mender", groups = ["envoys", "ring"]},
    {name = "Iñigo", public = "Printer", groups = ["herald", "sleepers"], items = ["flare"]},
]
"""


class Harbour(InMemoryGame):
    """Under way, in its first action phase."""

    def __init__(self, text=TEXT, seed=0, **settings):
        super().__init__(WARRENS, scenario_of(WARRENS, text, **settings), seed)
        self.gm("game.start")
        self.gm("phase.next")

    def gm(self, command, /, **fields):
        return self.send("gm", command, **fields)

    def id(self, who):
        return self.actor(who).id

    def each(self, who, kind, field):
        return sorted(record[field] for record in self.view(who, kind))

    def next_round(self):
        for _ in range(3):
            self.gm("phase.next")
