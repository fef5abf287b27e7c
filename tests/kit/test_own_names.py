"""A ruleset that used a name before a standard feature did keeps its own meaning for it."""

from importlib.resources import files

from roundkeeper import kit
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import InMemoryGame, check_random_games, scenario_of

TEXT = """
format = 1
ruleset = "bazaar"
title = "The Bazaar"
letters = "abc"
groups = ["north", "south"]
items = [{name = "Rope", price = 2}]
seasons = [{name = "Day"}]
phases = {haggle = {minutes = 5}}
factions = [{id = "owls", name = "Owls", colour = "#e0a030", emblem = "key", extra_seats = 2}]
"""


class Ware(kit.Input):
    name: str
    price: int


class Scenario(kit.Scenario):
    letters: str
    groups: tuple[str, ...]
    items: tuple[Ware, ...]


class Item(kit.Record):
    kind = "item"

    name: str


class GiveItem(kit.Command):
    type = "item.give"
    senders = kit.GM

    def apply(self, table):
        (ware,) = table.game.scenario.items
        return table.put(Item(id=table.chance.token(), audience=kit.EVERYONE, name=ware.name))


BAZAAR = kit.Ruleset(
    id="bazaar",
    bundled=files(__package__),
    scenario=Scenario,
    records=(*kit.RECORDS, Item),
    commands=(*kit.COMMANDS, GiveItem),
)


def new_game(seed=0):
    return InMemoryGame(BAZAAR, scenario_of(BAZAAR, TEXT), seed)


def test_its_own_command_and_keys_stand_and_it_gets_no_cast():
    assert not list(mistakes(BAZAAR))
    game = new_game()
    game.send("gm", "item.give")
    assert [each["name"] for each in game.view("owls", "item")] == ["Rope"]
    assert not {"cast_list", "item_type", "player_group"} & {each["kind"] for each in game.view()}
    assert check_random_games(new_game, seeds=[0], moves=60)[0].entries
