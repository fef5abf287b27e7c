"""One to three dice. The highest counts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from roundkeeper import kit
from roundkeeper.kit.actions import require_no_threshold

from .terms import OUTCOMES, Outcome

LARGEST_POOL = 3

OUTCOME_WORDS: dict[Outcome, str] = {
    "bad": "a bad outcome",
    "partial": "a partial success",
    "critical": "a critical success",
}


def read(dice: Sequence[int]) -> Outcome:
    highest = max(dice)
    if highest == 6:
        return "critical"
    return "partial" if highest >= 4 else "bad"


@cache
def odds(pool: int, threshold: int | None = None) -> Mapping[str, Fraction]:
    require_no_threshold(threshold)
    if not 1 <= pool <= LARGEST_POOL:
        raise ValueError(f"This game rolls 1 to {LARGEST_POOL} dice. Ask for one of those.")
    return kit.exact_odds(read, OUTCOMES, pool)
