"""Counters and actions, as a scenario writes them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Annotated, Generic, Literal, Self

from pydantic import Field, model_validator

from roundkeeper import kit
from roundkeeper.kit import cast, scenarios
from roundkeeper.kit.effects import MOST_EFFECTS, E
from roundkeeper.kit.scenarios import numbered, reworded
from roundkeeper.kit.words import capitalised, translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import LARGEST, Amount, Factor, Number, sources
from .dice import Roll

MOST_OUTCOMES = 30
MOST_TRIGGERS = 20
MOST_ASSISTS = 10
"""For one order."""
WON, LOST = "won", "lost"
_USUAL_TITLES = {WON: marked("Won"), LOST: marked("Lost")}
MANNER = ("by", "seen_by", "resolve", "target", "stake", "contest")

Holder = Literal["faction", "player"]
Target = Literal["faction", "player", "site"]
Resolve = Literal["now", "gm", "sealed", "timed"]
Numbers = Annotated[dict[kit.Slug, Number], Field(max_length=kit.limits.COUNTERS)]
Amounts = Annotated[dict[kit.Slug, Amount], Field(max_length=kit.limits.COUNTERS)]
Ids = Annotated[tuple[kit.Slug, ...], Field(max_length=kit.limits.ACTIONS)]


class TriggerSetup(kit.Input, Generic[E]):
    at_least: Number | None = None
    at_most: Number | None = None
    once: kit.Flag = False
    results: Annotated[tuple[E, ...], Field(min_length=1, max_length=MOST_EFFECTS)]

    @model_validator(mode="after")
    def _has_one_mark(self) -> Self:
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError(
                reworded(
                    tr("needs one of at_least and at_most."), tr("This needs one mark. Fill it in.")
                )
            )
        return self

    @property
    def mark(self) -> int:
        return self.at_least or self.at_most or 0

    @property
    def way(self) -> int:
        """1 if a rise sets it off, and -1 if a fall does."""
        return -1 if self.at_least is None else 1

    def is_crossed(self, old: int, new: int) -> bool:
        return old * self.way < self.mark * self.way <= new * self.way


class CounterSetup(kit.Input, Generic[E]):
    id: kit.Slug
    name: kit.Name
    one: kit.Name | None = None
    text: kit.Remark = ""
    holder: Holder
    start: Number = 0
    min: Number = 0
    max: Number | None = None
    seen_by: Literal["holder", "everyone", "gms"] = "holder"
    tradable: kit.Flag = False
    income: Amount | None = None
    shortfall: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    triggers: Annotated[tuple[TriggerSetup[E], ...], Field(max_length=MOST_TRIGGERS)] = ()
    points: Factor = 0

    @model_validator(mode="before")
    @classmethod
    def _shortfall_may_stand_in_the_income(cls, given: object) -> object:
        if isinstance(given, dict) and isinstance(income := given.get("income"), dict):
            lookup = {key: each for key, each in income.items() if key != "shortfall"}
            if lookup != income and "shortfall" not in given:
                return {**given, "income": lookup, "shortfall": income["shortfall"]}
        return given

    @property
    def most(self) -> int:
        return LARGEST if self.max is None else self.max


class PartSetup(cast.PartSetup):
    start: Numbers = Field(default_factory=dict)


class FactionSetup(scenarios.FactionSetup):
    start: Numbers = Field(default_factory=dict)
    done: Ids = ()
    parts: tuple[PartSetup, ...] = ()
    newcomer: PartSetup | None = None
    extra_parts: tuple[PartSetup, ...] = ()


class SiteSetup(scenarios.SiteSetup):
    income: Numbers = Field(default_factory=dict)
    owner: kit.Slug | None = None


class Needs(kit.Input):
    items: Ids = ()
    counters: Numbers = Field(default_factory=dict)
    done: Ids = ()


class AssistSetup(kit.Input):
    cost: Numbers = Field(default_factory=dict)
    dice: Annotated[int, Field(strict=True, ge=0, le=kit.limits.DICE)] = 0
    plus: Number = 0


class OutcomeSetup(kit.Input, Generic[E]):
    id: kit.Slug
    name: kit.Name | None = None
    at_least: Number | None = None
    text: kit.Remark = ""
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    for_target: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    done: kit.Flag = True

    @property
    def title(self) -> str:
        usual = translated(_USUAL_TITLES.get(self.id, ""))
        return self.name or usual or capitalised(self.id.replace("_", " ").replace("-", " "))


class ActionSetup(kit.Input, Generic[E]):
    id: kit.Slug
    name: kit.Name
    text: kit.Remark = ""
    by: kit.Slug | None = None
    phases: Ids = ()
    limit: kit.Amount | None = None
    per: Holder = "faction"
    once: kit.Flag = False
    cost: Amounts = Field(default_factory=dict)
    stake: kit.Slug | None = None
    needs: Needs = Needs()
    target: Target | None = None
    writing: kit.Flag = False
    resolve: Resolve = "now"
    minutes: kit.Minutes | None = None
    contest: kit.Flag = False
    seen_by: Literal["faction", "everyone", "player"] = "faction"
    roll: Roll | None = None
    assist: AssistSetup | None = None
    results: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    outcomes: Annotated[tuple[OutcomeSetup[E], ...], Field(max_length=MOST_OUTCOMES)] = ()
    gm_chooses: kit.Flag = False
    suspended: kit.Flag = False

    @property
    def spends(self) -> list[str]:
        """The counters of its cost and its stake."""
        return [*dict.fromkeys((*self.cost, *filter(None, [self.stake])))]

    @property
    def roll_reads(self) -> list[str]:
        """What its dice and its bonus are looked up from."""
        return sources(self.roll.dice, self.roll.plus) if self.roll else []

    @property
    def manner(self) -> tuple[str, ...]:
        """What an open order relies on, as against the numbers and the words."""
        return tuple(str(getattr(self, key)) for key in MANNER)

    def effect_lists(self, key: str) -> Iterator[tuple[str, Sequence[E]]]:
        yield f"{key}.results", self.results
        for place, outcome in numbered(f"{key}.outcomes", self.outcomes):
            yield f"{place}.results", outcome.results
            yield f"{place}.for_target", outcome.for_target

    def outcome(self, outcome_id: str | None) -> OutcomeSetup[E] | None:
        return next((each for each in self.outcomes if each.id == outcome_id), None)

    def outcome_at(self, total: int) -> str | None:
        """The first that a total reaches, or else the last. With no roll, the first."""
        for each in self.outcomes:
            reached = self.roll is None or (each.at_least is not None and total >= each.at_least)
            if reached or each is self.outcomes[-1]:
                return each.id
        return None

    def bands(self) -> Iterator[tuple[OutcomeSetup[E], int | None, int | None]]:
        """Each outcome that some total gives, with the least and the most. None is no bound."""
        most = None
        for each in self.outcomes[:-1]:
            if each.at_least is not None and (most is None or each.at_least <= most):
                yield each, each.at_least, most
                most = each.at_least - 1
        yield from ((last, None, most) for last in self.outcomes[-1:])

    def odds(self, pool: int, bonus: int) -> dict[str, Fraction]:
        """By outcome. There are none without a roll, or in a contest."""
        if (roll := self.roll) is None or self.contest:
            return {}
        odds = {each.id: Fraction() for each in self.outcomes}
        for each, least, _ in self.bands():
            reached = Fraction(1) if least is None else roll.chance_of(least - bonus, pool)
            odds[each.id] = reached - sum(odds.values())
        return odds
