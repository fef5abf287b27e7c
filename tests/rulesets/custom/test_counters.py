"""Income, upkeep, triggers, trade, the ranking and the next episode."""

from roundkeeper.editing.episodes import next_episode
from roundkeeper.kit.testing import InMemoryGame
from roundkeeper.rulesets.custom import CUSTOM
from roundkeeper.rulesets.custom.changes import MOST_FIRINGS
from tests.rulesets.custom.treaty import Treaty, act, adjust, larger, settings

FLEETS = {"id": "fleets", "name": "Fleets", "holder": "faction", "start": 3}
FUEL = {"id": "fuel", "name": "Fuel", "holder": "faction", "start": 4}


def correct(game, counter, by, holder="north"):
    return game.send("gm", "counter.adjust", counter=counter, holder=holder, by=by)


def test_each_counter_is_seen_by_whom_it_says():
    game = Treaty(**larger(counters=[FUEL | {"seen_by": "gms"}]))
    seen = {(each["counter"], each["name"]) for each in game.view("Ulla", "counter")}
    public = {("standing", each) for each in ("The North", "The South", "The East")}
    assert seen == {("coin", "The North"), ("purse", "Ulla"), *public}
    assert [game.has(each, "purse") for each in ("Ulla", "Mole")] == [4, 9]


def test_a_correction_stops_at_the_end_and_the_ledger_says_so():
    game = Treaty()
    game.gm("counter.adjust", counter="standing", holder="north", by=5, reason="A fine speech")
    assert game.ledger("north", "standing") == [(5, "A fine speech"), (-3, "It stops at 4")]
    assert not game.ledger("south", "standing")
    assert (
        game.refused("gm", "counter.adjust", counter="coin", holder="north", by=1, was=7).code
        == "conflict"
    )


def test_undoing_a_gain_that_was_spent_undoes_the_spending():
    game = Treaty(actions=[act(cost={"coin": 10})])
    gain = correct(game, "coin", 2)
    game.place("Ulla", "act")
    assert game.refused("gm", "entry.undo", entry=gain.id).code == "depended_on"


def test_upkeep_that_cannot_be_paid_brings_the_shortfall():
    upkeep = {"income": {"of": "fleets", "times": -1}, "shortfall": [adjust("fleets", -1)]}
    game = Treaty(counters=[FLEETS, FUEL | upkeep]).next(2)
    assert (game.has("north", "fuel"), game.has("north", "fleets")) == (1, 3)
    correct(game, "fuel", 2, "south")
    game.next(2)
    assert [game.has(f, c) for f in ("north", "south") for c in ("fuel", "fleets")] == [0, 2, 0, 3]


def test_the_shortfall_can_be_written_in_the_income():
    income = {"of": "fleets", "times": -2, "shortfall": [adjust("fleets", -1)]}
    assert Treaty(counters=[FLEETS, FUEL | {"income": income}]).next(2).has("north", "fleets") == 2


def test_income_reads_the_numbers_before_any_of_it_is_paid():
    game = Treaty(
        counters=[FLEETS | {"income": 10}, FUEL | {"income": {"of": "fleets", "times": 0.5}}]
    )
    assert game.next(2).has("north", "fuel") == 5


def test_a_trigger_fires_as_its_mark_is_crossed():
    triggers = [
        {"at_least": 6, "results": [adjust("coin", 1)]},
        {"at_most": 0, "once": True, "results": [adjust("coin", 100)]},
    ]
    game, coin = Treaty(counters=[FUEL | {"triggers": triggers}]), []
    for by in (1, 1, 1, -7, 6, -6):
        correct(game, "fuel", by)
        coin.append(game.has("north"))
    assert coin == [8, 9, 9, 109, 110, 110]


def test_triggers_that_loop_would_still_end_if_the_check_missed_them():
    triggers = [
        {"at_least": 5, "results": [adjust("fuel", -1), adjust("fleets", 1)]},
        {"at_most": 4, "results": [adjust("fuel", 1)]},
    ]
    written = settings(counters=[FLEETS, FUEL | {"triggers": triggers}])
    game = InMemoryGame(CUSTOM, CUSTOM.scenario_type.model_validate(written))
    correct(game, "fuel", 1)
    assert game.record("counter", "fleets north")["value"] == FLEETS["start"] + MOST_FIRINGS


def test_a_scene_moves_everyones_counter_by_their_own_numbers():
    scene = {
        "id": "tithe",
        "name": "Tithe",
        "results": [adjust("coin", {"of": "coin", "times": -0.5})],
    }
    game = Treaty(scenes=[scene])
    game.gm("scene.play", scene="tithe")
    assert (game.has("north"), game.has("south")) == (4, 3)


def test_factions_trade_whole_or_not_at_all():
    game = Treaty()
    offer = game.send("north", "offer.make", to="south", give={"coin": 3}).created
    assert game.refused("north", "offer.accept", offer=offer).code == "forbidden"
    correct(game, "coin", -5)
    game.send("south", "offer.accept", offer=offer)
    assert (game.has("north"), game.has("south"), game.view("gm", "held")) == (0, 8, [])
    assert game.refused("north", "offer.make", to="south", give={"standing": 1}).field == "give"


def test_players_trade_unseen_by_their_teammates():
    game = Treaty(**larger())
    seen = game.view("Ulla"), game.story("Ulla")
    offer = game.send("Remo", "offer.make", to=game.seat("Mole"), want={"purse": 6}).created
    assert game.refused("Remo", "offer.accept", offer=offer).code == "forbidden"
    game.send("Mole", "offer.accept", offer=offer)
    assert (game.has("Mole", "purse"), game.has("Remo", "purse")) == (3, 10)
    assert (game.view("Ulla"), game.story("Ulla")) == seen
    mixed = {"give": {"purse": 1}, "want": {"coin": 1}}
    assert game.refused("Remo", "offer.make", to="north", **mixed).code == "malformed"


def test_a_newcomer_is_dealt_counters_and_a_part_takes_its_own_along():
    game = Treaty(**larger())
    late = game.send("organiser", "seat.add", name="Late", faction="south").created
    assert game.has(late, "purse") == 4
    ulla, mole = game.seat("Ulla"), game.seat("Mole")
    swap = [
        {"seat": seat, "name": name, "faction": "north", "part_of": other}
        for seat, name, other in ((ulla, "A", mole), (mole, "B", ulla))
    ]
    game.send("organiser", "roster.import", seats=swap)
    own = [each for each in game.view(ulla, "counter") if each["counter"] == "purse"]
    assert [(each["name"], each["value"]) for each in own] == [("Mole", 9)]
    assert game.has(mole, "purse") == 4


def test_the_ending_ranks_by_points_and_the_next_episode_starts_there():
    game = Treaty(**larger(counters=[FUEL | {"points": 1.5}], actions=[act(once=True)]))
    correct(game, "fuel", 1, "south")
    correct(game, "purse", 3, game.seat("Esa"))
    game.place("Ulla", "act")
    game.gm("site.own", site="pans", faction="east")
    game.gm("action.write", setup=act("new"))
    game.gm("game.end")
    ranks = ["1. The South: 7.5 points", "2. The East: 6 points", "2. The North: 6 points"]
    assert game.record("ending", "ending")["epilogue"] == ranks
    later = InMemoryGame(
        CUSTOM, CUSTOM.scenario_type.model_validate(next_episode(game.game).settings)
    )
    later.send("gm", "game.start")
    before, after = (
        {(c["name"], c["counter"]): c["value"] for c in g.view("gm", "counter")}
        for g in (game, later)
    )
    assert before == after
    assert later.record("site", "pans")["owner"] == "east"
    assert later.refused("Ulla", "order.place", action="act").code == "limit"
    assert later.send("Ulla", "order.place", action="new").created
