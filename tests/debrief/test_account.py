from dataclasses import replace

import pytest

from roundkeeper.debrief import plots, story
from roundkeeper.debrief.account import account
from tests.debrief.reading import beats, frames_of, past_of, told
from tests.support.burrow import Burrow
from tests.support.fair import Fair


def clock(debrief, name):
    return next(each for each in debrief.clocks if each.id == name)


def test_the_story_goes_by_round():
    game = Burrow("council")
    game.gm("dilemma.decide", dilemma="1", option=1)
    game.go_to("action")
    game.settled(6, text="Raid the pantry")
    game.go_to("action", 2)
    game.gm("project.finish", project=game.start("Wall"))
    game.gm("clock.tick", clock="blight", by=8)
    game.gm("game.end", ending="dawn")

    debrief = told(game)
    first, second = debrief.chapters
    assert [(beat.topic, beat.title) for beat in first.beats] == [
        ("News", ""),
        ("Council", "Who eats?"),
        ("Roll", "Raid the pantry"),
    ]
    assert first.beats[1].text.endswith("The council chose: Raid.")
    assert (first.beats[2].faction, first.beats[2].dice) == ("moles", (6,))
    assert first.summary == "1 roll: 1 critical."
    assert [beat.topic for beat in second.beats] == ["Finished", "News", "Crisis"]
    assert (debrief.ending.title, debrief.players, debrief.rounds) == ("Dawn", 1, 2)


def test_a_busy_round_tells_its_best_rolls_and_counts_the_rest():
    game = Burrow(rules={"actions": 9})
    for _ in range(5):
        game.settled(6, "free", None, text="A wild idea")
    game.settled(6, who="voles", text="The Voles' one roll")
    debrief = told(game)
    assert [beat.faction for beat in beats(debrief, "Roll")] == ["moles", "moles", "voles"]
    assert debrief.chapters[0].untold == 6 - story.MOST_WEIGHED


def test_what_was_undone_never_happened():
    game = Burrow()
    mistakes = [
        game.gm("clock.tick", clock="army", by=8),
        game.gm("resource.adjust", faction="moles", resource="tools", by=50),
        game.gm("news.announce", text="A slip"),
        game.gm("scar.add", text="A slip"),
        game.gm("site.edit", site="shortcut", hidden=False),
    ]
    game.wait(minutes=1)
    game.gm("resource.adjust", faction="moles", resource="tools", by=1)
    game.go_to("action", 2)
    for entry in mistakes:
        game.undo(entry)

    debrief, frames = told(game, for_gms=True), str(frames_of(game))
    assert clock(debrief, "army").peak == 0
    tools = debrief.stocks.rows[0].series[debrief.stocks.measures.index("Tools")]
    assert tools.peak == tools.by_round[1] == game.stock()["tools"] < 10
    assert not beats(debrief, "Crisis")
    for trace in ("A slip", "Shortcut", "Undone", "'filled': 8"):
        assert trace not in frames + debrief.model_dump_json()


def test_what_comes_as_a_round_ends_belongs_to_that_round():
    game = Burrow(blight={"drift_per_round": 2})
    game.wait(minutes=10)
    game.gm("clock.tick", clock="blight", by=1)
    game.wait(minutes=10)
    game.go_to("council", 2)
    blight = clock(told(game), "blight")
    assert (blight.by_round, blight.points) == ([0, 3, 3], [(0, 0), (0.5, 1), (1, 3)])


def test_a_plot_is_thinned_but_keeps_its_peak():
    game = Burrow()
    for by in [1, -1] * 300 + [7, -6]:
        game.gm("clock.tick", clock="army", by=by)
        game.wait(seconds=1)
    army = clock(told(game), "army")
    assert len(army.points) <= 3 * plots.COLUMNS + 1
    assert (max(value for _, value in army.points), army.points[-1][1]) == (7, 1)


def test_a_banner_adds_up_its_crews():
    game = Fair(crews=True)
    game.give("voles-1", supplies=9)
    game.give("voles-2", supplies=4)
    moles, voles, _ = told(game).stocks.rows
    assert (voles.faction, voles.series[0].by_round[-1], moles.crews) == ("voles", 13, [])
    assert [crew.series[0].by_round[-1] for crew in voles.crews] == [9, 4]


@pytest.mark.parametrize("nod", [False, True])
def test_only_help_that_was_given_counts(nod):
    game = Burrow(nod=nod)
    make = {"faction": "moles", "to": "voles", "give": {"tools": 1}}
    accepted = game.send(
        "Bea", "offer.accept", offer=game.gm("offer.make", **make, want={"supplies": 1}).created
    )
    if nod:
        game.send("Ben", "nod.give", nod=accepted.created)
    game.gm("offer.drop", offer=game.gm("offer.make", **make).created)
    game.gm("offer.accept", offer=game.gm("offer.make", **make | {"to": "shrews"}).created)
    helped, withdrawn = game.staked(), game.staked(who="voles")
    game.assist(helped, "contempt", "shrews")
    game.gm("action.assist", action=withdrawn, faction="moles", pay="security")
    game.gm("action.withdraw", action=withdrawn)
    game.roll(helped, 1, 5)
    game.settle(helped)
    assert [(b.giver, b.taker, b.words, b.deeds[0].text) for b in told(game).bonds] == [
        ("moles", "voles", "1 trade", "1 Tools for 1 Supplies"),
        ("moles", "shrews", "1 gift", "1 Tools"),
        ("voles", "moles", "1 trade", "1 Supplies for 1 Tools"),
        ("shrews", "moles", "1 assist", "a die for “Dig”, paid for in Contempt"),
    ]


def test_a_scar_is_traced_to_the_roll_that_the_room_never_saw():
    game = Burrow()
    action = game.rolled(1, text="Light a match", position="desperate")
    game.settle(action, consequences=[{"type": "scar", "text": "Firedamp."}])
    healed = game.gm("scar.add", text="Fever.", cause="bad water").created
    game.go_to("action", 2)
    game.gm("scar.remove", scar=healed)
    assert [(h.text, h.cause, h.faction, h.healed_in) for h in told(game).harms] == [
        ("Firedamp.", "It came of “Light a match”, a desperate roll of 1.", "moles", None),
        ("Fever.", "It came of bad water.", None, 2),
    ]
    assert "Light a match" not in str(frames_of(game))


def test_players_are_not_told_what_only_gms_knew():
    game = Burrow()
    game.gm("clock.tick", clock="plot", by=4)
    game.gm("site.edit", site="shortcut", destroyed=True)
    game.gm("game.end")
    gms, players = told(game, for_gms=True, goals="all"), told(game)
    for secret in ("The Plot", "Shortcut", "Own the well", "Find her brother"):
        assert secret in gms.model_dump_json()
        assert secret not in players.model_dump_json() + str(frames_of(game))
    assert players.goals_withheld == 1
    game.gm("goal.reveal")
    assert told(game).goals[0].text == "Own the well."
    assert not told(game, goals="none").goals


def test_a_ruleset_with_no_chronicle_still_has_a_debrief():
    game = Burrow()
    debrief = account(
        past_of(game),
        game.game.scenario,
        replace(game.game.ruleset, chronicle=None),
        for_gms=False,
        goals="none",
    )
    assert [beat.text for beat in beats(debrief, "News")] == ["The thaw comes."]
    assert (len(debrief.clocks), debrief.stocks.rows, debrief.harms_are) == (2, [], None)


def test_only_seats_that_were_used_count_as_players():
    game = Burrow()
    assert told(game).players == 0
    game.send("Ada", "seat.arrive")
    game.undo(game.send("Bea", "project.start", name="Tunnel"))
    vote = game.gm("vote.open", question="Dig?", options=["Aye", "No"]).created
    game.gm("vote.cast", vote=vote, option=0, seat=game.seat("Cy"))
    game.gm("seat.admit", seat=game.send("poster:moles", "seat.join", name="Wren").created)
    game.send("poster:moles", "seat.join", name="Still waiting")
    game.send("organiser", "seat.add", name="Never came", faction="moles")
    assert told(game).players == 4
