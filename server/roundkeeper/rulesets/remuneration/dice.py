"""One to three dice, of which the highest counts, and the two dice of a Panic roll."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import require_no_threshold

from .i18n import tr
from .terms import OUTCOMES, Outcome

BASELINE = 2

Faces = Annotated[tuple[kit.Count, ...], Field(max_length=10)]
Nerve = Literal["steady", "suppressed", "panicked"]


def read(faces: Sequence[int]) -> Outcome:
    if max(faces) == 6:
        return "success"
    return "partial" if max(faces) >= 4 else "failure"


def read_panic(faces: Sequence[int], calm: int) -> Nerve:
    if 6 in faces:
        return "steady"
    return "suppressed" if sum(faces) <= calm else "panicked"


@cache
def odds(pool: int, threshold: int | None = None) -> Mapping[str, Fraction]:
    require_no_threshold(threshold)
    if abs(pool - BASELINE) > 1:
        raise ValueError(tr("This game rolls 1, 2 or 3 dice. Ask for one of those."))
    return kit.exact_odds(read, OUTCOMES, pool)
