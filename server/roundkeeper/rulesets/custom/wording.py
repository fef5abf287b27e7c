"""Amounts, costs and rolls in words. Each is a phrase that can stand by itself, after a label."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from roundkeeper.kit.words import listed, number, signed
from roundkeeper.rulesets.custom.i18n import tr, trn

from .amounts import Amount, Lookup
from .dice import Roll
from .keys import Keys
from .setups import TriggerSetup

ROWS_SHOWN = 12


def figure(value: float) -> str:
    """With a true minus sign, and all of a small fraction."""
    exact = value if isinstance(value, int) else Decimal(f"{value:.10g}")
    return number(exact).replace("-", "−")


def plural_for(value: float | Fraction) -> int:
    """The count by which `trn` picks a form. Gettext has none for fractions.

    One below 2 goes as 0 does: "1.5 points", but in French "1,5 point".
    """
    return int(value) if value == int(value) or abs(int(value)) >= 2 else 0


def amount_in_words(keys: Keys[Any], amount: Amount) -> str:
    """As in "2", "2 × Standing" and "0 / 2 / 5 at Standing 0 to 2"."""
    if not isinstance(amount, Lookup):
        return figure(amount)
    name, rows = keys.name_of(amount.of), [*map(amount.at, range(len(amount.table)))]
    if len(rows) > ROWS_SHOWN:
        least, most = figure(min(rows)), figure(max(rows))
        # Translators: An amount that depends on a counter: "1 to 30, by Standing".
        return tr("{least} to {most}, by {counter}", least=least, most=most, counter=name)
    if len(rows) > 1:
        amounts, last = " / ".join(map(figure, rows)), len(rows) - 1
        # Translators: An amount for each value of a counter: "0 / 2 / 5 at Standing 0 to 2".
        return tr("{amounts} at {counter} 0 to {last}", amounts=amounts, counter=name, last=last)
    if rows:
        return figure(rows[0])
    return name if amount.times == 1 else f"{figure(amount.times)} × {name}"


def signed_in_words(keys: Keys[Any], amount: Amount) -> str:
    """As in "+2" and "− Fleets"."""
    if not isinstance(amount, Lookup):
        return signed(amount)
    if amount.times < 0 and not amount.table:
        return f"− {amount_in_words(keys, amount.but(times=-amount.times))}"
    return f"+ {amount_in_words(keys, amount)}"


def change_in_words(keys: Keys[Any], source: str, by: Amount) -> str:
    return f"{keys.name_of(source)} {signed_in_words(keys, by)}"


def so_many(keys: Keys[Any], counter: str, amount: int) -> str:
    """As in "1 Squadron" and "2 Squadrons"."""
    setup = keys.counter(counter) if abs(amount) == 1 else None
    return f"{figure(amount)} {(setup and setup.one) or keys.name_of(counter)}"


def goods_in_words(keys: Keys[Any], goods: Mapping[str, Amount]) -> str:
    """As in "2 Coin and 1 Fuel". Empty for none."""
    words = [
        so_many(keys, name, amount)
        if isinstance(amount, int)
        else f"{keys.name_of(name)} ({amount_in_words(keys, amount)})"
        for name, amount in goods.items()
        if amount
    ]
    return listed(words) if words else ""


def roll_in_words(keys: Keys[Any], roll: Roll) -> str:
    """As in "2d6 + Standing" and "The highest of 3d6"."""
    pool = amount_in_words(keys, roll.dice)
    pool = f"({pool}) " if isinstance(roll.dice, Lookup) else pool
    # Translators: Dice as players write them: "2d6".
    dice = tr("{pool}d{sides}", pool=pool, sides=str(roll.sides))
    if roll.read == "hits":
        dice = tr("Hits of {face} or more on {dice}", face=roll.hit, dice=dice)
    elif roll.read == "highest":
        dice = tr("The highest of {dice}", dice=dice)
    return f"{dice} {signed_in_words(keys, roll.plus)}" if roll.plus else dice


def help_in_words(dice: int, plus: int) -> str:
    adds = [trn("{count} die", "{count} dice", dice)] * bool(dice) + [signed(plus)] * bool(plus)
    return listed(adds)


def band_in_words(least: int | None, most: int | None) -> str:
    """The totals that give an outcome."""
    if least is None:
        return tr("any roll") if most is None else tr("{most} or less", most=figure(most))
    if most is None:
        return tr("{least} or more", least=figure(least))
    if least == most:
        return figure(least)
    return tr("{least} to {most}", least=figure(least), most=figure(most))


def ends_in_words(least: int, most: int | None) -> str:
    if most is None:
        return tr("From {least} up", least=figure(least))
    return tr("From {least} to {most}", least=figure(least), most=figure(most))


def chance_in_words(chance: Fraction) -> str:
    """It never rounds to impossible or to certain."""
    if 0 < chance < Fraction(1, 1000):
        return tr("under {percent}%", percent=0.1)
    if Fraction(999, 1000) < chance < 1:
        return tr("over {percent}%", percent=99.9)
    return tr("{percent}%", percent=float(round(chance * 100, 1)))


def points_in_words(points: float) -> str:
    return trn(
        "Each is worth {points} point in the final ranking",
        "Each is worth {points} points in the final ranking",
        plural_for(points),
        points=figure(points),
    )


def crossing_in_words(trigger: TriggerSetup[Any]) -> str:
    """A label for what it does."""
    if trigger.way > 0:
        # Translators: A label for what happens when a counter rises to a number.
        return tr("On reaching {mark}", mark=figure(trigger.mark))
    return tr("On falling to {mark}", mark=figure(trigger.mark))


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by id, with a number after any that repeats, for use as headings."""
    headings: dict[str, str] = {}
    for key, name in names.items():
        headings[key] = f"{name} ({len(headings) + 1})" if name in headings.values() else name
    return headings
