"""Whatever JSON arrives, it is played or refused in plain words."""

import re

import pytest

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.kernel.decide import decide, first_answer
from roundkeeper.rulesets.warrens import WARRENS
from tests.rulesets.warrens.random_play import WarrensPlayer, random_game
from tests.support.burrow import Burrow

BROKEN = "\ud800"
TOO_LONG = "x" * (limits.TEXT_CHARACTERS + 1)
NEVER_RIGHT = (
    *(10**400, -(10**400), 2**63, 1e308, float("nan"), float("inf"), float("-inf")),
    *(BROKEN, f"a{BROKEN}", TOO_LONG, [BROKEN], [[[[]]]], [None], {BROKEN: 1}, {"tools": 1.5}),
    *([{"type": BROKEN}], [{"type": "tick", "by": 10**30}], [{"type": ["tick"]}], [{BROKEN: 1}]),
    [{"type": "hurry", "minutes": float("nan")}],
)
SOMETIMES_RIGHT = (None, True, 0, -1, 1.5, 1e-9, 10**6, "", " ", "1", "\0", [], {}, [7] * 25)


@pytest.fixture(scope="module")
def player():
    player = WarrensPlayer(random_game(4), 4)
    list(player.play(200))
    return player


def refusal_of(game, who, body):
    try:
        entry = decide(game.game, game.actor(who), body, game.wall, game.chance)
    except Refusal as refusal:
        assert_plain(refusal.message)
        return refusal
    assert type(entry).model_validate_json(entry.model_dump_json()) == entry
    return None


def assert_plain(message):
    assert message.isprintable()
    assert len(message) < 500
    assert message.endswith((".", "?", "!", "”"))
    assert not re.search(r"Input|valid|pydantic|None|unicode|\bint\b|\bstr\b|tuple", message)


@pytest.mark.parametrize("command", WARRENS.command_types)
def test_any_value_in_any_field_is_played_or_refused_in_plain_words(player, command):
    game, kind = player.game, WARRENS.command_types[command]
    who, fields = player.move(command)
    body = {"id": "1", "type": command, **fields}
    view = game.view()
    for name in (field.alias or name for name, field in kind.model_fields.items()):
        for value in NEVER_RIGHT:
            assert refusal_of(game, who, body | {name: value}).code == "malformed", (name, value)
        for value in SOMETIMES_RIGHT:
            refusal_of(game, who, body | {name: value})
    for key in (BROKEN, TOO_LONG, "", "a\nb"):
        assert refusal_of(game, who, body | {key: 1}).code == "malformed"
    assert game.view() == view


@pytest.mark.parametrize("field", ["id", "type"])
@pytest.mark.parametrize("value", [None, "", 7, [], {}, BROKEN, TOO_LONG, "a\nb"], ids=type)
def test_a_command_needs_an_id_and_a_type(player, field, value):
    body = {"id": "1", "type": "game.pause", field: value}
    assert refusal_of(player.game, "gm", body).code == "malformed"


@pytest.mark.parametrize(
    ("command", "fields", "words"),
    [
        ("clock.tik", {}, "This game has no command of that type. Did you mean “clock.tick”?"),
        ("clock.tick", {"clock": "army"}, "“by” is missing. Add it."),
        ("clock.tick", {"clok": "army"}, "“clok” is not known here. Did you mean “clock”?"),
        ("clock.tick", {"clock": "army", "by": True}, "“by” should be a whole number"),
        ("news.announce", {"text": TOO_LONG}, "The text is too long. Keep it to 2,000 characters."),
        ("phase.extend", {"seconds": "60"}, "“seconds” should be a number"),
    ],
)
def test_a_refusal_names_the_field_and_the_mend(command, fields, words):
    assert Burrow().refused("gm", command, **fields).message.startswith(words)


def test_a_resend_finds_its_first_answer_and_an_id_cannot_be_used_for_another_command():
    game = Burrow()
    entry = game.gm("clock.tick", clock="army", by=1, id="once")
    replayed, gm = game.twin().game, game.actor("gm")
    body = {"by": 1, "clock": "army", "id": "once", "type": "clock.tick"}
    assert first_answer(replayed, gm, body) == entry
    assert first_answer(replayed, game.actor("Ada"), body) is None
    with pytest.raises(Refusal, match="already used"):
        first_answer(replayed, gm, body | {"by": 2})
