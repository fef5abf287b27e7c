"""The debrief and the replay."""

import json

import pytest

from roundkeeper.debrief.paper import booklet
from roundkeeper.printing.typesetting import render_booklet
from tests.debrief.reading import beats, frames_of, told
from tests.rulesets.custom.treaty import Treaty, act, adjust, larger
from tests.support.pdfs import pdf_text

DOOM = {"id": "doom", "name": "Doom", "holder": "faction", "seen_by": "gms"}


def series(debrief, measure, row=0):
    return debrief.stocks.rows[row].series[debrief.stocks.measures.index(measure)]


def test_a_turn_is_told_and_replayed_without_its_drafts_or_the_gms_numbers():
    game = Treaty(**larger(counters=[DOOM])).next()
    game.gm("order.rule", order=game.bid("Ulla", 4), text="Well bid", results=[adjust("doom", 9)])
    game.gm("turn.publish")
    game.next(2)
    game.gm("order.rule", order=game.bid("Remo", 1), text="Never sent")
    game.gm("game.end")
    debrief, frames = told(game), frames_of(game)
    (bid,), (taken,) = beats(debrief, "Order"), beats(debrief, "Taken")
    assert (bid.faction, taken.faction, "Well bid" in bid.text) == ("north", "north", True)
    assert [each.summary for each in debrief.chapters if each.round] == ["1 order.", ""]
    assert series(debrief, "Coin").by_round == [8, 9, 9]
    for secret in ("Doom", "Never sent"):
        assert secret not in debrief.model_dump_json() + json.dumps(frames)
    assert series(told(game, for_gms=True), "Doom").by_round == [0, 9, 9]
    drawn = [each for frame in frames for each in frame["put"]]
    assert {"palette", "counter_type", "turn", "bulletin"} <= {each["kind"] for each in drawn}
    assert {each["id"].split()[0] for each in drawn if each["kind"] == "counter"} == {"standing"}


def test_assists_and_trades_count_only_if_they_came_off():
    game = Treaty(**larger(actions=[act("rally", roll={"dice": 1}, assist={"dice": 1})]))
    for helper, ends in (("south", "order.go"), ("east", "order.withdraw")):
        order = game.place("Ulla", "rally", ask=[helper])
        game.send(helper, "assist.give", assist=f"{order} {helper}")
        game.send("Ulla", ends, order=order)
    for to, give in (("Ulla", {"purse": 5}), ("Esa", {"purse": 1})):
        offer = game.send("Mole", "offer.make", to=game.seat(to), give=give).created
        game.send(to, "offer.accept", offer=offer)
    debrief = told(game)
    assert [(each.giver, each.taker, each.words) for each in debrief.bonds] == [
        ("north", "east", "1 gift"),
        ("south", "north", "1 assist"),
    ]
    assert [value for _, value in series(debrief, "Purse in all").points] == [13, 12]


@pytest.mark.long
def test_many_counters_are_each_plotted_even_below_nothing():
    debt = {"name": "Debt", "holder": "faction", "min": -50, "income": -7}
    game = Treaty(counters=[debt | {"id": f"debt{n}"} for n in range(48)]).next(2)
    debrief = told(game)
    assert (len(debrief.stocks.measures), series(debrief, "Debt").trough) == (50, -7)
    text = pdf_text(render_booklet(booklet(debrief.model_dump(mode="json"), "a4")).pdf)
    assert text.count("ends on −7") == 2 * 48
