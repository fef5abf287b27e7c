"""A ruleset that takes the kit's flow of an action as it comes, and has bots to play it."""

import pytest

from roundkeeper import kit
from roundkeeper.kit.actions import ACTIONS, Action, Settle, new_action
from roundkeeper.kit.bots import Bot, Fate, Gauge, Habit, Players
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.testing import check_random_games, scenario_of
from roundkeeper.simulation.forecast import Forecast
from tests.kit.small import TOML, ruleset_with, started


class Attempt(kit.Command):
    type = "action.propose"
    senders = kit.PLAYER_OR_GM
    faction: kit.Id | None = None
    text: kit.Text

    def apply(self, table):
        own = kit.acting_faction(table, kit.Faction, self.faction).id
        ours = kit.for_factions(own)
        action = table.put(new_action(table, Action, ours, faction=own, text=self.text, pool=2))
        table.say(ours, f"{kit.mover(table, own)} tries {action.quoted}.")
        return action


PLAIN = ruleset_with(features=(*kit.FEATURES, ACTIONS), commands=(Attempt,))


@pytest.fixture
def game():
    return started(PLAIN)


@pytest.fixture
def action(game):
    return game.send("owls", "action.propose", text="Hoot").created


def test_an_action_is_staked_rolled_and_settled(game, action):
    assert game.refused("owls", "action.roll", action=action).code == "conflict"
    assert game.refused("owls", "action.stakes", action=action).code == "forbidden"
    game.send("gm", "action.stakes", action=action)
    assert game.refused("gm", "action.settle", action=action).code == "conflict"
    game.send("owls", "action.roll", action=action, faces=[2, 5])
    assert game.refused("owls", "action.withdraw", action=action).code == "conflict"
    game.send("gm", "action.settle", action=action)
    done = game.state.get(Action, action)
    assert (done.stage, done.dice, done.outcome, done.by) == ("settled", (2, 5), "5", "Player 1")


def test_a_gm_may_roll_real_dice_without_setting_the_stakes(game, action):
    assert game.refused("gm", "action.roll", action=action, dice=[6]).code == "malformed"
    game.send("gm", "action.roll", action=action, dice=[6, 1])
    assert game.state.get(Action, action).outcome == "6"


@pytest.mark.parametrize(
    ("who", "command", "stage"),
    [("owls", "action.withdraw", "withdrawn"), ("gm", "action.decline", "declined")],
)
def test_it_can_be_called_off_before_the_roll(game, action, who, command, stage):
    game.send(who, command, action=action)
    assert game.state.get(Action, action).stage == stage


def test_it_is_a_factions_secret_until_it_is_shared(game, action):
    assert game.refused("voles", "action.withdraw", action=action).code == "not_found"
    game.send("owls", "action.share", action=action)
    assert [each["id"] for each in game.view("screen", "action")] == [action]
    assert game.refused("voles", "action.withdraw", action=action).code == "forbidden"


class Costly(Settle):
    def act(self, table, action):
        if int(action.outcome) < 6:
            kit.tick(table, "alarm", 1, "a noise")
        return super().act(table, action)


TRYING = Habit("Try something in a round", keen=1, middling=0.5, half_hearted=0)


class Crew(Bot):
    def moves(self, view, phase):
        for action in view.open(Action):
            if action.stage == "staked":
                yield {"type": "action.roll", "action": action.id}
        if self.does(TRYING, phase.id):
            yield {"type": "action.propose", "text": "Hoot"}


class Gm(Bot):
    def moves(self, view, phase):
        for action in view.open(Action):
            if command := {"proposed": "action.stakes", "rolled": "action.settle"}.get(
                action.stage
            ):
                yield {"type": command, "action": action.id}


PLAYERS = Players(
    crew=lambda mood, faction, seat: Crew(mood),
    gm=Gm,
    habits=(TRYING,),
    manners=(),
    rulings=frozenset({"action.stakes", "action.settle"}),
    gauges=lambda state: [Gauge("tries", "Tries", len(state.every(Action)), 10)],
    figures=lambda state: {"Tries": len(state.every(Action))},
    fate=lambda scenario, view: Fate(
        "caught" if view.find(kit.Clock, "alarm").filled else None, ""
    ),
    endings_named=lambda scenario: frozenset({"caught"}),
    ending_rule="Any alarm gets them caught.",
)
WITH_BOTS = ruleset_with(features=PLAIN.features, commands=(Attempt, Costly), players=PLAYERS)
SETTINGS = {
    "seasons": [{"name": "Night", "rounds": 3}],
    "clocks": [{"id": "alarm", "name": "Alarm"}],
    "endings": [{"id": "caught", "title": "Caught", "text": "So."}],
}


def test_a_subclass_of_settle_brings_the_consequences():
    game = started(WITH_BOTS, **SETTINGS)
    action = game.send("owls", "action.propose", text="Hoot").created
    game.send("gm", "action.roll", action=action, dice=[1, 2])
    game.send("gm", "action.settle", action=action)
    assert game.state.get(kit.Clock, "alarm").filled == 1


def test_the_properties_hold_in_random_games():
    assert list(mistakes(WITH_BOTS)) == []
    games = check_random_games(lambda seed: started(WITH_BOTS, seed, **SETTINGS))
    assert {"action.stakes", "action.roll"} <= {each for g in games for each in g.secrets}


@pytest.mark.parametrize(("room", "tries"), [("keen", 6), ("half-hearted", 0)])
def test_bots_give_a_forecast(room, tries):
    report = Forecast(WITH_BOTS, scenario_of(WITH_BOTS, TOML, **SETTINGS), room, games=5).play()
    assert (report["status"], report["played"]) == ("done", 5)
    assert {each["words"]: each["value"] for each in report["figures"]}["Tries"] == tries
    assert [each["id"] for each in report["gauges"]] == ["alarm", "tries"]
    assert [each["median"] for each in report["rulings"]] == [tries * 2 / 3] * 3
    assert (report["endings"][0]["games"] > 0) == (tries > 0)


def test_without_bots_there_is_no_forecast():
    with pytest.raises(kit.Refusal) as refusal:
        Forecast(PLAIN, scenario_of(PLAIN, TOML), "keen", games=1)
    assert refusal.value.code == "conflict"
