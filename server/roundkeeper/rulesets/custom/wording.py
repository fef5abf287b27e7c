"""Amounts, costs and rolls in words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from roundkeeper.kit.words import counted, listed, signed

from .amounts import Amount, Lookup
from .dice import Roll
from .keys import Keys

ROWS_SHOWN = 12


def amount_in_words(keys: Keys[Any], amount: Amount) -> str:
    """As in "2", "2 × Standing" and "0, 2 or 5 at Standing 0 to 2"."""
    if not isinstance(amount, Lookup):
        return _number(amount)
    name, rows = keys.name_of(amount.of), [*map(amount.at, range(len(amount.table)))]
    if len(rows) > ROWS_SHOWN:
        return f"{_number(min(rows))} to {_number(max(rows))}, by {name}"
    if len(rows) > 1:
        return f"{' / '.join(map(_number, rows))} at {name} 0 to {len(rows) - 1}"
    if rows:
        return _number(rows[0])
    return name if amount.times == 1 else f"{_number(amount.times)} × {name}"


def signed_in_words(keys: Keys[Any], amount: Amount) -> str:
    """As in "+2" and "− Fleets"."""
    if not isinstance(amount, Lookup):
        return signed(amount)
    if amount.times < 0 and not amount.table:
        return f"− {amount_in_words(keys, amount.but(times=-amount.times))}"
    return f"+ {amount_in_words(keys, amount)}"


def change_in_words(keys: Keys[Any], source: str, by: Amount) -> str:
    return f"{keys.name_of(source)} {signed_in_words(keys, by)}"


def goods_in_words(keys: Keys[Any], goods: Mapping[str, Amount]) -> str:
    """As in "2 Coin and 1 Fuel". Empty for none."""
    words = [
        f"{amount:,} {keys.name_of(name)}"
        if isinstance(amount, int)
        else f"{keys.name_of(name)} ({amount_in_words(keys, amount)})"
        for name, amount in goods.items()
        if amount
    ]
    return listed(words) if words else ""


def roll_in_words(keys: Keys[Any], roll: Roll) -> str:
    """As in "2d6 + Standing" and "The highest of 3d6"."""
    dice = f"{roll.dice}d{roll.sides}"
    if isinstance(roll.dice, Lookup):
        dice = f"({amount_in_words(keys, roll.dice)}) d{roll.sides}"
    hits = f"Hits of {roll.hit} or more on {dice}"
    read = {"sum": dice, "highest": f"The highest of {dice}", "hits": hits}[roll.read]
    return f"{read} {signed_in_words(keys, roll.plus)}" if roll.plus else read


def help_in_words(dice: int, plus: int) -> str:
    adds = [counted(dice, "die", "dice")] * bool(dice) + [signed(plus)] * bool(plus)
    return listed(adds)


def band_in_words(least: int | None, most: int | None) -> str:
    if least is None:
        return "Any roll" if most is None else f"{_number(most)} or less"
    if most is None:
        return f"{_number(least)} or more"
    return _number(least) if least == most else f"{_number(least)} to {_number(most)}"


def chance_in_words(chance: Fraction) -> str:
    """It never rounds to impossible or to certain."""
    if 0 < chance < Fraction(1, 1000) or Fraction(999, 1000) < chance < 1:
        return "under 0.1%" if chance < Fraction(1, 2) else "over 99.9%"
    return f"{float(round(chance * 100, 1)):g}%"


def points_in_words(points: float) -> str:
    return f"Each is worth {_number(points)} point{'s' * (abs(points) != 1)} in the final ranking"


def phase_in_words(phase: str) -> str:
    return phase.replace("_", " ").replace("-", " ")


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by id, with a number after any that repeats, for use as headings."""
    headings: dict[str, str] = {}
    for key, name in names.items():
        headings[key] = f"{name} ({len(headings) + 1})" if name in headings.values() else name
    return headings


def _number(number: float) -> str:
    return f"{number:,.10g}".replace("-", "−")
