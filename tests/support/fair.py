"""The burrow with two GMs, a map, scenes, votes, puzzles and props, and if asked with crews."""

import tomllib

from tests.support import burrow
from tests.support.burrow import Burrow

PARTS = """
gms = 2
map = {image = "plan", regions = [{name = "The Deeps", top = 50}]}
passages = [
    {between = ["cellar", "shaft"]},
    {between = ["shaft", "shortcut"]},
    {id = "crawl", name = "The Crawl", between = ["well", "midden"], hidden = true, results = [
        {type = "tick", clock = "blight", by = 1},
    ]},
]

[[scenes]]
id = "raid"
name = "The Raid"
reason = "boots overhead"
results = [
    {type = "news", text = "They are digging down."},
    {type = "tick", clock = "army", by = 2},
    {type = "reveal_site", site = "shortcut"},
    {type = "puzzle", puzzle = "riddle"},
    {type = "picture", image = "banner", seconds = 30},
    {type = "music", sound = "dirge", volume = 60, loop = true, fade_seconds = 2},
]

[[scenes]]
id = "rot"
name = "The Rot"
when = {clock = "blight", at = 3}
results = [{type = "vote", vote = "ration"}]

[[scenes]]
id = "gong"
name = "The Gong"
when = {phase = "reckoning"}
repeat = true
results = [{type = "picture", caption = "Reckon."}]

[[scenes]]
id = "thaw"
name = "The Thaw"
when = {round = 2}
results = [{type = "reveal_passage", passage = "crawl"}]

[[scenes]]
id = "dusk"
name = "Dusk"
when = {minute = 10}
results = [{type = "news", text = "The light fails."}]

[[scenes]]
id = "mutter"
name = "Muttering"
results = [{type = "tick", clock = "plot"}]

[[votes]]
id = "ration"
question = "Ration the water?"
options = [{label = "Yes", results = [{type = "tick", clock = "army"}]}, {label = "No"}]

[[votes]]
id = "leader"
question = "Who leads?"
secret = true
each = "faction"
options = [{label = "Ada"}, {label = "Bea", results = [{type = "scene", scene = "dusk"}]}]

[[puzzles]]
id = "lock"
name = "The Lock"
text = "What has roots?"
answers = ["Élan vital", "42"]
tries = 2
solved_text = "It clicks."
solved = [{type = "gain", resource = "tools", amount = 2}]
failed = [{type = "setback", text = "A pinched paw"}]

[[puzzles]]
id = "riddle"
name = "The Riddle"
text = "What walks?"
answers = ["42"]
shared = true
solved = [{type = "tick", clock = "army", by = -1}]
failed = [{type = "tick", clock = "army"}]

[[props]]
id = "chest"
name = "The Chest"
teaser = "It is heavy."
text = "Tins."
where = "Under the stairs"
results = [{type = "gain", resource = "supplies", amount = 3}, {type = "tick", clock = "plot"}]

[[props]]
id = "safe"
name = "The Safe"
use = "faction"
results = [{type = "puzzle", puzzle = "lock"}]

[[props]]
id = "horn"
name = "The Horn"
use = "faction"
results = [{type = "scene", scene = "raid"}]

[[props]]
id = "spring"
name = "The Spring"
use = "always"
results = [{type = "gain", resource = "supplies"}]
"""

SETTINGS = tomllib.loads(PARTS)
# In TOML a file's own keys must come before its first table.
TEXT = PARTS.replace("[[scenes]]", burrow.TEXT + "\n[[scenes]]", 1)


def factions(**extra_seats):
    """The burrow's, some with more seats."""
    usual = tomllib.loads(burrow.TEXT)["factions"]
    return [each | {"extra_seats": extra_seats.get(each["id"], 0)} for each in usual]


class Fair(Burrow):
    """With `crews`, the Voles are a banner over `voles-1` (Bea's) and `voles-2` (Ben's)."""

    def __init__(self, phase="action", seed=0, *, crews=False, **changes):
        seating = {"factions": factions(voles=6)} if crews else {}
        super().__init__(phase, seed, **SETTINGS | seating | changes)

    def other_gm(self, command, /, **fields):
        return self.send("GM 2", command, **fields)

    def upload(self, name, medium="image", file=None):
        fields = {"name": name, "medium": medium, "file": file or f"{name}.file", "title": name}
        return self.send("timekeeper", "upload.keep", width=4, height=3, **fields)

    def key(self, prop):
        return self.record("prop", prop)["key"]

    def find(self, prop, who="moles"):
        return self.send(who, "prop.open", key=self.key(prop))

    def ids(self, who, kind):
        return {record["id"] for record in self.view(who, kind)}

    def played(self, scene):
        return self.record("scene", scene)["played"]


def happenings(entry):
    return [(each.name, each.subject) for each in entry.happenings]
