"""Big factions play as crews, under one banner."""

from collections import Counter

import pytest

from roundkeeper.features.factions.crews import crews_in
from roundkeeper.features.factions.setups import FactionSetup
from tests.support.fair import Fair, factions


@pytest.fixture
def game():
    return Fair(crews=True)


def split(parts, extra_seats, **more):
    named = [{"name": f"Part {number}"} for number in range(parts)]
    fields = {"id": "a", "name": "A", "colour": "#000000", "emblem": "pick", "parts": named}
    return list(crews_in(FactionSetup(**fields, extra_seats=extra_seats, **more), 6))


@pytest.mark.parametrize("parts", [0, 3, 8])
def test_crews_hold_four_to_six_and_every_seat_is_dealt_once(parts):
    for players in range(8, 60):
        crews = split(parts, players - parts)
        sizes = [len(crew.seats) for crew in crews]
        assert 4 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
        assert len({name for crew in crews for name, _ in crew.seats}) == sum(sizes) == players


@pytest.mark.parametrize("players", [0, 1, 6, 7])
def test_a_faction_too_small_for_two_crews_stays_whole(players):
    assert [(crew.id, crew.banner) for crew in split(0, players)] == [("a", None)]


def test_the_leading_parts_are_dealt_round_and_spare_ones_fill_up():
    first, second = split(3, 5, crews=["Vanguard"], extra_parts=[{"name": "X"}, {"name": "Y"}])
    assert [part.name for _, part in first.seats] == ["Part 0", "Part 2", "X", "Y"]
    assert [part.name for _, part in second.seats] == ["Part 1", "X", "Y", "X"]
    assert [(each.id, each.name) for each in (first, second)] == [
        ("a-1", "Vanguard"),
        ("a-2", "A 2"),
    ]


def test_a_crew_has_its_own_stock_slots_and_secrets_but_the_banners_brief(game):
    action, project = game.propose(who="Bea"), game.start(who="Bea")
    assert [game.slots("actions", crew) for crew in ("voles-1", "voles-2")] == [1, 2]
    assert (game.ids("Ben", "stock"), game.ids("Ben", "brief")) == ({"voles-2"}, {"voles"})
    assert (game.sees("Ben", action), game.sees("Ben", project)) == (False, False)
    assert game.ids("screen", "banner") == {"voles"}


def test_a_banner_has_one_channel_beside_each_crews_own(game):
    own = game.send("Bea", "message.send", text="Psst").created
    shared = game.send("Bea", "message.send", faction="voles", text="Hear this").created
    assert [game.ids(who, "message") for who in ("Bea", "Ben", "Ada")] == [
        {own, shared},
        {shared},
        set(),
    ]
    game.send("Ben", "message.read", message=shared)
    assert [len(game.view(who, "bookmark")) for who in ("gm", "Ben", "Bea")] == [1, 1, 0]
    assert game.refused("Bea", "message.send", faction="voles-2", text="Psst").code == "forbidden"


def test_newcomers_to_a_banner_fill_its_smallest_crew(game):
    for _ in range(3):
        game.send("organiser", "seat.add", name="Wren", faction="voles")
    game.gm("seat.move", seat=game.seat("Ada"), faction="voles")
    sizes = Counter(seat["faction"] for seat in game.view("gm", "seat"))
    assert sizes["voles-1"] == sizes["voles-2"] == 6


def test_a_moved_seat_swaps_the_keys_of_its_crew_and_of_its_banner(game):
    def holds():
        return game.ids("Bea", "stock"), game.ids("Bea", "brief")

    game.gm("seat.move", seat=game.seat("Bea"), faction="voles-2")
    assert holds() == ({"voles-2"}, {"voles"})
    game.gm("seat.move", seat=game.seat("Bea"), faction="moles")
    assert holds() == ({"moles"}, {"moles"})


def test_a_banners_project_is_seen_and_hurried_by_all_its_crews_and_built_once():
    still = {"id": "still", "name": "Still", "faction": "voles", "once": True}
    game = Fair(crews=True, projects=[still])
    project = game.start("Still", "Bea")
    assert (game.sees("Ben", project), game.sees("Ada", project)) == (True, False)
    assert "Bea has already" in game.refused("Ben", "project.start", name="Still").message
    assert game.refused("Ben", "project.cancel", project=project).code == "forbidden"
    game.settled(6, "hurry", None, "Ben", project=project)
    assert game.refused("Ben", "project.start", name="Still").code == "conflict"


def test_crews_of_one_banner_trade_but_do_not_assist_each_other(game):
    offer = game.send("Bea", "offer.make", to="voles-2", give={"tools": 1}).created
    game.send("Ben", "offer.accept", offer=offer)
    assert game.stock("voles-2")["tools"] == 3
    action = game.staked(who="Bea")
    game.send("Bea", "action.ask", action=action)
    refusal = game.refused("Ben", "action.assist", action=action, pay="tools")
    assert refusal.code == "conflict"


def test_a_result_for_a_banner_reaches_each_of_its_crews(game):
    game.settle(game.rolled(6), reward=[{"type": "gain", "faction": "voles", "resource": "tools"}])
    assert [game.stock(each)["tools"] for each in ("voles-1", "voles-2", "moles")] == [3, 3, 2]


def test_a_poster_leads_into_its_crew_and_the_banners_newcomer_part():
    game = Fair(factions=factions(moles=6))
    seat = game.send("poster:moles-2", "seat.join", name="Wren").created
    assert game.ids(seat, "brief") == set()
    game.send("Abe", "seat.admit", seat=seat)
    assert (game.record("part", seat)["name"], game.ids(seat, "brief")) == ("A stray", {"moles"})
