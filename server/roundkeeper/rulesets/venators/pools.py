"""From stats, a skill and modifiers to a pool."""

from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin
from roundkeeper.kit.words import bare, some, translated

from .creation import same
from .dice import MOST_DICE
from .hunters import Hunter
from .i18n import marked, tr, trn
from .npcs import Npc
from .profiles import STATS, Stat, rating_of

Fit = Literal["direct", "related", "loose"]
Preset = Literal["perception", "negotiate", "strength"]

FITS: dict[Fit, int] = {"direct": 3, "related": 2, "loose": 1}
_FITTED: dict[Fit, str] = {
    "direct": marked("{skill} (direct)"),
    "related": marked("{skill} (related)"),
    "loose": marked("{skill} (loose)"),
}
# Translators: A hunter's skill of this name is the one that the Negotiate test uses.
NEGOTIATION = marked("Negotiation")
_NEGOTIATING = ("negotiation", "negotiations", "negotiate", "negotiating", "negotiator")
FATIGUE = marked("Fatigue")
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
            return translated(_PRESETS[self.preset].name)
        return some(
            [*(translated(STATS[each]) for each in self.stats), *filter(None, [self.skill])]
        )


class _Recipe(NamedTuple):
    name: str
    stats: tuple[Stat, ...]
    skill: str | None = None
    or_with: tuple[Stat, ...] = ()

    def allows(self, stats: tuple[Stat, ...]) -> bool:
        return stats in (self.stats, *((each,) for each in self.or_with))


_PRESETS: dict[Preset, _Recipe] = {
    "perception": _Recipe(marked("Perception"), ("intelligence", "initiative")),
    "negotiate": _Recipe(
        marked("Negotiate"), ("cool",), NEGOTIATION, or_with=("intelligence", "leadership")
    ),
    "strength": _Recipe(STATS["strength"], ("strength",)),
}


NEGOTIATING_STATS = (*_PRESETS["negotiate"].stats, *_PRESETS["negotiate"].or_with)


def suited_to(who: Hunter | Npc, using: Using, *, if_skilled: bool = False) -> Using:
    """With its preset filled in. `if_skilled` leaves out a skill that they lack."""
    if using.preset:
        recipe = _PRESETS[using.preset]
        if using.stats and not recipe.allows(using.stats):
            raise kit.Refusal("malformed", tr("{test} does not use those stats.", test=using.title))
        if_skilled = if_skilled or using.skill is None
        using = using.but(stats=using.stats or recipe.stats, skill=using.skill or recipe.skill)
    if not using.stats or len(set(using.stats)) + bool(using.skill) > 2:
        raise kit.Refusal("malformed", tr("A pool is one stat, two stats, or a stat and a skill."))
    if len(set(using.stats)) < len(using.stats):
        raise kit.Refusal("malformed", tr("A pool cannot count the same stat twice."))
    skill = _own_skill(who, using.skill) if using.skill else None
    if using.skill and not (skill or if_skilled):
        raise kit.Refusal(
            "conflict",
            tr("{name} does not have the skill {skill}.", name=who.name, skill=using.skill),
        )
    if not skill and _negotiates(using.skill) and _PRESETS["negotiate"].allows(using.stats):
        using = using.but(preset="negotiate")  # It is still a negotiation, and resisted as one.
    return using.but(skill=skill)


def _negotiates(skill: str | None) -> bool:
    """Whether it uses Negotiation, a free-text skill that players spell in several ways."""
    return bare(skill or "") in _NEGOTIATING or same(skill or "", translated(NEGOTIATION))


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
                "conflict",
                tr("{name} has no {stat}. Add it to the profile.", name=who.name, stat=STATS[stat]),
            )
        yield Origin(words=f"{translated(STATS[stat])} {rating.written}", dice=rating.dice)
    if using.skill:
        yield Origin(words=translated(_FITTED[using.fit], skill=using.skill), dice=FITS[using.fit])
    yield from (Origin(words=each.name, dice=each.dice) for each in using.modifiers)


def require_few_enough(dice: int) -> None:
    if dice > MOST_DICE:
        raise kit.Refusal(
            "limit",
            trn(
                "A pool holds at most {count} die, and this one is {dice}.",
                "A pool holds at most {count} dice, and this one is {dice}.",
                MOST_DICE,
                dice=dice,
            ),
        )
