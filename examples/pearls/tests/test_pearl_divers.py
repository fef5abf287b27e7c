from roundkeeper import kit
from roundkeeper.kit.testing import InMemoryGame, check_random_games, scenario_of
from roundkeeper_pearls import PEARLS
from roundkeeper_pearls.rules import Boat, Chest


def test_a_shark_takes_the_basket_but_not_the_chest() -> None:
    game = InMemoryGame(PEARLS)
    game.send("gm", "game.start")
    game.send("terns", "boat.dive", divers=3, faces=[7, 8, 12])
    game.send("terns", "boat.land")
    game.send("terns", "boat.dive", divers=1, faces=[9])
    game.send("terns", "boat.dive", divers=2, faces=[12, 1])
    assert game.state.get(Boat, "terns").basket == 0
    assert game.state.get(Chest, "terns").pearls == 2
    assert game.state.get(kit.Clock, "sharks").filled == 1


def test_a_boat_dives_only_while_it_has_trips_and_the_tide_is_right() -> None:
    game = InMemoryGame(PEARLS, scenario_of(PEARLS, trips=1))
    game.send("gm", "game.start")
    game.send("terns", "boat.dive", divers=1)
    assert game.refused("terns", "boat.dive", divers=1).code == "unaffordable"
    game.wait(minutes=4)
    assert game.refused("eels", "boat.dive", divers=1).code == "out_of_phase"


def test_replay_patches_secrecy_undo_previews_and_panels_hold_in_random_games() -> None:
    check_random_games(PEARLS)
