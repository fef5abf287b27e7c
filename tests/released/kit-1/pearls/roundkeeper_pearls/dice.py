"""Each diver rolls a d12. An 8 or more finds a pearl, and any 1 is a shark."""

from collections.abc import Sequence
from fractions import Fraction

from roundkeeper import kit

SIDES, PEARL, MOST_DIVERS = 12, 8, 6


def read(faces: Sequence[int]) -> str:
    return "shark" if 1 in faces else "pearls" if max(faces) >= PEARL else "nothing"


def odds(pool: int, threshold: int | None = None) -> dict[str, Fraction]:
    if threshold is not None or not 1 <= pool <= MOST_DIVERS:
        raise ValueError(f"A dive is 1 to {MOST_DIVERS} dice, with no threshold.")
    alike = ([1], range(2, PEARL), range(PEARL, SIDES + 1))
    return kit.exact_odds(read, ("shark", "nothing", "pearls"), pool, alike)
