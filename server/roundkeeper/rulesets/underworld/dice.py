"""The highest die counts, and two sixes are critical. With no dice, the lower of two counts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from roundkeeper import kit
from roundkeeper.kit.actions import require_no_threshold

from .i18n import tr
from .terms import OUTCOMES, Outcome

LARGEST_POOL = 30

_READ_ALIKE = ((1, 2), (3,), (4, 5), (6,))


class Twists(NamedTuple):
    """What changes faces before they are read."""

    sixes_fall: bool = False
    threes_rise: bool = False
    deciding_three_rises: bool = False


def thrown(pool: int) -> int:
    return pool if pool > 0 else 2


def deciding(faces: Sequence[int], pool: int) -> int:
    return max(faces) if pool > 0 else min(faces)


def wounded(faces: Sequence[int], twists: Twists) -> tuple[int, ...]:
    changes = {6: 5 if twists.sixes_fall else 6, 3: 4 if twists.threes_rise else 3}
    return tuple(changes.get(face, face) for face in faces)


def counted(faces: Sequence[int], pool: int, twists: Twists) -> tuple[int, ...]:
    """The faces as they count. Wounds apply first, so that the plan’s help is not wasted."""
    counts = list(wounded(faces, twists))
    while twists.deciding_three_rises and deciding(counts, pool) == 3:
        counts[counts.index(3)] = 4
    return tuple(counts)


def read(faces: Sequence[int], pool: int) -> Outcome:
    face = deciding(faces, pool)
    if face == 6:
        return "critical" if pool > 0 and faces.count(6) > 1 else "success"
    return "partial" if face >= 4 else "bad"


@cache
def twisted_odds(pool: int, twists: Twists) -> Mapping[str, Fraction]:
    def outcome(faces: Sequence[int]) -> Outcome:
        return read(counted(faces, pool, twists), pool)

    return kit.exact_odds(outcome, OUTCOMES, thrown(pool), _READ_ALIKE)


def odds(pool: int, threshold: int | None = None) -> Mapping[str, Fraction]:
    require_no_threshold(threshold)
    if pool > LARGEST_POOL:
        raise ValueError(
            tr("This game rolls {most} dice at most. Ask for fewer.", most=LARGEST_POOL)
        )
    return twisted_odds(max(0, pool), Twists())
