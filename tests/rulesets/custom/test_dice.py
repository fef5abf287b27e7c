"""The odds, against a dice library's and against the outcome that each total is given."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from roundkeeper.rulesets.custom.dice import Roll
from roundkeeper.rulesets.custom.setups import ActionSetup


@pytest.mark.parametrize("read", ["sum", "highest", "hits"])
@pytest.mark.parametrize(("pool", "sides"), [(1, 2), (1, 20), (2, 6), (3, 100), (7, 10), (40, 6)])
def test_the_chance_of_every_total(read, pool, sides):
    roll, die = Roll(sides=sides, read=read, hit=sides - 1), icepool.d(sides)
    totals = {"sum": pool @ die, "highest": die.highest(pool), "hits": pool @ (die >= sides - 1)}[
        read
    ]
    for total in range(-1, totals.max_outcome() + 3):
        assert roll.chance_of(total, pool) == totals.probability(">=", total)


@pytest.mark.parametrize("marks", [(9, 5, None), (5, 9, None), (None, 7, 2), (7, 7, 20), (None,)])
@pytest.mark.parametrize("pool", [0, 2])
def test_the_odds_are_those_of_the_outcomes_that_totals_get(marks, pool):
    outcomes = [{"id": f"o{n}", "at_least": mark} for n, mark in enumerate(marks)]
    action = ActionSetup(id="a", name="A", roll={}, outcomes=outcomes)
    got = [action.outcome_at(sum(faces) + 1) for faces in product(range(1, 7), repeat=pool)]
    assert action.odds(pool, 1) == {
        o["id"]: Fraction(got.count(o["id"]), len(got)) for o in outcomes
    }
