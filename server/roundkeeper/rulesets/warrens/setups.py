"""The tables of a Warrens scenario. The defaults are the game’s usual numbers."""

from typing import Annotated, Generic, Self

from pydantic import Field, field_validator

from roundkeeper import kit
from roundkeeper.kit.effects import MOST_EFFECTS, E, FactionEffect, scaled, scaled_effects
from roundkeeper.kit.scenarios import OptionSetup, RoundNumber, Segments, Setup, Voting, reworded

from .i18n import tr
from .terms import EFFECTS, Activity, Effect, Position, Resource, Resources


class StartSetup(kit.Input):
    """What a crew starts with. `built` names projects that it cannot build again."""

    stock: Resources = Resources(supplies=2, tools=2, security=2)
    income: Resources = Resources(supplies=1, tools=1)
    contempt: kit.Count = 0
    built: tuple[kit.Slug, ...] = ()


class CrewSetup(StartSetup):
    """One crew's own start, in place of its faction's. Crews count from 1."""

    crew: kit.Amount


class FactionSetup(StartSetup, kit.scenarios.FactionSetup):
    by_crew: Annotated[tuple[CrewSetup, ...], Field(max_length=kit.limits.FACTIONS)] = ()

    def for_crew(self, number: int) -> StartSetup:
        return next((each for each in self.by_crew if each.crew == number), self)


class TriggerSetup(kit.Input, Generic[E]):
    at: Segments
    results: Annotated[tuple[E, ...], Field(min_length=1, max_length=MOST_EFFECTS)]
    repeat: kit.Flag = False


class ClockSetup(kit.scenarios.ClockSetup, Generic[E]):
    drift_per_round: Annotated[int, Field(strict=True, ge=0, le=kit.limits.SEGMENTS)] = 0
    drift_every_minutes: Annotated[kit.Minutes, Field(ge=0.01)] | None = None
    triggers: Annotated[tuple[TriggerSetup[E], ...], Field(max_length=60)] = ()

    def scaled(self, scale: float) -> Self:
        triggers = [
            each.but(at=scaled(each.at, scale), results=scaled_effects(each.results, scale))
            for each in self.triggers
        ]
        every = self.drift_every_minutes
        return (
            super()
            .scaled(scale)
            .but(
                triggers=triggers,
                drift_per_round=min(kit.limits.SEGMENTS, scaled(self.drift_per_round, scale)),
                drift_every_minutes=every and max(0.01, every / scale),
            )
        )


class SiteSetup(kit.scenarios.SiteSetup, Generic[E]):
    position: Position = "risky"
    effect: Effect = "standard"
    resource: Resource
    loot: Resource | None = None
    max_loot: kit.Amount | None = None
    threat: kit.Slug | None = None
    activities: Annotated[tuple[Activity, ...], Field(min_length=1)] = ("scavenge", "build", "free")
    routine: kit.Flag = False
    findable: kit.Flag = False
    sturdiness: kit.Amount = 1
    partial: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    bad: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()


class ProjectSetup(Setup, Generic[E]):
    id: kit.Slug
    name: kit.Name
    text: kit.Remark = ""
    faction: kit.Slug | None = None
    site: kit.Slug | None = None
    cost: Resources | None = None
    minutes: kit.Minutes | None = None
    reward: Annotated[tuple[E, ...], Field(max_length=MOST_EFFECTS)] = ()
    once: kit.Flag = False
    public: kit.Flag = False

    def shared(self, scale: float, usual_cost: Resources) -> Self:
        """For a banner that builds it once: its crews share the cost, and all get the reward."""
        cost = usual_cost if self.cost is None else self.cost
        return self.but(
            cost={resource: scaled(amount, scale) for resource, amount in cost.amounts()},
            reward=[
                each.but(faction=each.faction or self.faction)
                if isinstance(each, FactionEffect)
                else each
                for each in scaled_effects(self.reward, scale)
            ],
        )


class ChoiceSetup(OptionSetup[E], Generic[E]):
    ending: kit.Slug | None = None


class DilemmaSetup(kit.Input, Generic[E]):
    round: RoundNumber
    title: kit.Name
    text: kit.Text
    options: Annotated[tuple[ChoiceSetup[E], ...], Field(min_length=2, max_length=6)]
    vote: Voting | None = None


class ByEffect(kit.Input):
    limited: kit.Amount
    standard: kit.Amount
    great: kit.Amount

    def __getitem__(self, effect: Effect) -> int:
        amount: int = getattr(self, effect)
        return amount


class Rules(kit.Input):
    actions: kit.Count = 2
    assists: kit.Count = 2
    flashbacks: kit.Count = 1
    scar_limit: kit.Amount = 6
    scars_per_scale: kit.Count = 2
    scar_reprieve: kit.Amount = 2
    contempt_per_income: kit.Amount = 3
    contempt_bar: kit.Amount = 6
    routine: tuple[Activity, ...] = ()
    routine_seconds: kit.Seconds = 20
    project_cost: Resources = Resources(supplies=1, tools=1)
    project_minutes: kit.Minutes = 15
    cancel_seconds: kit.Seconds = 60
    loot: ByEffect = ByEffect(limited=1, standard=2, great=3)
    max_loot: kit.Amount = 4
    hurry_minutes: ByEffect = ByEffect(limited=5, standard=10, great=15)
    strike: ByEffect = ByEffect(limited=1, standard=2, great=3)
    critical_strike: kit.Amount = 4
    flimsy_cost: Resources = Resources(tools=1)

    @field_validator("routine")
    @classmethod
    def _never_free_form(cls, activities: tuple[Activity, ...]) -> tuple[Activity, ...]:
        if "free" in activities:
            raise ValueError(
                reworded(
                    tr("cannot hold “free”, which always waits for a GM. Take it out."),
                    tr("This cannot hold free-form, which always waits for a GM. Take it out."),
                )
            )
        return activities

    @field_validator("hurry_minutes")
    @classmethod
    def _within_a_day(cls, minutes: ByEffect) -> ByEffect:
        if max(minutes[each] for each in EFFECTS) > kit.limits.COUNTDOWN_SECONDS // 60:
            raise ValueError(tr("is longer than any project can be. Keep it to a day."))
        return minutes
