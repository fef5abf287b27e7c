"""What a player writes on a new hunter's sheet, and the rules that it must keep."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import bare, counted, listed

from .profiles import STATS, Profile, Rating, Stat, rated, rating_of, skill_slots, stat_named

MOST_GEAR = 40
MOST_SKILLS = 12
MOST_ADVANCES = 60

Skills = Annotated[tuple[kit.Name, ...], Field(max_length=MOST_SKILLS)]


class Gear(kit.Input):
    """`dice` is the modifier that it gives to a test in which it helps."""

    name: kit.Name
    creds: kit.Count = 0
    dice: Annotated[int, Field(strict=True, ge=0, le=10)] = 0


class Advance(kit.Input):
    """`what` is a stat, which it betters by one, or anything else. It costs creds, or later XP."""

    what: kit.Name
    cost: kit.Count = 0

    @property
    def stat(self) -> Stat | None:
        return stat_named(self.what)

    @property
    def name(self) -> str:
        return STATS[self.stat] if self.stat else self.what


Advances = Annotated[tuple[Advance, ...], Field(max_length=MOST_ADVANCES)]


class HunterSheet(kit.Input):
    """The `profile` is the one that was bought, before any advance."""

    name: kit.Name
    about: kit.Remark = ""
    profile: Profile = Profile()
    profile_creds: kit.Count = 0
    gear: Annotated[tuple[Gear, ...], Field(max_length=MOST_GEAR)] = ()
    advances: Advances = ()
    skills: Skills = ()

    @property
    def advance_creds(self) -> int:
        return sum(each.cost for each in self.advances)

    @property
    def creds(self) -> int:
        return self.profile_creds + self.advance_creds + sum(each.creds for each in self.gear)

    def ratings(self, later: Iterable[Advance] = ()) -> tuple[Rating, ...]:
        return rated(self.profile, [each.stat for each in (*self.advances, *later)])

    def gaps(self, later: Iterable[Advance] = ()) -> Iterator[str]:
        """What no hunter can play with, whatever a GM allows."""
        ratings = self.ratings(later)
        if missing := [name for stat, name in STATS.items() if not rating_of(ratings, stat)]:
            named = listed(missing) if len(missing) <= 3 else f"{len(missing)} stats"
            yield f"The profile still needs {named}."
        yield from (f"{STATS[r.stat]} can get no better." for r in ratings if not r.is_possible)
        yield from (f"The skill {name} is there twice." for name in repeated(self.skills))

    def breaches(
        self, creds: int, advance_creds: int, later: Iterable[Advance] = ()
    ) -> Iterator[str]:
        """The rules of creation that it breaks."""
        if self.creds > creds:
            yield over_budget(self.creds, creds)
        if self.advance_creds > advance_creds:
            yield (
                f"At most {advance_creds} creds go on advances,"
                f" and these come to {self.advance_creds}."
            )
        for name in repeated(each.name for each in self.advances):
            yield f"A new hunter takes one advance of each kind, and {name} is there twice."
        for free in (each for each in self.advances if not each.cost):
            yield f"An advance costs creds. Give your rulebook’s price for {free.name}."
        if len(self.skills) > skill_slots(ratings := self.ratings(later)):
            yield no_more_skills(ratings)


def over_budget(creds: int, budget: int) -> str:
    return f"A new hunter has {budget} creds, and this comes to {creds}."


def no_more_skills(ratings: tuple[Rating, ...]) -> str:
    intelligence = rating_of(ratings, "intelligence")
    if intelligence is None:
        return "Skills go by Intelligence, so fill that in."
    return f"Intelligence {intelligence.written} allows {counted(skill_slots(ratings), 'skill')}."


def same(one: str, other: str) -> bool:
    """Whether two names match. One with no letters or digits is compared as it is."""
    return (bare(one) or one) == (bare(other) or other)


def repeated(names: Iterable[str]) -> list[str]:
    every = list(names)
    return [name for place, name in enumerate(every) if any(same(name, n) for n in every[:place])]
