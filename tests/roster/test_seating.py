"""Plans, carried out by the real command."""

import random
from collections import Counter

import pytest

from roundkeeper.common import limits
from roundkeeper.features.seats.places import Part
from tests.roster.importing import CREWS, SCENARIO, ImportingGame
from tests.support.refusals import refused


@pytest.fixture
def hall():
    return ImportingGame()


def parts(planned):
    return [each.part for each in planned.people]


def test_people_get_the_first_parts_evenly_on_the_cards_that_are_there(hall):
    before = hall.cards()
    planned = hall.bring_in("Una", "Vic/moles", "Wyn", "Xan", "Gil///gm")
    assert parts(planned) == ["Bea", "Ada", "Abe", "Ben", None]
    assert (planned.spares, planned.added, planned.warnings) == (2, 0, ())
    assert hall.cards().keys() == before.keys()
    assert hall.view("Vic", "part")[0]["goal"] == "Find her brother."
    assert not hall.view("gm", "signup")


def test_a_full_faction_and_extra_gms_get_more_seats(hall):
    planned = hall.bring_in(*(f"{name}/Moles" for name in "PQRS"), "G///gm", "H///gm")
    assert (parts(planned)[:4], planned.added) == (["Ada", "Abe", "Alf", "Stray"], 2)
    assert "Nobody is in Voles" in planned.warnings[0]


def test_a_named_part_is_given_and_what_cannot_be_is_told(hall):
    planned = hall.bring_in("P", "Q//ADA", "R//Ada", "S/Moles/Bo", "T//Moth", "Ben")
    assert [parts(planned)[at] for at in (1, 3, 5)] == ["Ada", "Bo", "Ben"]
    assert [warning.partition(": ")[2] for warning in planned.warnings] == [
        "Ada for R.",
        "S joins Voles.",
        "“Moth”.",
    ]


def test_faction_names_are_matched_guessed_or_asked_and_the_answer_is_remembered(hall):
    sheet = ("P/mole", "Q/Vooles", "R/Voles (by the river)", "S/Diggers", "T/Moles or Voles")
    assert [(each.side, each.exact) for each in hall.plan(*sheet).factions] == [
        ("moles", True),
        ("voles", False),
        ("voles", False),
        (None, False),
        (None, False),
    ]
    hall.bring_in("S/Diggers", factions={"diggers": "voles"})
    assert hall.plan("S/Diggers", "U/Diggers").people[1].faction == "voles"


def test_crews_fill_evenly_each_from_its_leading_part_and_one_can_be_named():
    hall = ImportingGame(CREWS)
    planned = hall.bring_in(*(f"{name}/Voles" for name in "PQRS"), "T/Reed")
    assert [each.faction for each in planned.people] == [f"voles-{n}" for n in (2, 1, 2, 1, 1)]
    assert set(parts(planned)) > {"Bea", "Ben", "Bo"}


def test_moving_one_person_moves_nobody_else(hall):
    before = hall.plan(*"PQRS")
    after = hall.plan({"who": "P", "move_to": "voles"}, *"QR", {"who": "S", "as_role": "player"})
    assert [each.faction for each in after.people] == [
        "voles",
        *(each.faction for each in before.people[1:]),
    ]


def test_spare_seats_can_be_removed_but_never_a_gms_or_the_projectors(hall):
    hall.bring_in("P", "Q", remove_spares=True)
    assert sorted(hall.cards().values()) == ["P", "Projector", "Q", "The GM"]


def test_the_same_people_in_another_order_change_nothing(hall):
    hall.bring_in(*"PQRS", "G///gm")
    command = hall.plan("G///gm", *"SRQP").command
    assert (command["seats"], command["revoke"]) == ([], [])


def test_a_dropouts_card_stops_and_their_part_goes_to_the_newcomer(hall):
    hall.bring_in("Pia/Moles", "Quin/Moles", "Rex/Voles")
    pia, quin = hall.card("Pia"), hall.card("Quin")
    planned = hall.bring_in("Quin/Moles", "Rex/Voles", "Sol/Moles")
    assert ([each.name for each in planned.missing], parts(planned)[2]) == (["Pia"], "Ada")
    assert pia not in hall.cards()
    assert hall.card("Quin") == quin
    assert (
        "leading parts, so their cards are unused: Ada."
        in (hall.bring_in("Quin/Moles", "Rex/Voles").warnings[0])
    )


def test_a_few_more_names_are_an_addition(hall):
    hall.bring_in(*"PQR")
    assert not hall.bring_in("S").free_missing
    assert set("PQRS") < set(hall.cards().values())


def test_before_the_start_a_mover_keeps_their_card_and_changes_parts(hall):
    hall.bring_in("Pia/Moles", "Rex/Voles")
    cards = hall.card("Pia"), hall.card("Rex")
    assert parts(hall.bring_in("Pia/Voles", "Rex/Moles")) == ["Bea", "Ada"]
    assert (hall.card("Pia"), hall.card("Rex")) == cards
    assert hall.view("Pia", "part")[0]["goal"] == "Swim."


def test_a_respelling_is_asked_about_unless_it_is_only_case_or_accents(hall):
    hall.bring_in("Zoe Lind", "Jon Smith", "Ann Roe")
    zoe, jon, ann = map(hall.card, ("Zoe Lind", "Jon Smith", "Ann Roe"))
    unsure = hall.plan("ZOË LIND", "John Smith", "Anna Roe")
    assert (unsure.command, [each.person for each in unsure.questions]) == (None, [1, 2])
    answers = {"who": "John Smith", "same_as": jon[0]}, {"who": "Anna Roe", "same_as": "nobody"}
    hall.bring_in("ZOË LIND", *answers)
    assert (hall.card("ZOË LIND"), hall.card("John Smith")) == (zoe, jon)
    assert ann not in hall.cards()


def test_namesakes_are_told_apart_by_their_rows_or_else_by_asking(hall):
    hall.bring_in("Sam/Moles", "Sam/Voles", "Kit", "Kit")
    assert parts(hall.plan("Sam/Voles", "Sam/Moles", "Kit", "Kit"))[:2] == ["Bea", "Ada"]
    (question,) = hall.plan("Sam/Voles", "Kit").questions
    stays = question.seats[1]
    planned = hall.bring_in("Sam/Voles", {"who": "Kit", "same_as": stays.id})
    assert (parts(planned), len(planned.missing)) == (["Bea", stays.part], 2)


def test_a_players_card_never_becomes_a_gms(hall):
    hall.bring_in("Pia", "Gil///gm")
    cards = {hall.card("Pia"), hall.card("Gil")}
    hall.bring_in("Pia///gm", "Gil")
    assert (hall.seat("Pia").role, hall.seat("Gil").role) == ("gm", "player")
    assert not cards & hall.cards().keys()


def test_in_mid_game_nobody_loses_a_card_or_a_part_or_is_put_on_a_card_in_play(hall):
    hall.bring_in("Pia/Moles", "Quin/Moles", "Rex/Voles")
    hall.send("gm", "game.start")
    before = hall.cards()
    planned = hall.bring_in("Pia/Voles/Ben", "Rex/Voles", "Sol/Moles")
    assert (parts(planned), hall.seat("Pia").faction) == (["Ada", "Bea", "Stray"], "voles")
    assert before.items() < hall.cards().items()
    assert parts(hall.plan("Tam/Moles", use_spares=True)) == ["Alf"]


def test_what_was_changed_in_the_game_outlasts_the_same_rows_coming_again(hall):
    sheet = ("Pia/Moles", "Quin/Moles", "Rex/Voles")
    hall.bring_in(*sheet)
    hall.send("gm", "game.start")
    hall.send("Pia", "seat.rename", seat=hall.seat("Pia").id, name="Captain")
    hall.send("gm", "seat.move", seat=hall.seat("Quin").id, faction="voles")
    hall.send("organiser", "seat.reissue", seat=hall.seat("Rex").id, name="Wren")
    before = hall.seats
    for again in (sheet, sheet[:2], (*sheet[:2], "Wren")):
        hall.bring_in(*again, free_missing=True)
        assert hall.seats == before


def test_someone_whose_card_was_revoked_is_not_seated_again_without_a_word(hall):
    hall.bring_in("Pia/Moles", "Rex/Voles")
    hall.send("gm", "seat.revoke", seat=hall.seat("Rex").id)
    warning = "A card that was revoked stays so, but these would get a new one: Rex."
    assert warning in hall.bring_in("Pia/Moles", "Rex/Voles").warnings
    assert warning not in hall.plan("Pia/Moles", "Rex/Voles").warnings


def test_a_walk_in_with_the_same_name_is_asked_about(hall):
    hall.send("gm", "game.start")
    hall.send("gm", "seat.admit", seat=hall.send("poster:moles", "seat.join", name="Sam").created)
    assert hall.plan("Sam").questions[0].seats[0].id == hall.seat("Sam").id


def test_a_stale_or_faulty_import_changes_nothing(hall):
    planned = hall.plan("Pia")
    hall.send("gm", "game.start")
    with refused("conflict"):
        hall.carry_out(planned)
    good, gm = {"name": "P", "faction": "moles"}, hall.seat("The GM").id
    for bad, code in (
        ({"name": "Q", "faction": "stoats"}, "not_found"),
        ({"name": "Q"}, "malformed"),
        ({**good, "seat": gm}, "conflict"),
    ):
        assert hall.refused("organiser", "roster.import", seats=[good, bad]).code == code
    assert hall.refused("organiser", "roster.import", seats=[good] * limits.SEATS).code == "limit"


@pytest.mark.parametrize("seed", range(12))
def test_through_any_run_of_sheets_a_card_opens_only_its_own_persons_seat(seed):
    chance, hall = random.Random(seed), ImportingGame((SCENARIO, CREWS)[seed % 2])
    names = [letter * 3 for letter in "CDEFGHIJKLMNOPQRST"]
    cast, owners = {seat.part for seat in hall.seats}, {}

    def row(name):
        details = (["", "", "Moles", "Voles"], ["", "", "", "Ada", "Bo"], [*[""] * 9, "gm"])
        return "/".join([name, *map(chance.choice, details)])

    rows = {}
    for turn in range(10):
        if turn == 7:
            hall.send("gm", "game.start")
        sheet = chance.sample(names, chance.randint(6, len(names)))
        rows = {n: rows[n] if n in rows and chance.random() < 0.7 else row(n) for n in sheet}
        moved = {"who": rows[sheet[0]], "move_to": chance.choice(["moles", "voles"])}
        before = {seat.name: seat for seat in hall.seats}
        hall.bring_in(moved, *list(rows.values())[1:], free_missing=True)

        assert sorted(name for name in hall.cards().values() if name in names) == sorted(sheet)
        for card, name in hall.cards().items():
            if card in owners or name in names:
                assert owners.setdefault(card, name) == name
        for seat in map(hall.seat, sheet):
            old = before.get(seat.name)
            if old and old.role == seat.role:
                assert (old.id, old.reissued) == (seat.id, seat.reissued)
        dealt = Counter(seat.part for seat in hall.seats)
        assert all(dealt[part] == 1 for part in cast - {None})
        assert {p.id: p.name for p in hall.game.state.open(Part)} == {
            seat.id: seat.part for seat in hall.seats if seat.part
        }
        assert not hall.plan(*rows.values()).command["seats"]
