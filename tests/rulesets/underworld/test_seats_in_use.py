"""Members go to players who are there."""

from collections import Counter

from roundkeeper.features.characters.sheets import as_file
from tests.rulesets.underworld.den import Den


def seats(den):
    return [seat["id"] for seat in sorted(den.ours("seat"), key=lambda seat: seat["name"])]


def held(den):
    living = Counter(each["seat"] for each in den.members() if each["wound"] < 4)
    return [living[seat] for seat in seats(den)]


def hire(den, who="gm"):
    fields = {"name": "Zed", "species": "goblin", "role": "gear", "trusts": den.id("Bo")}
    den.send(who, "member.hire", faction="rats", **fields)
    return den.named("Zed")["seat"]


def test_a_replacement_goes_to_no_seat_that_sits_out():
    den = Den()
    first, *others = seats(den)
    den.send(others[0], "seat.arrive")
    den.rats("crew.choose", sitting_out=others)
    den.made().mark("Ada", wound=4)
    assert hire(den, first) == first


def with_a_spare_card():
    den = Den().made()
    return den, den.send("organiser", "seat.add", name="Spare", faction="rats").created


def test_nor_to_one_whose_card_nobody_has_opened():
    den, spare = with_a_spare_card()
    assert hire(den) != spare


def test_until_someone_does():
    den, spare = with_a_spare_card()
    den.send(spare, "seat.arrive")
    assert hire(den) == spare


def test_nor_do_the_members_of_a_player_who_leaves():
    den, _ = with_a_spare_card()
    den.gm("seat.revoke", seat=seats(den)[3])
    assert sorted(held(den)[:3]) == [1, 1, 2]


def brought(den):
    den.gm("sheet.bring", to="rats", file=as_file(Den().made().table(), "rats"))
    return den


def test_a_carried_crew_goes_to_those_who_are_there():
    den = Den(6)
    for seat in seats(den)[4:]:
        den.send(seat, "seat.arrive")
    assert held(brought(den)) == [0, 0, 0, 0, 2, 2]


def test_and_is_shared_out_again_as_its_players_come():
    den = brought(Den(6))
    shares = []
    for seat in reversed(seats(den)):
        den.send(seat, "seat.arrive")
        shares.append(sorted(filter(None, held(den))))
    assert shares == [[4], [2, 2], [1, 1, 2], *[[1, 1, 1, 1]] * 3]
    assert held(den)[:2] == [0, 0]


def test_but_for_those_whose_player_someone_has_chosen():
    den = Den()
    first, second, *_ = seats(den)
    den.send(first, "seat.arrive")
    for member in brought(den).members():
        den.gm("member.edit", member=member["id"], seat=second)
    den.send(second, "seat.arrive")
    assert held(den) == [0, 4, 0, 0]
