"""What a player writes on a new hunter's sheet, and the rules that it must keep."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import bare, listed, translated

from .i18n import tr, trn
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
        return translated(STATS[self.stat]) if self.stat else self.what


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
        missing = [translated(name) for stat, name in STATS.items() if not rating_of(ratings, stat)]
        if len(missing) > 3:
            yield trn(
                "The profile still needs {count} stat.",
                "The profile still needs {count} stats.",
                len(missing),
            )
        elif missing:
            yield tr("The profile still needs {stats}.", stats=listed(missing))
        yield from (
            tr("{stat} can get no better.", stat=STATS[r.stat])
            for r in ratings
            if not r.is_possible
        )
        yield from (
            tr("The skill {name} is there twice.", name=name) for name in repeated(self.skills)
        )

    def breaches(
        self, creds: int, advance_creds: int, later: Iterable[Advance] = ()
    ) -> Iterator[str]:
        """The rules of creation that it breaks."""
        if self.creds > creds:
            yield over_budget(self.creds, creds)
        if self.advance_creds > advance_creds:
            yield trn(
                "At most {count} cred goes on advances, and these come to {total}.",
                "At most {count} creds go on advances, and these come to {total}.",
                advance_creds,
                total=self.advance_creds,
            )
        for name in repeated(each.name for each in self.advances):
            yield tr(
                "A new hunter takes one advance of each kind, and {name} is there twice.", name=name
            )
        for free in (each for each in self.advances if not each.cost):
            yield tr(
                "An advance costs creds. Give your rulebook’s price for {advance}.",
                advance=free.name,
            )
        if len(self.skills) > skill_slots(ratings := self.ratings(later)):
            yield no_more_skills(ratings)


def over_budget(creds: int, budget: int) -> str:
    return trn(
        "A new hunter has {count} cred, and this comes to {total}.",
        "A new hunter has {count} creds, and this comes to {total}.",
        budget,
        total=creds,
    )


def no_more_skills(ratings: tuple[Rating, ...]) -> str:
    intelligence = rating_of(ratings, "intelligence")
    if intelligence is None:
        return tr("Skills go by Intelligence, so fill that in.")
    return trn(
        "Intelligence {rating} allows {count} skill.",
        "Intelligence {rating} allows {count} skills.",
        skill_slots(ratings),
        rating=intelligence.written,
    )


def same(one: str, other: str) -> bool:
    """Whether two names match. One with no letters or digits is compared as it is."""
    return (bare(one) or one) == (bare(other) or other)


def repeated(names: Iterable[str]) -> list[str]:
    every = list(names)
    return [name for place, name in enumerate(every) if any(same(name, n) for n in every[:place])]
