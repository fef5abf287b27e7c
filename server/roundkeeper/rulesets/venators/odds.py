"""The chances of a test."""

from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from roundkeeper import kit

from .dice import MOST_DICE, read
from .i18n import tr

OUTCOMES = ("success", "failure", "glitch", "critical_glitch")

_ALIKE = ((1,), (2, 3, 4), (5, 6))
_HORIZON = 20
"""How many hits past the larger pool are told apart when both sides' sixes explode."""


class Hand(NamedTuple):
    """The dice that are about to be thrown."""

    dice: int
    bought: int = 0
    exploding: bool = False


def plain_odds(pool: int, threshold: int | None) -> dict[str, Fraction]:
    if not 0 <= pool <= MOST_DICE:
        raise ValueError(tr("A pool is 0 to {most} dice.", most=MOST_DICE))
    if threshold is None or threshold < 1:
        raise ValueError(tr("A test needs a threshold of 1 or more. Give it with --threshold."))
    return kit.exact_odds(lambda faces: read(faces, threshold), OUTCOMES, pool, _ALIKE)


@cache
def _glitches(pool: int) -> dict[str, Fraction]:
    return {name: odds for name, odds in plain_odds(pool, 1).items() if "glitch" in name}


def glitch_odds(hand: Hand) -> dict[str, Fraction]:
    """A throw with no hits has no six, so exploding makes no difference."""
    return _glitches(0 if hand.bought else hand.dice)


@lru_cache(maxsize=4096)
def _exactly(hand: Hand, hits: int) -> Fraction:
    dice, hits = hand.dice, hits - hand.bought
    if hits < 0:
        return Fraction(0)
    if not (hand.exploding and hits):
        return Fraction(comb(dice, hits) * 2 ** max(0, dice - hits), 3**dice)
    # Each die that hits at all goes on to hit again one time in six.
    ways = (
        comb(dice, hitting) * 2 ** (dice - hitting) * comb(hits - 1, hitting - 1) * 5**hitting
        for hitting in range(1, min(dice, hits) + 1)
    )
    return Fraction(sum(ways), 3**dice * 6**hits)


def at_least(hand: Hand, hits: int) -> Fraction:
    return Fraction(1) - sum(_exactly(hand, fewer) for fewer in range(hits))


def _beats(hand: Hand, other: Hand) -> Fraction:
    horizon = max(each.dice + each.bought for each in (hand, other)) + 1
    horizon += _HORIZON * (hand.exploding and other.exploding)
    chance, more = Fraction(0), Fraction(1)
    for hits in range(horizon):
        more -= _exactly(hand, hits)
        chance += _exactly(other, hits) * more
    return chance


def odds_against(hand: Hand, target: int | Hand) -> dict[str, Fraction]:
    """Against a threshold, or against a defender, who wins a tie."""
    success = at_least(hand, max(1, target)) if isinstance(target, int) else _beats(hand, target)
    glitches = glitch_odds(hand)
    return {"success": success, "failure": 1 - success - sum(glitches.values()), **glitches}
