"""Outcomes that a GM must choose."""

import pytest

from roundkeeper.scenario_file import ScenarioError
from tests.rulesets.custom.test_checks import read
from tests.rulesets.custom.treaty import Treaty, act

THEFT = {"type": "steal", "counter": "coin", "by": 4}
OUTCOMES = [{"id": "unguarded", "results": [THEFT]}, {"id": "guarded"}]
RAID = act("raid", target="faction", resolve="sealed", outcomes=OUTCOMES, gm_chooses=True)


def test_a_turn_waits_until_each_outcome_is_chosen():
    game = Treaty(actions=[RAID])
    north = game.place("north", "raid", target="south")
    south = game.place("south", "raid", target="north")
    assert game.record("order_draft", north)["suggested"] is None
    game.gm("order.rule", order=north, outcome="guarded")
    game.gm("order.rule", order=south, text="A reply is not a choice.")
    assert "“Raid” (The North)" in str(game.refused("gm", "turn.publish"))
    game.gm("order.rule", order=south, outcome="unguarded")
    game.gm("turn.publish")
    assert (game.has("north"), game.has("south")) == (4, 9)


def test_so_does_an_order_in_the_queue_even_where_turns_publish_themselves():
    game = Treaty(actions=[RAID | {"resolve": "gm"}], auto_publish=True)
    order = game.place("north", "raid", target="south")
    assert game.refused("gm", "order.rule", order=order).code == "conflict"
    game.gm("order.rule", order=order, outcome="guarded")
    assert game.record("order", order)["title"] == "Guarded"


@pytest.mark.parametrize(
    ("keys", "more"),
    [
        ({"resolve": "now"}, {}),
        ({"resolve": "timed", "minutes": 1}, {}),
        ({"roll": {"dice": 1}}, {}),
        ({"outcomes": OUTCOMES[:1]}, {}),
        ({}, {"auto_publish": True}),
    ],
)
def test_it_is_refused_where_no_gm_could_choose(keys, more):
    with pytest.raises(ScenarioError, match="gm_chooses"):
        read(actions=[RAID | keys], **more)
