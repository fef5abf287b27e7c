"""A Warrens scenario for a big room, in which nobody runs out of actions."""

FACTIONS = 50

_GAME = """
format = 1
ruleset = "warrens"
title = "A Big Hall"
crew_size = 20
seasons = [{name = "Spring", rounds = 2}]
phases = {council = {minutes = 600}, action = {minutes = 600}, reckoning = {minutes = 600}}
clocks = [{id = "blight", name = "Blight"}, {id = "army", name = "Army", segments = 1000}]
endings = [{id = "dawn", title = "Dawn", text = "They live."}]
rules = {actions = 100000, routine_seconds = 1}

[[sites]]
id = "midden"
name = "Midden"
resource = "tools"
loot = "supplies"
routine = true
partial = [{type = "lose", resource = "supplies"}]
bad = [{type = "lose", resource = "supplies", amount = 2}]
"""

_FACTION = """
[[factions]]
id = "faction-{number}"
name = "Faction {number}"
colour = "#aa5500"
emblem = "lantern"
secret_goal = "Own well number {number} by the end of the night."
parts = [{{name = "Elder {number}", goal = "Be thanked in front of everyone."}}]
extra_seats = {more}
"""


def toml(phones, factions=FACTIONS):
    more = phones // factions - 1
    return _GAME + "".join(_FACTION.format(number=each, more=more) for each in range(factions))
