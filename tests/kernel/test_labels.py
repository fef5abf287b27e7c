"""A refusal names what a person filled in as their form does, and gives scripts the key."""

import pytest

from tests.rulesets.custom.treaty import Treaty
from tests.rulesets.venators.hunt import Hunt, sheet
from tests.support.burrow import Burrow

VOTE = {"question": "Dig?"}


@pytest.mark.parametrize(
    ("command", "fields", "field", "words"),
    [
        ("vote.open", VOTE | {"options": ["x" * 81, "No"]}, "options[1]", "Option 1 is too long."),
        ("vote.open", VOTE | {"options": ["Aye"]}, "options", "The list of options is too short."),
        ("vote.open", VOTE | {"options": ["No", "no"]}, "options", "Two of the options are"),
        ("clock.add", {"name": "\x07"}, "name", "The name is empty. Write something."),
        ("clock.add", {"name": "A", "segments": 1.5}, "segments", "The number of segments should"),
        ("clock.tick", {"clock": "army", "by": None}, "by", "The amount should be a whole number."),
        ("music.play", {"fade_seconds": 61}, "fade_seconds", "The fade should be 60 or less."),
        (
            "offer.make",
            {"to": "a", "give": {"tools": -1}},
            "give.tools",
            "The Tools to give should",
        ),
        ("clock.tick", {"clock": "army"}, "by", "“by” is missing."),
    ],
)
def test_a_field_is_named_in_words_and_by_its_key(command, fields, field, words):
    refusal = Burrow().refused("gm", command, **fields)
    assert (refusal.code, refusal.field) == ("malformed", field)
    assert refusal.message.startswith(words)


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"profile": {"ws": "good"}}, "sheet.profile.ws", "Weapon Skill should be a number"),
        ({"profile": {"cool": "0"}}, "sheet.profile.cool", "Cool cannot be better"),
        ({"gear": [{"name": "Gun"}, {"name": ""}]}, "sheet.gear[2].name", "The name of item 2 is"),
    ],
)
def test_so_is_one_deep_in_a_sheet(changes, field, words):
    refusal = Hunt().refused("Ada", "hunter.write", sheet=sheet("Ada") | changes)
    assert refusal.field == field
    assert refusal.message.startswith(words)


@pytest.mark.parametrize(
    ("command", "fields", "field", "words"),
    [
        ("order.place", {"action": "bid", "stake": -1}, "stake", "The stake should"),
        ("counter.adjust", {"counter": "coin", "holder": "north", "by": 0.5}, "by", "The amount"),
    ],
)
def test_so_is_one_in_a_clubs_own_game(command, fields, field, words):
    refusal = Treaty().refused("gm", command, **fields)
    assert refusal.field == field
    assert refusal.message.startswith(words)
