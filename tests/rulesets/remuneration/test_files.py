"""Making a character, what they carry and owe, and taking them to another game."""

import pytest

from roundkeeper.features.characters.sheets import as_file
from roundkeeper.rulesets import bundled
from roundkeeper.rulesets.remuneration.handouts import HANDOUTS
from roundkeeper.scenario_file import ScenarioError
from tests.rulesets.remuneration.shift import SHEET, STARTING_DEBT, TEXT, Shift
from tests.support.scenarios import scenario_from


@pytest.fixture
def shift():
    return Shift()


def carried(shift, who="Ada"):
    return [(each["name"], each["equipped"]) for each in shift.of(who, "items")]


def fill_up(shift, who="Ada"):
    for name in ("A rock", "A rag", "A rope"):
        shift.send(who, "item.add", goods={"name": name})


def test_the_lists_are_whole_and_nobody_starts_insolvent():
    scenario = bundled()["remuneration"]
    traits = {trait.name for options in scenario.lists for each in options for trait in each.traits}
    assert (len(traits), len(set(scenario.trinkets)), len(set(scenario.patches))) == (27, 20, 20)
    dearest = (
        max(each.debt + trait.debt for each in options for trait in each.traits)
        for options in scenario.lists
    )
    assert sum(dearest) < scenario.rules.insolvent


def test_a_new_character_owes_for_six_choices_and_has_their_jobs_kit(shift):
    assert (shift.of("Ada", "debt"), shift.of("Ada", "calm")) == (STARTING_DEBT, 10)
    kit = [("Flechette carbine", True), ("Plate carrier", True), ("Flash charge", False)]
    assert carried(shift) == [*kit, ("A spoon", False)]


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        ({"name": None}, "needs a name"),
        ({"species": "Martian"}, "one Species: Earthling, Vat Imp or Android"),
        ({"history": None}, "one History"),
        ({"job_trait": "Soapbox"}, "Soldier gives one of its Traits: Steady Aim,"),
        ({"features": ["tall"]}, "two or three different Features"),
        ({"features": ["tall", "Tall"]}, "two or three different Features"),
        ({"features": list("abcd")}, "two or three different Features"),
        ({"qualities": ["jaded"]}, "two different Qualities"),
        ({"lacked_quality": "Jaded"}, "cannot be both held and lacked"),
        ({"lacked_motivation": None}, "Motivations, and lacks a third"),
    ],
)
def test_an_illegal_sheet_is_refused_with_its_rule(shift, given, rule):
    assert rule in shift.why_not("Cy", "character.write", sheet=SHEET | {"name": "Cy"} | given)


def test_a_trinket_and_a_patch_that_are_left_out_are_rolled(shift):
    sheet = SHEET | {"name": "Cy", "trinket": None, "patch": None}
    shift.send("Cy", "character.write", sheet=sheet, faces=(20, 3))
    made = shift.of("Cy", "sheet")
    assert (made["trinket"], made["patch"]) == ("One knitted mitten", "THIS SIDE UP")


def test_a_whole_character_is_rolled_in_one_command(shift):
    shift.send("Cy", "character.roll", faces=(3, 1, 3, 1, 2, 3))
    made = shift.of("Cy", "sheet")
    assert (made["species"], made["history"], made["job"]) == (
        "Android",
        "Forgotten Nobody",
        "Teamster",
    )
    assert shift.of("Cy", "debt") == 85_000 + 9_000 + 15_000 + 2_000 + 30_000 + 4_000


def test_the_same_dice_never_give_two_characters_one_name(shift):
    shift.chance.die = lambda sides: 1
    for who in ("Cy", "Ed"):
        shift.send(who, "character.roll")
    assert (shift.of("Cy", "name"), shift.of("Ed", "name")) == ("Ines Varga", "Ines Achebe")


def test_a_crew_has_each_ready_character_once_and_the_guide_signs_for_a_phoneless_player():
    shift = Shift(made=(), started=False)
    shift.gm("character.take", "Ada", ready_character="pim")
    assert shift.refused("Bo", "character.take", ready_character="pim").code == "conflict"
    shift.send("Di", "character.take", ready_character="pim")
    assert shift.of("Di", "debt") == shift.record("ready_character", "pim")["debt"]
    assert shift.refused("Bo", "character.roll", seat=shift.id("Cy")).code == "forbidden"


def test_a_character_who_has_seen_play_is_amended_but_not_remade(shift):
    android = SHEET | {"name": "Ada", "species": "Android", "species_trait": "Total Recall"}
    shift.send("Ada", "character.write", sheet=android)
    shift.goal()
    assert shift.refused("Ada", "character.roll").code == "conflict"
    assert shift.refused("Ada", "character.write", sheet=SHEET | {"name": "Ada"}).code == "conflict"
    shift.send("Ada", "character.write", sheet=android | {"name": "Ada II"})
    assert shift.record("badge", shift.id("Ada"))["name"] == "Ada II"
    shift.gm("character.write", "Ada", sheet=SHEET | {"name": "Ada"})
    assert shift.of("Ada", "traits")[0]["name"] == "Heavy Bones"
    assert shift.of("Ada", "debt") == STARTING_DEBT + 46_000


def test_with_five_things_the_suit_stays_on_until_one_is_dropped(shift):
    fill_up(shift)
    stow = {"item": shift.item("Ada", "Plate carrier")["id"], "equipped": False}
    assert "carries 5 Things" in shift.why_not("Ada", "item.equip", **stow)
    assert "carries 5 Things" in shift.why_not("Ada", "item.add", goods={"name": "A sixth"})
    shift.send("Ada", "item.drop", item=shift.item("Ada", "A rag")["id"])
    shift.send("Ada", "item.equip", **stow)
    assert ("Plate carrier", False) in carried(shift)


def test_a_spare_counts_as_a_thing_and_swaps_with_what_is_equipped(shift):
    shift.send(
        "Bo", "item.give", item=shift.item("Bo", "Flechette carbine")["id"], to=shift.id("Ada")
    )
    shift.send("Ada", "item.add", goods={"name": "Hazmat", "sort": "suit"})
    shift.send("Ada", "item.add", goods={"name": "A rock"})
    assert "5 Things" in shift.why_not("Ada", "item.add", goods={"name": "Axe", "sort": "tool"})
    shift.send("Ada", "item.equip", item=shift.item("Ada", "Hazmat")["id"])
    assert [name for name, equipped in carried(shift) if equipped] == [
        "Flechette carbine",
        "Hazmat",
    ]
    assert shift.refused("Bo", "action.propose", text="Shoot", range="close").code == "conflict"


def test_a_purchase_only_raises_debt_and_waits_for_the_commissary(shift):
    assert shift.refused("Ada", "ware.buy", ware="Medical foam").code == "conflict"
    shift.gm("ware.buy", "Ada", ware="Medical foam", debt=1)
    shift.gm("commissary.open")
    shift.send("Ada", "ware.buy", ware="A hot shower")
    assert shift.refused("Ada", "ware.buy", ware="Pry bar", debt=0).code == "forbidden"
    assert (shift.of("Ada", "debt"), len(carried(shift))) == (STARTING_DEBT + 501, 5)


def test_a_transfer_moves_debt_once_the_one_whose_debt_rises_agrees(shift):
    def debts():
        return [shift.of(who, "debt") - STARTING_DEBT for who in ("Ada", "Di")]

    between = {"other": shift.id("Di"), "amount": 700}
    asked = shift.send("Ada", "debt.transfer", way="pass", **between).created
    assert shift.refused("Ada", "transfer.accept", transfer=asked).code == "forbidden"
    assert shift.refused("Bo", "transfer.accept", transfer=asked).code == "not_found"
    assert debts() == [0, 0]
    shift.send("Di", "transfer.accept", transfer=asked)
    assert debts() == [-700, 700]
    shift.send("Ada", "debt.transfer", way="take", **between | {"amount": 1_000})
    assert debts() == [300, -300]
    too_much = between | {"amount": STARTING_DEBT}
    assert shift.refused("Ada", "debt.transfer", way="take", **too_much).code == "conflict"


def test_the_guide_is_prompted_past_the_insolvent_line_and_not_on_it(shift):
    shift.gm("debt.adjust", "Ada", by=250_000 - STARTING_DEBT)
    assert not shift.open("prompt")
    past = shift.gm("debt.adjust", "Ada", by=1)
    assert [each["title"] for each in shift.open("prompt")] == ["Ada is Insolvent"]
    assert [each.name for each in past.happenings] == ["debt.insolvent"]
    shift.undo(past)
    assert not shift.open("prompt")
    assert not shift.record("badge", shift.id("Ada"))["insolvent"]


def test_a_contract_closes_with_pay_a_haven_rest_and_in_time_a_trait():
    shift = Shift(trait_contracts=2)
    shift.hinder("Ada", "Limp")
    shift.set_calm("Ada", 2)
    shift.gm("contract.close", faction="days", faces=(2, 3, 1, 1))
    after = [shift.of("Ada", field) for field in ("debt", "calm", "hindrances", "contracts")]
    assert after == [STARTING_DEBT - 6_000, 7, [], 1]
    assert (shift.of("Di", "contracts"), shift.open("prompt")) == (0, [])
    assert not shift.gm("contract.close", "Ada", pay=0, rest=False).dice
    assert [each["title"] for each in shift.open("prompt")] == ["Ada may have earned a Trait"]
    for name in ("Nerves", "Luck"):
        shift.gm("trait.earn", "Ada", name=name)
    assert not shift.open("prompt")
    assert "2 Traits at most" in shift.why_not(
        "gm", "trait.earn", seat=shift.id("Ada"), name="More"
    )
    assert shift.record("action", shift.goal(difficult=True, trait="Luck"))["pool"] == 2


def test_a_player_who_is_moved_takes_their_file_and_their_rolls_along():
    shift = Shift(open_table=False)
    action = shift.goal()
    shift.gm("seat.move", "Ada", faction="nights")
    assert [each["name"] for each in shift.view("Bo", "character")] == ["Bo"]
    assert not shift.view("Bo", "action")
    shift.send("Ada", "action.roll", action=action)


def test_no_undo_shows_a_moved_players_roll_to_their_old_crew():
    shift = Shift(open_table=False)
    action = shift.goal()
    shared = shift.send("Ada", "action.share", action=action)
    withdrawn = shift.send("Ada", "action.withdraw", action=action)
    shift.gm("seat.move", "Ada", faction="nights")
    shift.undo(withdrawn)
    assert shift.view("screen", "action")
    shift.undo(shared)
    assert [bool(shift.view(who, "action")) for who in ("Bo", "Di")] == [False, True]


def test_nothing_waits_on_a_player_whose_seat_is_revoked(shift):
    last_deed, unrolled = shift.rolled(1, 1), shift.goal()
    shift.gm("panic.call", "Ada")
    shift.gm("hindrance.give", "Ada", text="Cut")
    shift.send("Bo", "debt.transfer", other=shift.id("Ada"), way="pass", amount=5)
    shift.gm("debt.adjust", "Ada", by=200_000)
    shift.gm("seat.move", "Ada", faction="nights")
    assert [each["faction"] for each in shift.open("prompt")] == ["nights"]
    shift.gm("seat.revoke", "Ada")
    assert not [kind for kind in ("panic", "blow", "transfer", "prompt") if shift.open(kind)]
    assert shift.record("action", unrolled)["stage"] == "withdrawn"
    refusal = shift.why_not("gm", "action.settle", action=last_deed, hindrance="Cut")
    assert refusal == "Ada has left the game."
    shift.gm("action.settle", action=last_deed)
    assert not shift.open("action")


def test_the_ledger_leaves_out_a_character_whose_player_has_left(shift):
    shift.gm("seat.revoke", "Ada")
    staff = next(iter(HANDOUTS.ledger(shift.table())))
    assert [row[0].lead for row in staff.blocks[0].rows] == ["Bo.", "Di."]


def test_a_character_goes_on_to_another_game_as_they_stand(shift):
    shift.hinder("Ada", "Limp")
    shift.gm("trait.earn", "Ada", name="Luck")
    shift.gm("contract.close", "Ada", haven=False)
    shift.set_calm("Ada", 4)
    file, later = as_file(shift.table(), shift.id("Ada")), Shift(seed=1)
    later.send("organiser", "sheet.bring", to=later.id("Ed"), file=file)
    assert as_file(later.table(), later.id("Ed")) == file
    assert [later.of("Ed", field) for field in ("calm", "contracts", "tried")] == [4, 1, True]


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        ({"calm": 11}, "calm"),
        ({"condition": "sealed"}, "cannot sign on"),
        ({"hindrances": ["a", "b", "c"]}, "would fill all 3"),
        ({"items": [{"name": "A rock"}] * 6}, "5 Things at most"),
        (
            {"items": [{"name": "Axe", "sort": "tool", "equipped": True}] * 2},
            "one Tool and one Suit",
        ),
        ({"sheet": SHEET}, "needs a name"),
    ],
)
def test_an_edited_file_that_breaks_a_rule_is_refused(shift, edit, rule):
    file = as_file(shift.table(), shift.id("Ada"))
    file["sheet"] |= edit
    assert rule in shift.why_not("gm", "sheet.bring", to=shift.id("Cy"), file=file)


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ('[[ready_characters]]\nid = "x"\nname = "X"', "has one Species"),
        ('[[panic_table]]\nname = "Eek"\ntext = "Eek."', "panic_table"),
        ('[[wares]]\nname = "Tea"\ndebt = 1\n' * 2, "already the name"),
        ('[[wares]]\nname = "Tea"\ndebt = 1\nranges = ["long"]', "only a Tool"),
    ],
)
def test_a_scenarios_own_lists_are_checked(more, problem):
    with pytest.raises(ScenarioError, match=problem):
        scenario_from(f"{TEXT}\n{more}")


def test_the_bill_grows_with_each_choice_and_is_the_debt_that_is_signed_for(shift):
    def bill(**sheet):
        (answer,) = shift.preview("Ada", "character.bill", sheet=sheet)["records"]
        return [each["debt"] for each in answer["charges"]], answer["total"]

    assert bill() == bill(species="Nobody", species_trait="Heavy Bones") == ([], 0)
    assert bill(species="Earthling", species_trait="Soapbox") == ([40_000], 40_000)
    assert bill(species="Earthling", species_trait="Heavy Bones") == ([40_000, 4_000], 44_000)
    assert bill(**SHEET)[1] == shift.of("Ada", "debt") == STARTING_DEBT
