"""An updated sheet keeps the organiser's decisions, and voids no card in silence."""

import random
from contextlib import suppress

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.roster import ImportRoster
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.planning import plan, require_no_shared_code
from roundkeeper.roster.seating.shapes import PlanRequest
from tests.roster.importing import CREWS, SCENARIO, ImportingGame
from tests.roster.sheets import reading
from tests.support.refusals import refused

SHEET = "Name,Status\nPia,paid\nRex,paid\nPia,paid\nWyn,waitlisted\nSol,paid\n"


class Desk(ImportingGame):
    """Works as the organiser's page does. `printed` has the cards that have gone to the printer."""

    def __init__(self, *scenario):
        super().__init__(*scenario)
        self.printed = set()

    @property
    def existing(self):
        return ExistingSeats(self.game, {card[0] for card in self.printed & self.cards().keys()})

    def preview(self, sheet, fix=lambda person, seated: {}, choices=None, **asked):
        """`fix` says of each row what to change: whether it is `seated`, or where it goes."""
        self.read = reading(sheet, self.existing.known(), **choices or {})
        rows = [(each, True) for each in self.read.people]
        rows += [(each.person, False) for each in self.read.skipped if each.person]
        people, left_out = [], []
        for person, seated in sorted(rows, key=lambda each: each[0].row):
            said = fix(person, seated)
            if said.pop("seated", seated):
                people.append(person.model_dump() | said)
            elif not person.despite:
                left_out.append(person)
        asked |= {"left_out": left_out, "form": self.read.form, "choices": self.read.choices}
        planned = plan(self.existing, PlanRequest(people=people, **asked))
        for question in planned.questions if not planned.command else ():
            taken = [each.get("same_as") for each in people]
            free = (seat.id for seat in question.seats if seat.id not in taken)
            people[question.person]["same_as"] = next(free, "nobody")
        self.asked = not planned.command
        return plan(self.existing, PlanRequest(people=people, **asked))

    def paste(self, *sheet, **asked):
        planned = self.preview(*sheet, **asked)
        self.carry_out(planned)
        return planned

    def names(self):
        return sorted(owner.seat.name for owner in self.existing.owners)


def swapping(*rows):
    return lambda person, seated: {"seated": not seated} if person.row in rows else {}


@pytest.fixture
def desk():
    """The duplicate has been left out, and Wyn seated from the waiting list."""
    made = Desk()
    made.paste(SHEET, swapping(4, 5))
    made.printed = set(made.cards())
    return made


@pytest.mark.parametrize(
    ("update", "names"),
    [
        (SHEET, "Pia Rex Sol Wyn"),
        (SHEET.replace("Pia,paid\n", "", 1), "Pia Rex Sol Wyn"),
        (SHEET.replace("waitlisted", "paid"), "Pia Rex Sol Wyn"),
        (SHEET.replace("waitlisted", "cancelled"), "Pia Rex Sol"),
        (SHEET + "Pia,paid\nTam,waitlisted\n", "Pia Pia Rex Sol Wyn"),
    ],
)
def test_a_decision_holds_until_its_row_says_something_else(desk, update, names):
    before = desk.cards()
    desk.paste(update)
    assert desk.names() == names.split()
    assert all(desk.card(name) in before for name in set(names.split()) - {"Pia"})


def test_whoever_was_revoked_or_left_out_stays_out_and_can_be_seated_after_all(desk):
    desk.send("gm", "seat.revoke", seat=desk.seat("Rex").id)
    desk.paste(SHEET, swapping(6))
    moved = "Name,Team\nRex,Voles\nSol,Moles\nPia,Moles\nWyn,Moles\n"
    desk.paste(moved)
    assert [each.text for each in desk.read.skipped] == ["Rex", "Sol"]
    desk.paste(moved, swapping(2, 3))
    assert (desk.preview(moved).command["seats"], desk.read.skipped) == ([], ())


def test_an_answer_holds_for_any_sheet_and_an_encoding_for_one_of_that_form():
    desk, sheet = Desk(), "Name;Can do Friday\nAraña;Yes\nBo;No\n"
    desk.paste(
        sheet.encode("cp1252"), choices={"encoding": "cp1250", "answers": "candofriday:status"}
    )
    assert desk.names() == ["Arańa"]
    assert desk.preview(sheet.encode("cp1252")).command["seats"] == []
    desk.preview("Can do Friday,Name\nYes,Araña\nNo,Cy\n")
    assert ([each.name for each in desk.read.people], desk.read.questions) == (["Araña"], ())


def test_a_printed_spare_gets_a_new_code_for_its_new_holder_and_is_named_first(desk):
    (spare,) = [seat for seat in desk.existing.spares if seat.faction == "voles"]
    planned = desk.paste("Name,Team\nTam,Voles\n")
    assert [(each.seat.name, each.stops) for each in planned.cards] == [(spare.name, True)]
    assert desk.card("Tam") == (spare.id, 1)


def test_a_spare_that_is_open_on_a_phone_is_given_out_only_when_asked():
    desk = Desk()
    desk.send("Ada", "seat.arrive")
    planned = desk.preview("Name,Character\nTam,Ada\n")
    assert ([each.name for each in planned.opened], planned.cards) == (["Ada"], ())
    assert planned.people[0].part != "Ada"
    planned = desk.paste("Name,Character\nTam,Ada\n", use_opened=True)
    assert [(each.seat.name, each.stops, each.opened) for each in planned.cards] == [
        ("Ada", True, True)
    ]
    assert not desk.existing.opened


def test_a_plan_is_refused_if_the_cards_were_printed_since_it_was_made():
    desk = Desk()
    command = desk.preview(SHEET).command
    desk.printed = set(desk.cards())
    with refused("conflict"):
        require_no_shared_code(
            desk.existing, ImportRoster(**{k: command[k] for k in ("seats", "as_of")})
        )


def by_hand(desk, chance):
    """Something that an organiser or a GM does between two imports."""
    seat = chance.choice([each for each in desk.seats if each.role == "player"]).id
    command, fields = chance.choice(
        [
            ("seat.rename", {"name": f"Captain {chance.randrange(99)}"}),
            ("seat.move", {"faction": "moles"}),
            ("seat.revoke", {}),
            ("seat.reissue", {}),
            ("seat.reissue", {"name": f"Understudy {chance.randrange(99)}"}),
        ]
    )
    with suppress(Refusal):
        desk.send("organiser", command, seat=seat, **fields)


@pytest.mark.parametrize("seed", range(20))
def test_the_same_sheet_twice_changes_nothing_whatever_was_fixed_by_hand(seed):
    chance, desk = random.Random(seed), Desk((SCENARIO, CREWS)[seed % 2])
    names = [letter * 3 for letter in "CDEFGHIJKL"]

    def row():
        details = (["", "Moles", "Voles", "Owls"], ["", "", "Ada"], [*[""] * 7, "GM"])
        status = chance.choice([*["paid"] * 4, "waitlisted", "cancelled"])
        return ",".join([chance.choice(names), *map(chance.choice, details), status])

    def fix(_person, seated):
        fixes = [{"seated": not seated}] * 3 + [{"move_to": "moles"}, {"as_role": "gm"}]
        return dict(chance.choice(fixes + [{}] * 9))

    rows = []
    for turn in range(6):
        if turn == 4:
            desk.send("gm", "game.start")
        rows = [each for each in rows if chance.random() < 0.7] + [row() for _ in range(4)]
        rows += chance.sample(rows, 1)
        sheet = "\n".join(["Name,Faction,Character,Role,Status", *rows])
        faces = {(s.id, s.reissued): (s.name, s.faction, s.part) for s in desk.seats}
        flags = {flag: chance.random() < 0.3 for flag in ("free_missing", "remove_spares")}
        answers = {"answers": "faction:faction"}
        planned = desk.paste(
            sheet, fix, answers, **{k: v for k, v in flags.items() if chance.random() < 0.5}
        )

        now = {(s.id, s.reissued): (s.name, s.faction, s.part) for s in desk.seats}
        changed = {card for card in desk.printed & faces.keys() if now.get(card) != faces[card]}
        assert {(card[0], card not in now) for card in changed} == {
            (each.seat.id, each.stops) for each in planned.cards
        }
        newcomers = {each.name for each in planned.people if not each.was}
        assert not any(now[c][0] in newcomers - {faces[c][0]} for c in changed & now.keys())

        desk.printed = set(now)
        for _ in range(chance.randrange(3)):
            by_hand(desk, chance)
        before = desk.seats
        again = desk.paste(sheet)
        assert (set(desk.seats) ^ set(before), again.cards, desk.asked) == (set(), (), False), sheet
