"""A command that adds to something says what its sender saw, so two that cross count once."""

import pytest

from tests.rulesets.underworld.den import Den
from tests.support.burrow import Burrow


def tick_a_clock():
    return Burrow(), "gm", "clock.tick", {"clock": "blight", "by": 1, "was": 0}


def add_a_minute():
    game = Burrow()
    return game, "gm", "phase.extend", {"seconds": 60, "was": game.phase["ends_at"]}


def tick_a_countdown():
    den = Den()
    fuse = den.gm("fuse.light", name="Flood").created
    return den, "gm", "fuse.tick", {"fuse": fuse, "by": 1, "was": 0}


def extend_a_countdown():
    den = Den()
    fuse = den.record("fuse", den.gm("fuse.light", name="Flood", minutes=5).created)
    return den, "gm", "fuse.extend", {"fuse": fuse["id"], "seconds": 60, "was": fuse["ends_at"]}


def place_a_star():
    den = Den().made()
    den.earn("dangerous")
    return den, "rats", "upgrade.star", {"upgrade": "rats dangerous", "using": "aim", "was": 2}


def spend_a_coin():
    den = Den().made()
    den.rest()
    den.give(coin=5)
    action = den.activity("work", project=den.project(), using="study")
    den.throw(action, *[1] * den.action(action)["thrown"])
    return den, "rats", "action.raise", {"action": action, "was": "bad"}


@pytest.mark.parametrize(
    "case",
    [tick_a_clock, add_a_minute, tick_a_countdown, extend_a_countdown, place_a_star, spend_a_coin],
)
def test_the_second_of_two_taps_on_one_state_is_refused(case):
    game, who, command, fields = case()
    game.send(who, command, **fields)
    assert game.refused(who, command, **fields).code == "conflict"
