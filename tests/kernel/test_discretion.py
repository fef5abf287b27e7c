"""Neither a preview nor a line of the story shows a player more than they should see just then."""

from dataclasses import replace
from importlib.resources import files

import pytest

from roundkeeper import kit
from roundkeeper.kernel.views import story_page
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.scenario_file import read_scenario
from tests.support.burrow import Burrow
from tests.support.packages import SCENARIO

SECRET = "The king is dead."


class Stir(kit.Command):
    type = "pot.stir"
    senders = kit.PLAYER_OR_GM

    def apply(self, table):
        kit.tick(table, "pot", 1)


class Peek(kit.Command):
    type = "pot.peek"
    senders = kit.PLAYER_OR_GM
    blind = True

    def spending(self, table):
        return "peek"

    def apply(self, table):
        table.say(kit.EVERYONE, SECRET)


def when_full(table, *_):
    if table.get(kit.Clock, "pot").filled:
        table.say(kit.EVERYONE, SECRET)


def panels(table):
    if table.get(kit.Clock, "pot").filled:
        yield kit.Panel(id="doom", audience=kit.EVERYONE, place="now", title=SECRET)


def kitchen(settings="", **hooks):
    commands = (*kit.COMMANDS, Stir, Peek)
    bare = kit.Ruleset(id="pot", bundled=files(__package__), records=kit.RECORDS, commands=commands)
    ruleset = replace(bare, **hooks)
    text = SCENARIO.format(id="pot") + 'clocks = [{id = "pot", name = "Pot"}]\n' + settings
    game = InMemoryGame(ruleset, read_scenario(text.encode(), "t.toml", {"pot": ruleset}))
    game.send("gm", "game.start")
    return game


SCENE = f"""[[scenes]]
id = "last"
name = "The last scene"
when = {{clock = "pot", at = 1}}
results = [{{type = "news", text = "{SECRET}"}}]
"""


@pytest.mark.parametrize(
    "trigger",
    [{"settings": SCENE}, {"clock_moved": when_full}, {"follow_up": when_full}, {"panels": panels}],
    ids=lambda trigger: next(iter(trigger)),
)
def test_a_players_preview_is_the_same_whatever_the_command_would_set_off(trigger):
    game = kitchen(**trigger)
    assert game.preview("owls", "pot.stir") == kitchen().preview("owls", "pot.stir")
    assert game.preview("owls", "pot.stir")["lines"] == ["Pot advances to 1 of 8."]
    assert SECRET in str(game.preview("gm", "pot.stir"))
    game.send("owls", "pot.stir")
    assert SECRET in str((game.view("owls"), game.story("owls")))


def test_a_nod_to_a_blind_command_is_previewed_blind():
    game = kitchen("nod = true")
    nod = game.send("Player 1", "pot.peek").created
    assert game.preview("Player 2", "nod.give", nod=nod) == {"records": [], "lines": []}


@pytest.mark.parametrize("whose", ["seat", "faction"])
def test_a_notes_text_is_in_no_players_story_even_once_it_is_undone(whose):
    game = Burrow()
    to = {"seat": game.seat("Ada"), "faction": "moles"}[whose]
    sent = game.gm("message.send", text=SECRET, **{whose: to})
    assert [each["text"] for each in game.view("Ada", "message")] == [SECRET]
    game.undo(sent)
    name = {"seat": "Ada", "faction": "Moles"}[whose]
    heard = f"Note from The GM to {name}."
    assert game.story("Ada")[-2:] == [heard, f"Undone: {heard}"]
    assert f"“{SECRET}”" in game.story("gm")


def test_nor_is_what_a_player_has_told_the_gms_in_calling_one():
    game = Burrow()
    game.send("Ada", "call.raise", text=SECRET)
    assert game.story("Ada")[-1] == "Ada calls a GM."
    assert game.story("gm")[-1] == f"“{SECRET}”"


def test_the_story_gives_a_ticks_reason_only_to_those_who_see_the_clock():
    results = [{"type": "tick", "clock": clock} for clock in ("army", "plot")]
    game = Burrow(scenes=[{"id": "raid", "name": "Raid", "reason": "a raid", "results": results}])
    game.gm("scene.play", scene="raid")

    def ticks(who):
        page = story_page(game.game.history, game.actor(who).keys, None)
        return page["story"][0]["ticks"]

    assert ticks("screen") == [{"clock": "army", "reason": "a raid"}]
    assert [each["clock"] for each in ticks("gm")] == ["army", "plot"]
