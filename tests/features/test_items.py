"""Items in players' hands, and the meetings that a gift may need."""

import pytest

from roundkeeper.kit.testing import InMemoryGame, scenario_of
from roundkeeper.rulesets.remuneration import REMUNERATION
from tests.support.harbour import TEXT, Harbour


@pytest.fixture
def game():
    return Harbour()


def holder(game, item="seal"):
    return game.record("seat", game.record("held_item", item)["seat"])["part"]


def test_two_taps_that_give_one_item_to_two_people_give_it_to_one_and_undo_brings_it_back(game):
    given = game.send("Ulla", "item.give", item="seal", to=game.id("Mara"))
    assert game.refused("Ulla", "item.give", item="seal", to=game.id("Piet")).code == "not_found"
    late = game.refused("gm", "item.give", item="seal", to=game.id("Piet"), was=game.id("Ulla"))
    assert late.code == "conflict"
    assert (game.each("Mara", "held_item", "id"), game.view("Ulla", "held_item")) == (["seal"], [])
    game.gm("entry.undo", entry=given.id)
    assert (game.each("Ulla", "held_item", "id"), game.view("Mara", "held_item")) == (["seal"], [])


def test_an_item_is_seen_by_its_holder_and_by_whoever_is_shown_it(game):
    game.send("Ulla", "item.show", item="seal", to=game.id("Mara"))
    assert game.each("Mara", "shown_item", "text") == ["Whoever shows it may pass the chain."]
    assert holder(game) == "Ulla"
    assert game.refused("Mara", "item.give", item="seal", to=game.id("Piet")).code == "not_found"
    assert "seal" not in repr([game.view("Piet"), game.story("Piet"), game.view("screen")])


def test_an_item_goes_only_to_another_player_in_the_game(game):
    game.send("poster:gulls", "seat.join", name="Wren")
    for who, code in (("Ulla", "conflict"), ("Wren", "not_found"), ("gm", "not_found")):
        assert game.refused("Ulla", "item.give", item="seal", to=game.id(who)).code == code


def test_using_an_item_spends_a_use_and_has_its_results(game):
    (flare,) = game.each("Iñigo", "held_item", "id")
    assert game.preview("Iñigo", "item.use", item=flare)["records"] == []
    game.send("Iñigo", "item.use", item=flare, was=2)
    assert game.refused("Iñigo", "item.use", item=flare, was=2).code == "conflict"
    game.send("Iñigo", "item.use", item=flare)
    assert game.refused("Iñigo", "item.use", item=flare).code == "conflict"
    assert game.refused("Ulla", "item.use", item="seal").code == "conflict"
    assert game.record("clock", "army")["filled"] == 2
    assert game.each("gm", "part_reveal", "seat") == [game.id("Iñigo")]


def test_a_prop_gives_to_its_finder_and_a_scene_to_the_part_that_it_names(game):
    game.send("Piet", "prop.open", key=game.record("prop", "coat")["key"])
    assert holder(game) == "Piet"
    assert "ring" in game.each("Piet", "group_membership", "group")
    assert "Ring" not in repr([game.view("Player 3"), game.story("Player 3")]).replace(
        "Ring of", ""
    )
    game.gm("scene.play", scene="purge")
    assert game.record("held_item", "seal") is None
    assert game.each("Ulla", "group_membership", "group") == ["envoys"]
    assert game.each("gm", "part_reveal", "seat") == [game.id("Ulla")]


def test_a_gm_hands_out_and_takes_away(game):
    game.gm("item.grant", item_type="seal", to=game.id("Mara"))
    assert game.refused("gm", "item.grant", item_type="seal", to=game.id("Mara")).code == "conflict"
    assert holder(game) == "Mara"
    game.gm("item.take", item="seal")
    assert not game.view("Mara", "held_item")


def test_of_many_players_with_one_part_only_the_first_gets_a_unique_item():
    text = TEXT.replace('items = ["seal"]\n', "").replace(
        '"Docker", items = [', '"Docker", items = ["seal", '
    )
    game = Harbour(text.replace("extra_seats = 2", "extra_seats = 40"))
    assert game.each("gm", "held_item", "item_type") == ["flare"] * 41 + ["seal"]


def test_a_seat_that_is_handed_on_keeps_its_groups_and_items(game):
    game.send("organiser", "seat.reissue", seat=game.id("Ulla"), name="Sam")
    assert game.each("Sam", "held_item", "id") == ["seal"]
    assert "Sam" in [each["name"] for each in game.record("player_group", "ring")["members"]]


def test_a_part_that_moves_to_another_seat_takes_its_groups_items_and_reveals(game):
    ulla, piet, docker = map(game.id, ("Ulla", "Piet", "Player 3"))
    seats = [
        {"seat": ulla, "name": "Ann", "faction": "gulls", "part_of": piet},
        {"seat": piet, "name": "Bob", "faction": "gulls", "part_of": ulla},
        {"seat": docker, "name": "Cy", "faction": "gulls"},
    ]
    game.send("organiser", "roster.import", seats=seats)
    game.next_round()
    had = (("held_item", "item_type"), ("group_membership", "group"), ("part_reveal", "text"))
    assert {who: [game.each(who, *each) for each in had] for who in ("Ann", "Bob", "Cy")} == {
        "Ann": [[], ["elders", "envoys", "sleepers"], []],
        "Bob": [["seal"], ["envoys", "ring"], ["Your brother is alive."]],
        "Cy": [[], ["sleepers"], ["Run."]],
    }


def test_in_remuneration_one_command_gives_the_scenarios_items_as_well_as_its_own():
    scenario = scenario_of(REMUNERATION, items=[{"id": "pass", "name": "A pass"}])
    game = InMemoryGame(REMUNERATION, scenario)
    one, *_, other = (each["id"] for each in game.view("gm", "seat") if each["role"] == "player")
    game.send("gm", "game.start")
    game.send("gm", "item.grant", item_type="pass", to=one)
    game.send(one, "item.give", item="pass", to=other)
    assert game.record("held_item", "pass")["seat"] == other


def meet(game, one, other):
    game.send(one, "meeting.show")
    (digits,) = game.each(one, "meeting_code", "digits")
    game.send(other, "meeting.join", digits=f"{digits[:2]} {digits[2:]}")


def test_face_to_face_a_gift_needs_a_meeting_with_that_player_and_a_gm_needs_none():
    game = Harbour(in_person=True)
    gift = {"item": "seal", "to": game.id("Mara")}
    assert game.refused("Ulla", "item.give", **gift).code == "not_met"
    meet(game, "Ulla", "Iñigo")
    assert game.refused("Ulla", "item.give", **gift).code == "not_met"
    meet(game, "Mara", "Ulla")
    game.send("Ulla", "item.give", **gift)
    game.wait(minutes=3)
    assert game.refused("Mara", "item.give", item="seal", to=game.id("Ulla")).code == "not_met"
    game.gm("item.give", item="seal", to=game.id("Ulla"))


def test_face_to_face_a_trade_and_an_assist_need_someone_of_the_other_faction():
    game = Harbour(in_person=True)
    offer = game.send("Ulla", "offer.make", to="crabs", give={"tools": 1}).created
    action = game.send("Ulla", "action.propose", activity="free", text="Dive").created
    game.gm("action.stakes", action=action)
    game.send("Ulla", "action.ask", action=action)
    deals = (
        ("offer.accept", {"offer": offer}),
        ("action.assist", {"action": action, "pay": "tools"}),
    )
    assert [game.refused("Mara", kind, **fields).code for kind, fields in deals] == ["not_met"] * 2
    meet(game, "Piet", "Mara")
    for kind, fields in deals:
        game.send("Mara", kind, **fields)


def test_digits_are_good_once_for_two_minutes_and_for_someone_else():
    game = Harbour(in_person=True)
    game.send("Ulla", "meeting.show")
    (digits,) = game.each("Ulla", "meeting_code", "digits")
    assert not game.view("Piet", "meeting_code")
    assert game.refused("Ulla", "meeting.join", digits=digits).code == "conflict"
    late = game.twin()
    late.wait(minutes=2)
    game.send("Mara", "meeting.join", digits=digits)
    for each in (game, late):
        assert each.refused("Piet", "meeting.join", digits=digits).code == "not_found"
    assert Harbour().refused("Ulla", "meeting.show").code == "conflict"
