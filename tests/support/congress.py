"""A club's own game with one action of every sort, for any number of factions up to twenty."""

import itertools
from pathlib import Path

RULES = (Path(__file__).parent / "congress.toml").read_text("utf-8")
NAMES = (
    *("Aster", "Brack", "Corvo", "Dunlin", "Eider", "Fulmar", "Gannet Reach", "Holm", "Inchmore"),
    *("Jura", "Kittiwake", "Lundy", "Merrow", "Noss", "Orsay", "Petrel", "Quoy", "The Rona League"),
    *("Skerry", "Tern"),
)
COLOURS = ("#f2a65a", "#8fb0ff", "#f58fc2", "#8fe0a0", "#ffe14d", "#c9a2ff", "#ff8a75")
EMBLEMS = ("star", "key", "bell", "drop", "flame", "lantern", "gear", "eye", "spear", "mask")
SITES = ("pans", "light", "banks", "ford", "roads", "dyke")
SCHEMES = (
    "We bribe the harbour pilots to run the next grain convoy aground.",
    "Our engineers open the sluices by night, and we blame the tide tables.",
    "We offer a royal marriage to whoever votes with us on the dyke.",
)


def text(factions):
    """Each has an envoy, and Aster a second player, Mole, who is in a secret group."""
    tables = []
    for name, colour, emblem in zip(
        NAMES[:factions], itertools.cycle(COLOURS), itertools.cycle(EMBLEMS), strict=False
    ):
        mole = ', { name = "Mole", groups = ["ring"] }' * (name == "Aster")
        tables.append(f"""
            [[factions]]
            id = "{name.lower().replace(" ", "-")}"
            name = "{name}"
            colour = "{colour}"
            emblem = "{emblem}"
            parts = [{{ name = "Envoy of {name}", groups = ["envoys"] }}{mole}]
        """)
    return RULES + "".join(tables)


def start(hub, factions, rules=str):
    """`rules` changes the scenario's text."""
    game = hub.new_game(toml=rules(text(factions)))
    game.gm = game.client("gm")
    game.gm.send("game.start")
    return game


def envoy(game, name):
    return game.seat(f"Envoy of {name}")


def send_orders(game, factions):
    """Five from each of these factions."""
    seats = {seat["name"]: seat for seat in game.seats()}
    envoys = [seats[f"Envoy of {name}"] for name in factions]
    for number, seat in enumerate(envoys):
        rivals = [envoys[(number + step) % len(envoys)]["faction"] for step in (1, 2)]
        for order in (
            {"action": "bid", "target": SITES[number % 6], "stake": 1 + number % 5},
            {"action": "bid", "target": SITES[(number + 2) % 6], "stake": 1 + number % 4},
            *({"action": "raid", "target": rival} for rival in rivals),
            {"action": "scheme", "text": SCHEMES[number % 3]},
        ):
            game.gm.send("order.place", seat=seat["id"], **order)
