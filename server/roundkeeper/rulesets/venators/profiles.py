"""A profile as a rulebook prints it, and the dice that it comes to."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from roundkeeper import kit
from roundkeeper.kit.words import bare

from .i18n import marked, tr

Stat = Literal[
    "ws",
    "bs",
    "strength",
    "toughness",
    "wounds",
    "initiative",
    "attacks",
    "leadership",
    "cool",
    "willpower",
    "intelligence",
]

STATS: dict[Stat, str] = {
    "ws": marked("Weapon Skill"),
    "bs": marked("Ballistic Skill"),
    "strength": marked("Strength"),
    "toughness": marked("Toughness"),
    "wounds": marked("Wounds"),
    "initiative": marked("Initiative"),
    "attacks": marked("Attacks"),
    "leadership": marked("Leadership"),
    # Translators: A stat: keeping one's nerve.
    "cool": marked("Cool"),
    "willpower": marked("Willpower"),
    "intelligence": marked("Intelligence"),
}

NO_DICE_AT: dict[Stat, int] = {
    "ws": 7,
    "bs": 7,
    "initiative": 7,
    "leadership": 10,
    "cool": 10,
    "willpower": 10,
    "intelligence": 10,
}
"""The stats for which lower is better. Each step below this number is one die."""

NO_SKILLS_AT = 9
HIGHEST = 20


def _digits(given: object) -> str:
    found = re.fullmatch(r"\+?([0-9]{1,2})|([0-9]{1,2})\+", str(given).replace(" ", ""))
    if not found or (number := int(found[1] or found[2])) > HIGHEST:
        raise ValueError(tr("should be a number up to {most}, such as 4, 4+ or +4.", most=HIGHEST))
    return str(number)


def _or_better(digits: str) -> str:
    if digits == "0":
        raise ValueError(tr("cannot be better than 1+."))
    return f"{digits}+"


Plain = Annotated[str, BeforeValidator(_digits)]
OrBetter = Annotated[str, BeforeValidator(_digits), AfterValidator(_or_better)]


class Profile(kit.Input):
    """`4+`, `+4` and `4` all mean the same."""

    ws: OrBetter | None = None
    bs: OrBetter | None = None
    strength: Plain | None = None
    toughness: Plain | None = None
    wounds: Plain | None = None
    initiative: OrBetter | None = None
    attacks: Plain | None = None
    leadership: OrBetter | None = None
    cool: OrBetter | None = None
    willpower: OrBetter | None = None
    intelligence: OrBetter | None = None

    def number(self, stat: Stat) -> int | None:
        written: str | None = getattr(self, stat)
        return None if written is None else int(written.rstrip("+"))


class Rating(kit.Value):
    """A stat after its advances, as it is `written` and in `dice`."""

    stat: Stat
    number: int
    written: str
    dice: int

    @property
    def is_possible(self) -> bool:
        return self.number >= 1 if self.stat in NO_DICE_AT else self.number <= HIGHEST


def stat_named(name: str) -> Stat | None:
    """By its id or its English name, which is what a sheet stores in any language."""
    return next((stat for stat, words in STATS.items() if bare(name) in (stat, bare(words))), None)


def rated(profile: Profile, advanced: Sequence[Stat | None] = ()) -> tuple[Rating, ...]:
    """The stats that the profile has."""
    numbers = ((stat, profile.number(stat)) for stat in STATS)
    return tuple(_rating(stat, n, advanced.count(stat)) for stat, n in numbers if n is not None)


def _rating(stat: Stat, number: int, advances: int) -> Rating:
    if stat not in NO_DICE_AT:
        number += advances
        return Rating(stat=stat, number=number, written=str(number), dice=number)
    number -= advances
    dice = max(0, NO_DICE_AT[stat] - number)
    return Rating(stat=stat, number=number, written=f"{number}+", dice=dice)


def rating_of(ratings: Sequence[Rating], stat: Stat) -> Rating | None:
    return next((each for each in ratings if each.stat == stat), None)


def skill_slots(ratings: Sequence[Rating]) -> int:
    intelligence = rating_of(ratings, "intelligence")
    return max(0, NO_SKILLS_AT - intelligence.number) if intelligence else 0
