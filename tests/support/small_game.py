"""A scenario for tests of the server, in which nothing happens unless a test makes it."""

TOML = """
format = 1
ruleset = "warrens"
title = "A Small Game"
seasons = [{name = "Spring", rounds = 2}]
phases = {council = {minutes = 600}, action = {minutes = 600}, reckoning = {minutes = 600}}
clocks = [{id = "blight", name = "Blight"}, {id = "army", name = "Army"}]
endings = [{id = "dawn", title = "Dawn", text = "They live."}]

[[factions]]
id = "moles"
name = "Moles"
colour = "#aa5500"
emblem = "lantern"
secret_goal = "Own the well."
parts = [{name = "Ada", goal = "Find her brother."}, {name = "Abe"}]

[[factions]]
id = "voles"
name = "Voles"
colour = "#0055aa"
emblem = "lantern"
secret_goal = "Flood the cellar."
parts = [{name = "Bea"}]
"""


def begin(hub):
    game = hub.new_game(toml=TOML)
    gm = game.client("gm")
    gm.send("game.start")
    gm.send("phase.next")
    return game


def supplies(client, faction="moles"):
    (stock,) = (each for each in client.records("stock") if each["faction"] == faction)
    return stock["resources"]["supplies"]


def gift(by=1, faction="moles"):
    """The fields of a GM's `resource.adjust`, which can be counted and is a faction's secret."""
    return {"faction": faction, "resource": "supplies", "by": by}


def error_of(response):
    """The status and the code of a reply that has the shape of every refusal."""
    body = response.json()
    assert body["ok"] is False, body
    assert body["error"]["message"]
    return response.status_code, body["error"]["code"]
