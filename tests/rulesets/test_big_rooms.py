"""In a big room, an open roll reaches those concerned and the projector, and no other phone."""

from roundkeeper.features.characters.own_records import BIG_ROOM
from tests.rulesets.remuneration.shift import Shift
from tests.rulesets.venators.hunt import Hunt


def crowded(game):
    for number in range(BIG_ROOM):
        game.send("organiser", "seat.add", name=f"Extra {number}", faction=game.actor("Di").faction)
    return game


def who_sees(game, kind, record):
    def sees(who):
        return any(each["id"] == record for each in game.view(who, kind))

    return {who for who in ("gm", "screen", "Ada", "Bo", "Di") if sees(who)}


def test_a_roll_stays_with_its_crew_and_the_projector_even_when_its_player_moves():
    shift = crowded(Shift())
    action = shift.goal()
    assert who_sees(shift, "action", action) == {"gm", "screen", "Ada", "Bo"}
    assert shift.record("action", action)["public"]
    shift.gm("seat.move", "Ada", faction=shift.actor("Di").faction)
    assert who_sees(shift, "action", action) == {"gm", "screen", "Ada", "Di"}


def test_panic_still_drives_the_lights_and_tells_other_crews_nothing():
    shift = crowded(Shift())
    shift.gm("calm.adjust", "Ada", by=-1)
    before, called = shift.view("Di"), shift.gm("panic.call", "Ada")
    assert [each.name for each in called.happenings] == ["panic.called"]
    shift.send("Ada", "panic.roll", panic=called.created, faces=(1, 1))
    assert (shift.of("Ada", "calm"), shift.view("Di")) == (8, before)
    assert [each["calm"] for each in shift.view("screen", "screen_calm")] == [8]


def test_a_test_stays_with_its_band_and_the_projector():
    hunt = crowded(Hunt().begun())
    action = hunt.ada("action.propose", using={"stats": ["strength"]}).created
    assert who_sees(hunt, "action", action) == {"gm", "screen", "Ada", "Bo"}


def test_initiative_is_told_to_its_band_and_other_bands_find_it_in_the_order():
    hunt = crowded(Hunt().begun()).start_fight("Cy", Ada=(1, 2, 3))
    told = "Ada has initiative 6 (1 + 2 + 3)."
    assert {who for who in ("screen", "Bo", "Cy") if told in hunt.story(who)} == {"screen", "Bo"}
    assert [each["total"] for each in hunt.view("Cy", "fight")[0]["combatants"]] == [6, None]
