"""One to three dice. The highest counts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache

from roundkeeper import kit
from roundkeeper.kit.actions import require_no_threshold

from .i18n import marked, tr
from .terms import OUTCOMES, Outcome

LARGEST_POOL = 3

OUTCOME_WORDS: dict[Outcome, str] = {
    "bad": marked("a bad outcome"),
    "partial": marked("a partial success"),
    "critical": marked("a critical success"),
}
FACES: dict[Outcome, str] = {"critical": "6", "partial": marked("4 or 5"), "bad": marked("1 to 3")}


def read(dice: Sequence[int]) -> Outcome:
    highest = max(dice)
    if highest == 6:
        return "critical"
    return "partial" if highest >= 4 else "bad"


@cache
def odds(pool: int, threshold: int | None = None) -> Mapping[str, Fraction]:
    require_no_threshold(threshold)
    if not 1 <= pool <= LARGEST_POOL:
        raise ValueError(
            tr("This game rolls 1 to {most} dice. Ask for one of those.", most=LARGEST_POOL)
        )
    return kit.exact_odds(read, OUTCOMES, pool)
