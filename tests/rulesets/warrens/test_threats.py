"""Drift, triggers, crises and endings."""

from tests.support.burrow import Burrow


def tick(game, by, clock="blight"):
    return game.gm("clock.tick", clock=clock, by=by)


def crises(game, who="screen"):
    return {each["id"]: each["suggested"] for each in game.view(who, "crisis")}


def test_a_clock_drifts_at_each_rounds_end():
    game = Burrow("reckoning", blight={"drift_per_round": 2})
    assert game.filled() == 0
    game.go_to("council", 3)
    assert game.filled() == 4


def test_a_clock_drifts_by_the_minute_of_play():
    game = Burrow("lobby", blight={"drift_every_minutes": 2})
    game.wait(minutes=30)
    game.gm("game.start")
    game.wait(minutes=5)
    game.gm("game.pause")
    game.wait(minutes=30)
    assert game.filled() == 2
    game.gm("game.resume")
    game.wait(minutes=1)
    assert game.filled() == 3


def test_drift_stops_after_the_last_round_and_starts_again_if_that_is_undone():
    game = Burrow(blight={"drift_every_minutes": 2})
    game.go_to("reckoning", 3)
    last = game.gm("phase.next")
    game.wait(minutes=10)
    game.undo(last)
    game.wait(minutes=2)
    assert game.filled() == 1


def test_an_undone_drift_does_not_strike_again_before_its_time():
    game = Burrow(blight={"drift_every_minutes": 2})
    game.wall += 120_000
    game.undo(game.send("timekeeper", "countdown.end", records=[("drift", "blight")]))
    game.wait(119)
    assert game.filled() == 0


def test_one_tick_fires_every_trigger_that_it_passes_in_its_own_entry():
    game = Burrow()
    assert [line.text for line in tick(game, 8).lines] == [
        "Blight advances to 8 of 8.",
        "Cellar is now risky: the advance of the Blight.",
        "The Blight is at the door.",
    ]
    assert not game.view("moles", "trigger")


def test_a_trigger_fires_a_second_time_only_if_it_repeats():
    game = Burrow()
    tick(game, 8), tick(game, -8), tick(game, 8)
    assert game.record("site", "cellar")["position"] == "desperate"
    assert game.story("screen").count("The Blight is at the door.") == 1


def test_an_undone_trigger_can_fire_again():
    game = Burrow()
    game.undo(tick(game, 8))
    assert game.record("site", "cellar")["position"] == "controlled"
    assert tick(game, 8).lines[-1].text == "The Blight is at the door."


def test_triggers_that_tick_each_other_come_to_rest():
    def pushing(at, by):
        return {
            "at": at,
            "repeat": True,
            "results": [{"type": "tick", "clock": "blight", "by": by}],
        }

    game = Burrow(blight={"triggers": [pushing(1, 1), pushing(2, -2), pushing(1, 1)]})
    tick(game, 1)
    assert game.filled() == 1


def test_a_full_clock_waits_for_a_gm_who_is_offered_a_crisis_until_the_last_season():
    game = Burrow()
    tick(game, 8, "army")
    assert crises(game) == {"army": "crisis"}
    game.go_to("council", 3)
    assert (crises(game), game.record("game", "game")["status"]) == ({"army": "ending"}, "running")
    tick(game, -1, "army")
    assert not crises(game)


def test_a_crisis_is_a_scar_a_site_under_that_threat_and_the_clock_back_to_half():
    game = Burrow()
    tick(game, 8)
    game.gm("crisis.weather", crisis="blight")
    assert (game.filled(), len(game.view("screen", "scar")), crises(game)) == (4, 1, {})
    assert [site["id"] for site in game.view("gm", "site") if site["destroyed"]] == ["shaft"]
    assert game.refused("gm", "crisis.weather", crisis="blight").code == "not_found"


def test_one_site_does_not_pay_for_two_crises():
    game = Burrow()
    tick(game, 8)
    tick(game, 4, "plot")
    game.gm("crisis.weather", crisis="blight", site="well")
    assert game.refused("gm", "crisis.weather", crisis="plot", site="well").code == "conflict"
    assert crises(game, "gm") == {"plot": "crisis"}


def test_a_hidden_clocks_crisis_does_not_name_it():
    game = Burrow()
    tick(game, 4, "plot")
    assert (crises(game), crises(game, "gm")) == ({}, {"plot": "crisis"})
    game.gm("crisis.weather", crisis="plot", site="well")
    assert "plot" not in str([game.view("moles"), game.story("moles")]).lower()


def test_weathering_the_scar_limit_costs_a_site_and_raises_the_limit():
    game = Burrow(rules={"scar_limit": 1})
    scar = game.gm("scar.add", text="Tam is lost.").created
    assert crises(game) == {"scars": "crisis"}
    game.gm("crisis.weather", crisis="scars", site="well")
    assert game.record("site", "well")["destroyed"]
    assert (game.record("community", "community")["scar_limit"], crises(game)) == (3, {})
    game.gm("scar.limit", limit=1)
    assert crises(game)
    game.gm("scar.remove", scar=scar)
    assert not crises(game)


def test_an_ending_counts_the_scars_and_names_the_most_resented():
    game = Burrow()
    for faction in ("moles", "shrews"):
        game.gm("contempt.adjust", faction=faction, by=2)
    assert not game.view("moles", "possible_ending")
    game.gm("game.end", ending="dawn")
    (ending,) = game.view("screen", "ending")
    assert (ending["title"], ending["text"]) == ("Dawn", "They live.")
    assert ending["epilogue"] == [
        "The community bears no Scars.",
        "Most resented, with 2 Contempt: Moles and Shrews.",
    ]
