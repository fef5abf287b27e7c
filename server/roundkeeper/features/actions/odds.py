"""Exact odds, from the function that reads the dice."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod

from roundkeeper.i18n import tr


def exact_odds(
    read: Callable[[Sequence[int]], str],
    outcomes: Sequence[str],
    pool: int,
    alike: Sequence[Sequence[int]] = ((1,), (2,), (3,), (4,), (5,), (6,)),
) -> dict[str, Fraction]:
    """Reads every possible throw, in one order, so that the odds cannot drift from the rules.

    `alike` is a die's faces, grouped where `read` makes no difference between them. That is what
    keeps a large pool quick.
    """
    ways: Counter[str] = Counter()
    for throw in combinations_with_replacement(map(tuple, alike), pool):
        orders = factorial(pool) // prod(map(factorial, Counter(throw).values()))
        ways[read([faces[0] for faces in throw])] += orders * prod(map(len, throw))
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in outcomes}


def as_text(odds: Mapping[str, Fraction]) -> dict[str, str]:
    """As an action’s `odds` holds them."""
    return {outcome: str(chance) for outcome, chance in odds.items()}


def require_no_threshold(threshold: int | None) -> None:
    """For the `odds` of a game whose rolls have none."""
    if threshold is not None:
        raise ValueError(tr("This game's rolls have no threshold. Leave it out."))
