"""Amounts: a whole number, or one that is looked up from another."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator, Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import reworded
from roundkeeper.rulesets.custom.i18n import tr

LARGEST = 1_000_000_000
STAKE, ROLL = "stake", "roll"

Number = Annotated[int, Field(strict=True, ge=-LARGEST, le=LARGEST)]
Factor = Annotated[float, Field(strict=True, ge=-1_000_000, le=1_000_000)]
Reader = Callable[[str], int]
"""Gives the number that a lookup is `of`."""


class Lookup(kit.Input):
    """The row of `table` at a number, or the number itself, multiplied by `times`."""

    of: kit.Slug
    times: Factor = 1
    table: Annotated[tuple[Number, ...], Field(max_length=kit.limits.SEGMENTS + 1)] = ()

    def at(self, number: int) -> int:
        row = self.table[max(0, min(number, len(self.table) - 1))] if self.table else number
        return self.multiplied(row)

    def multiplied(self, row: int) -> int:
        """A fraction is dropped."""
        times = int(self.times) if self.times == int(self.times) else Fraction(str(self.times))
        return max(-LARGEST, min(LARGEST, int(row * times)))


def _one_or_the_other(given: object) -> object:
    """Left to the union, one mistake would be reported once for each of its members."""
    if isinstance(given, dict | Lookup):
        return Lookup.model_validate(given)
    if type(given) is not int:
        raise ValueError(
            reworded(
                tr(
                    "should be a whole number, or be looked up, as in {example}.",
                    example='{ of = "coin" }',
                ),
                tr("This should be a whole number."),
            )
        )
    if abs(given) > LARGEST:
        raise ValueError(tr("is too large. Keep it to {most}.", most=LARGEST))
    return given


Amount = Annotated[Number | Lookup, BeforeValidator(_one_or_the_other)]


def worked_out(amount: Amount, read: Reader) -> int:
    return amount.at(read(amount.of)) if isinstance(amount, Lookup) else amount


def sources(*amounts: Amount) -> list[str]:
    """What these amounts are looked up from."""
    return [each.of for each in amounts if isinstance(each, Lookup)]


def bounds(amount: Amount, bounds_of: Callable[[str], tuple[int, int]]) -> tuple[int, int]:
    """The least and the most that it can be."""
    if not isinstance(amount, Lookup):
        return amount, amount
    low, high = bounds_of(amount.of)
    rows = amount.table[max(0, low) : max(0, high)]
    values = [amount.at(low), amount.at(high)]
    values += map(amount.multiplied, (min(rows), max(rows)) if rows else ())
    return min(values), max(values)
