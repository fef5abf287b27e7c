"""The seven steps."""

from collections import Counter
from typing import get_args

import pytest

from roundkeeper.rulesets.underworld import terms
from tests.rulesets.underworld.den import NAMES, Den

ROLES = ("fighting", "shooting", "sneaking", "charming", "planning", "magic", "gear")
NINE = ("smash", "command", "invoke", "aim", "run", "sneak", "study", "tinker", "sway")
GOBLIN = {"species": "goblin", "role": "gear"}


def to_do(den):
    return [(each["step"], each["text"]) for each in den.of("overview")["to_do"]]


@pytest.mark.parametrize(
    ("crew_type", "best"),
    [
        ("toughs", {"smash", "command"}),
        ("killers", {"run", "aim"}),
        ("thieves", {"study", "sneak"}),
        ("traders", {"tinker", "sway"}),
        ("allies", {"invoke", "sway"}),
    ],
)
def test_a_type_adds_a_star_to_two_actions(crew_type, best):
    den = Den().made(crew_type)
    assert {action: den.pool(action) for action in NINE} == {a: 1 + (a in best) for a in NINE}


def test_changing_type_moves_the_stars_and_drops_the_patron():
    den = Den()
    den.rats("crew.choose", crew_type="allies", patron="A dragon")
    den.rats("crew.choose", crew_type="killers")
    crew = den.of("crew")
    assert (crew["patron"], crew["stars"]["invoke"], crew["stars"]["aim"]) == (None, 1, 2)
    assert den.refused("rats", "crew.choose", patron="A dragon").code == "conflict"


@pytest.mark.parametrize(
    ("players", "size"), [(1, 4), (2, 6), (3, 6), (4, 4), (5, 5), (6, 6), (7, 7)]
)
def test_the_members_are_shared_out_evenly(players, size):
    den = Den(players).draft(roles=["gear"] * size)
    assert f"starts with {size} members" in den.why_not("member.add", name="Extra", **GOBLIN)
    den.rats("crew.finish")
    shares = Counter(member["seat"] for member in den.members())
    assert list(shares.values()) == [size // players] * players
    assert den.of("crew")["slots"] == size


def test_a_player_gets_no_more_than_their_share():
    den = Den(3)
    seat = den.actor("rats").id
    for name in NAMES[:2]:
        den.rats("member.add", name=name, seat=seat, **GOBLIN)
    refusal = den.why_not("member.add", name="Cy", seat=seat, **GOBLIN)
    assert refusal == "With 3 players, each has 2 members. So has Player 1."


def test_giving_a_member_to_a_player_who_has_their_share_swaps_two():
    den = Den().draft()
    ada, bo = (den.named(name)["seat"] for name in ("Ada", "Bo"))
    den.rats("member.edit", member=den.id("Ada"), seat=bo)
    assert (den.named("Ada")["seat"], den.named("Bo")["seat"]) == (bo, ada)


def test_when_players_sit_out_their_members_go_to_the_rest():
    den = Den().draft()
    gone = [den.named(name)["seat"] for name in ("Cy", "Di")]
    den.rats("crew.choose", sitting_out=gone)
    assert to_do(den) == [(3, "With 2 players, a crew starts with 6 members. Add 2.")]
    assert not set(gone) & {member["seat"] for member in den.members()}
    everyone = [seat["id"] for seat in den.view("rats", "seat")]
    assert den.refused("rats", "crew.choose", sitting_out=everyone).code == "conflict"


def test_an_eighth_player_has_to_sit_out():
    den = Den(7).draft(roles=ROLES)
    eighth = den.send("organiser", "seat.add", name="Late", faction="rats").created
    assert "1 to 7 players, and you are 8" in den.why_not("crew.finish")
    den.rats("crew.choose", sitting_out=[eighth])
    den.rats("crew.finish")
    assert den.of("crew")["ready"]


def test_the_checklist_names_all_that_is_missing():
    den = Den()
    den.rats("crew.choose", crew_type="allies", friend="usk", features=["hidden"])
    den.rats("member.add", name="Ada", **GOBLIN)
    assert to_do(den) == [
        (1, "Allies name the being that they serve."),
        (3, "With 4 players, a crew starts with 4 members. Add 3."),
        (4, "A crew starts with two items. Add 2."),
        (5, "Choose one enemy."),
        (6, "Say where your headquarters is."),
        (6, "A headquarters starts with two features. Choose 1 more."),
        (7, "Each member must trust one other. Choose for Ada."),
    ]
    assert len(den.refused("rats", "crew.finish").details) == 7


def test_losing_a_member_reopens_the_steps_that_named_them():
    den = Den().draft()
    for name in ("Ada", "Di"):
        den.rats("member.remove", member=den.id(name))
    assert [step for step, _ in to_do(den)] == [3, 4, 4, 7]


def test_each_illegal_choice_is_refused_with_its_rule():
    den = Den().draft()
    ada, boots = den.id("Ada"), den.id("Boots")
    three = ["hidden", "library", "wards"]
    assert den.refused("rats", "gear.add", name="Hat", carrier=ada, boosts="aim").code == "conflict"
    assert den.refused("rats", "gear.edit", gear=boots, boosts="heal").code == "malformed"
    assert den.refused("rats", "crew.choose", enemy="usk").code == "conflict"
    assert den.refused("rats", "crew.choose", features=three).code == "conflict"
    assert den.refused("rats", "member.edit", member=ada, trusts=ada).code == "conflict"
    assert den.refused("rats", "member.edit", member=ada, name="bo").code == "conflict"
    assert den.refused("rats", "crew.choose", name="toads").code == "conflict"
    den.rats("gear.remove", gear=boots)
    assert den.refused("rats", "gear.add", name="Hat", boosts="aim").code == "malformed"
    assert den.refused("rats", "gear.add", name="Hat", carrier=ada).code == "malformed"


def test_a_crew_cannot_play_until_it_is_made():
    den = Den().draft()
    den.gm("game.start")
    assert (
        den.refused("rats", "action.propose", using="aim", members=[den.id("Ada")]).code
        == "conflict"
    )


def test_once_made_players_keep_the_details_and_a_gm_the_rest():
    den = Den().made()
    ada = den.id("Ada")
    den.rats("member.edit", member=ada, pastime="gambling", motive="fame", reputation="daring")
    den.rats("member.edit", member=ada, motive=None)
    assert [den.named("Ada")[key] for key in ("pastime", "motive")] == ["gambling", None]
    den.rats("gear.edit", gear=den.id("Boots"), carrier=ada)
    for command, fields in [
        ("member.edit", {"member": ada, "role": "magic"}),
        ("member.edit", {"member": ada, "pastime": "art"}),
        ("member.remove", {"member": ada}),
        ("gear.edit", {"gear": den.id("Boots"), "boosts": "aim"}),
        ("gear.remove", {"gear": den.id("Boots")}),
        ("gear.add", {"name": "A cannon", "faction": "rats"}),
        ("crew.choose", {"friend": "noon", "faction": "rats"}),
    ]:
        assert "GM" in den.why_not(command, **fields)
        den.twin().gm(command, **fields)
    assert den.refused("gm", "crew.choose", faction="rats", crew_type="killers").code == "conflict"


@pytest.mark.parametrize("players", range(1, 8))
@pytest.mark.parametrize("ready_crew", ["collectors", "burglars", "sworn"])
def test_a_ready_made_crew_fits_any_table(ready_crew, players):
    den = Den(players)
    den.rats("member.add", name="Draft", **GOBLIN)
    den.rats("crew.take", ready_crew=ready_crew)
    den.rats("crew.finish")
    assert len(den.members()) == terms.MEMBERS_FOR_PLAYERS[players]
    assert all(member["seat"] and member["name"] != "Draft" for member in den.members())


def test_the_lists_are_whole_and_every_entry_can_be_chosen():
    den = Den()
    lists = {
        name: [each["id"] for each in some]
        for name, some in den.record("lore", "lore")["lists"].items()
    }
    sizes = {"contacts": 31, "species": 12, "headquarters": 7, "reputations": 8, "pastimes": 6}
    sizes |= {"motives": 5, "features": 7, "roles": 7, "plans": 6, "complications": 8}
    assert {name: len(lists[name]) for name in sizes} == sizes
    assert set(lists["contacts"]) == set(get_args(terms.Contact))
    for contact in lists["contacts"]:
        den.rats("crew.choose", friend=contact)
    member = den.rats("member.add", name="Ada", species="minotaur", role="gear").created
    fields = {"species": "species", "reputation": "reputations", "pastime": "pastimes"}
    for field, name in (fields | {"motive": "motives", "role": "roles"}).items():
        for choice in lists[name]:
            den.rats("member.edit", member=member, **{field: choice})
            assert den.record("member", member)[field] == choice


def test_the_room_learns_a_crews_type_and_name_but_not_its_sheet():
    den = Den().draft("thieves")
    den.rats("crew.choose", name="Night Rats")
    assert next(f for f in den.view("toads", "faction") if f["id"] == "rats")["type"] is None
    den.rats("crew.finish")
    seen = [each for each in den.view("toads") if "rats" in (each["id"], each.get("faction"))]
    assert {each["kind"] for each in seen} == {"faction", "renown"}
    assert den.story("screen")[-1] == "Night Rats are open for business, as Thieves."


def test_at_an_open_table_everyone_sees_the_sheet_and_only_its_crew_can_touch_it():
    den = Den(rules={"open_table": True}).made()
    action = den.propose("aim")
    assert {"member", "purse", "action"} <= {each["kind"] for each in den.view("screen")}
    assert den.refused("toads", "action.roll", action=action).code == "forbidden"
    assert den.refused("toads", "member.edit", member=den.id("Ada"), name="X").code == "forbidden"


def test_a_new_name_follows_a_crew_into_its_wars():
    den = Den()
    den.gm("tie.set", faction="toads", other="rats", attitude="war")
    den.rats("crew.choose", name="Night Rats")
    assert den.record("tie", "toads rats")["name"] == "Night Rats"


def played_from(den):
    return [member["seat"] for member in sorted(den.view("gm", "member"), key=lambda m: m["order"])]


@pytest.mark.parametrize(
    "leaving", [{"command": "seat.revoke"}, {"command": "seat.move", "faction": "toads"}]
)
def test_members_stay_with_the_crew_and_go_to_the_players_who_are_left(leaving):
    den, leaving = Den().made(), dict(leaving)
    command, action = leaving.pop("command"), den.propose("run")
    first, second, third, fourth = played_from(den)
    for seat in (first, second):
        den.gm(command, seat=seat, **leaving)
    assert sorted(played_from(den)) == sorted([third, fourth] * 2)
    den.send(third, "action.roll", action=action)
    assert not [each for each in den.view(first) if each["kind"] in ("action", "member")]
    for seat in (third, fourth):
        den.gm(command, seat=seat, **leaving)
    assert played_from(den) == [None] * 4
    newcomer = den.send("organiser", "seat.add", name="Late", faction="rats").created
    assert played_from(den) == [newcomer] * 4
    assert den.story(newcomer)[-1] == "Late plays Di from now on."


def test_a_crew_that_is_being_made_is_dealt_again_and_a_watcher_keeps_their_member():
    den = Den().draft()
    first, second, *_ = played_from(den)
    den.gm("seat.watch", seat=second)
    assert played_from(den)[1] == second
    den.gm("seat.watch", seat=second, watching=False)
    den.gm("seat.revoke", seat=first)
    assert first not in played_from(den)
    assert None not in played_from(den)


def test_a_made_crew_can_change_its_name_and_nothing_with_it():
    den = Den().made()
    den.rats("crew.choose", name="Night Rats")
    assert den.record("faction", "rats")["name"] == "Night Rats"
    assert den.refused("rats", "crew.choose", name="Day Rats", friend="noon").code == "conflict"
