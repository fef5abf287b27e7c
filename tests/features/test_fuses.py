"""Countdowns of segments or of minutes, in a game that has them."""

import pytest

from roundkeeper.common import limits
from tests.rulesets.underworld.den import Den


@pytest.fixture
def den():
    return Den().made()


def test_one_for_the_room_is_public_and_a_factions_is_its_own(den):
    den.gm("fuse.light", name="Flood")
    den.gm("fuse.light", name="Watch", faction="rats", minutes=3)
    seen = [len(den.view(who, "fuse")) for who in ("rats", "toads", "screen")]
    assert seen == [2, 1, 1]


def test_ticks_stop_at_each_end_and_are_undone_one_by_one(den):
    fuse = den.gm("fuse.light", name="Flood", segments=3).created
    first, _ = (den.gm("fuse.tick", fuse=fuse, by=1) for _ in range(2))
    den.gm("entry.undo", entry=first.id)
    assert den.record("fuse", fuse)["filled"] == 1
    den.gm("fuse.tick", fuse=fuse, by=9)
    assert "stays at 3 of 3" in den.why_not("fuse.tick", "gm", fuse=fuse, by=1)
    den.gm("fuse.tick", fuse=fuse, by=-1)
    assert not den.record("fuse", fuse)["spent"]
    assert den.refused("gm", "fuse.extend", fuse=fuse, seconds=5).code == "conflict"


def test_one_that_is_undone_after_running_out_waits_until_it_is_given_time(den):
    fuse = den.gm("fuse.light", name="Flood", minutes=1).created
    den.wait(minutes=1)
    den.gm("entry.undo", entry=den.last.id)
    den.wait(minutes=5)
    assert not den.record("fuse", fuse)["spent"]
    den.gm("fuse.extend", fuse=fuse, seconds=30)
    den.wait(seconds=30)
    assert den.record("fuse", fuse)["spent"]
    den.gm("fuse.end", fuse=fuse, averted=True)
    assert den.story("screen")[-1] == "The countdown “Flood” is stopped in time."


def test_it_has_one_kind_of_length_and_a_faction_only_so_many(den):
    refusal = den.refused("gm", "fuse.light", name="A", segments=2, minutes=2)
    assert (refusal.code, refusal.field) == ("malformed", "minutes")
    for _ in range(limits.FUSES):
        den.gm("fuse.light", name="A", faction="rats")
    assert den.refused("gm", "fuse.light", name="A", faction="rats").code == "limit"
    den.gm("fuse.light", name="A", faction="toads")
