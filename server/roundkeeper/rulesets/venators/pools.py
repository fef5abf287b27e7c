"""From stats, a skill and modifiers to a pool."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin
from roundkeeper.kit.words import bare

from .creation import same
from .dice import MOST_DICE
from .hunters import Hunter
from .npcs import Npc
from .profiles import STATS, Stat, rating_of

Fit = Literal["direct", "related", "loose"]
Preset = Literal["perception", "negotiate", "strength"]

FITS: dict[Fit, int] = {"direct": 3, "related": 2, "loose": 1}
NEGOTIATION = "Negotiation"
_NEGOTIATING = ("negotiation", "negotiations", "negotiate", "negotiating", "negotiator")
FATIGUE = "Fatigue"
MOST_MODIFIERS = 10


class Modifier(kit.Input):
    name: kit.Name
    dice: Annotated[int, Field(strict=True, ge=-MOST_DICE, le=MOST_DICE)]


class Using(kit.Input):
    """One stat, two stats, or a stat and a skill with its `fit`. A `preset` fills these in."""

    preset: Preset | None = None
    stats: Annotated[tuple[Stat, ...], Field(max_length=2)] = ()
    skill: kit.Name | None = None
    fit: Fit = "direct"
    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=MOST_MODIFIERS)] = ()

    @property
    def title(self) -> str:
        if self.preset:
            return self.preset.capitalize()
        return " and ".join([*(STATS[each] for each in self.stats), *filter(None, [self.skill])])


class _Recipe(NamedTuple):
    stats: tuple[Stat, ...]
    skill: str | None = None
    or_with: tuple[Stat, ...] = ()

    def allows(self, stats: tuple[Stat, ...]) -> bool:
        return stats in (self.stats, *((each,) for each in self.or_with))


_PRESETS: dict[Preset, _Recipe] = {
    "perception": _Recipe(("intelligence", "initiative")),
    "negotiate": _Recipe(("cool",), NEGOTIATION, or_with=("intelligence", "leadership")),
    "strength": _Recipe(("strength",)),
}


def suited_to(who: Hunter | Npc, using: Using, *, if_skilled: bool = False) -> Using:
    """With its preset filled in. `if_skilled` leaves out a skill that they lack."""
    if using.preset:
        recipe = _PRESETS[using.preset]
        if using.stats and not recipe.allows(using.stats):
            raise kit.Refusal("malformed", f"{using.title} does not use those stats.")
        if_skilled = if_skilled or using.skill is None
        using = using.but(stats=using.stats or recipe.stats, skill=using.skill or recipe.skill)
    if not using.stats or len(set(using.stats)) + bool(using.skill) > 2:
        raise kit.Refusal("malformed", "A pool is one stat, two stats, or a stat and a skill.")
    if len(set(using.stats)) < len(using.stats):
        raise kit.Refusal("malformed", "A pool cannot count the same stat twice.")
    skill = _own_skill(who, using.skill) if using.skill else None
    if using.skill and not (skill or if_skilled):
        raise kit.Refusal("conflict", f"{who.name} does not have the skill {using.skill}.")
    if not skill and _negotiates(using.skill) and _PRESETS["negotiate"].allows(using.stats):
        using = using.but(preset="negotiate")  # It is still a negotiation, and resisted as one.
    return using.but(skill=skill)


def _negotiates(skill: str | None) -> bool:
    """Whether it uses Negotiation, a free-text skill that players spell in several ways."""
    return bare(skill or "") in _NEGOTIATING


def _own_skill(who: Hunter | Npc, wanted: str) -> str | None:
    alike = filter(_negotiates, who.skills) if _negotiates(wanted) else ()
    return next(chain((each for each in who.skills if same(each, wanted)), alike), None)


def resisting(using: Using) -> Using:
    """What a defender rolls, unless a GM says otherwise."""
    if using.preset == "negotiate" or _negotiates(using.skill):
        return Using(preset="negotiate")
    return Using(stats=using.stats)


def origins_of(who: Hunter | Npc, using: Using) -> Iterator[Origin]:
    for stat in using.stats:
        if (rating := rating_of(who.ratings, stat)) is None:
            raise kit.Refusal(
                "conflict", f"{who.name} has no {STATS[stat]}. Add it to the profile."
            )
        yield Origin(words=f"{STATS[stat]} {rating.written}", dice=rating.dice)
    if using.skill:
        yield Origin(words=f"{using.skill} ({using.fit})", dice=FITS[using.fit])
    yield from (Origin(words=each.name, dice=each.dice) for each in using.modifiers)


def require_few_enough(dice: int) -> None:
    if dice > MOST_DICE:
        raise kit.Refusal(
            "limit", f"A pool holds at most {MOST_DICE} dice, and this one is {dice}."
        )
