"""A roll: reading its dice, and the exact chance of a total."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roundkeeper import kit
from roundkeeper.rulesets.custom.i18n import tr, trn

from .amounts import Amount

MOST_SIDES = 1_000

RealDice = Annotated[tuple[kit.Count, ...], Field(max_length=kit.limits.DICE)]


class Roll(kit.Input):
    dice: Amount = 1
    sides: Annotated[int, Field(strict=True, ge=2, le=MOST_SIDES)] = 6
    plus: Amount = 0
    read: Literal["sum", "highest", "hits"] = "sum"
    hit: kit.Amount | None = None

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if isinstance(self.dice, int) and not 0 <= self.dice <= kit.limits.DICE:
            raise ValueError(
                trn(
                    "has {count} die. Roll from 0 to {most}.",
                    "has {count} dice. Roll from 0 to {most}.",
                    self.dice,
                    most=kit.limits.DICE,
                )
            )
        if self.read == "hits" and not 0 < (self.hit or 0) <= self.sides:
            raise ValueError(
                tr("counts hits. Say which face, from 1 to {sides}, is a “hit”.", sides=self.sides)
            )
        return self

    def reading(self, faces: Sequence[int]) -> int:
        if self.read == "hits":
            return sum(face >= (self.hit or 0) for face in faces)
        return sum(faces) if self.read == "sum" else max(faces, default=0)

    def chance_of(self, at_least: int, pool: int) -> Fraction:
        """That so many dice read at least this.

        By formula, since a dice library builds the whole distribution: seconds, for a large pool.
        """
        sides, least = self.sides, self.reading([1] * pool)
        if not least < at_least <= self.reading([sides] * pool):
            return Fraction(at_least <= least)
        if self.read == "highest":
            below = (at_least - 1) ** pool
        elif self.read == "hits":
            misses = (self.hit or 0) - 1
            below = sum(
                comb(pool, hits) * (sides - misses) ** hits * misses ** (pool - hits)
                for hits in range(at_least)
            )
        else:  # Inclusion and exclusion, over how many dice would be past their sides.
            below = sum(
                (-1) ** over * comb(pool, over) * comb(at_least - 1 - over * sides, pool)
                for over in range((at_least - 1 - pool) // sides + 1)
            )
        return 1 - Fraction(below, sides**pool)


def within_limit(pool: int) -> int:
    return max(0, min(kit.limits.DICE, pool))
