"""What a Warrens scenario can set. The defaults are the game's usual numbers."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self, cast

from pydantic import Field, field_validator

from roundkeeper.engine import limits, setups
from roundkeeper.engine import scenario as common
from roundkeeper.engine.crews import crew_count
from roundkeeper.engine.loops import Consequences, Link
from roundkeeper.engine.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.engine.results import scaled, scaled_ticks
from roundkeeper.engine.scenario import scaled_options
from roundkeeper.engine.scenario_checks import (
    KnownIds,
    naming_problems,
    public_site_problems,
    round_problems,
)
from roundkeeper.engine.setups import (
    OptionSetup,
    PhaseSetup,
    RoundNumber,
    SeasonSetup,
    Segments,
    Voting,
)
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import (
    Amount,
    Count,
    Flag,
    Input,
    Minutes,
    Name,
    Remark,
    Seconds,
    Slug,
    Text,
)
from roundkeeper.rulesets.warrens.results import (
    AnyResult,
    Find,
    OnAction,
    OnFaction,
    ReducedEffect,
    Result,
    Results,
    left_open,
)
from roundkeeper.rulesets.warrens.terms import (
    ACTION,
    COUNCIL,
    RECKONING,
    Activity,
    Effect,
    Position,
    Resource,
    Resources,
)

USUAL_PHASES = {
    COUNCIL: PhaseSetup(minutes=7),
    ACTION: PhaseSetup(minutes=10),
    RECKONING: PhaseSetup(minutes=3),
}
USUAL_SEASONS = tuple(SeasonSetup(name=name) for name in ("Spring", "Summer", "Autumn", "Winter"))


class FactionSetup(setups.FactionSetup):
    stock: Resources = Resources(supplies=2, tools=2, security=2)
    income: Resources = Resources(supplies=1, tools=1)
    contempt: Count = 0


class TriggerSetup(Input):
    at: Segments
    results: Annotated[Results, Field(min_length=1)]
    repeat: Flag = False


class ClockSetup(setups.ClockSetup):
    drift_per_round: Annotated[int, Field(strict=True, ge=0, le=limits.SEGMENTS)] = 0
    drift_every_minutes: Annotated[Minutes, Field(ge=0.01)] | None = None
    triggers: Annotated[tuple[TriggerSetup, ...], Field(max_length=60)] = ()

    def scaled(self, scale: float) -> Self:
        triggers = [
            each.but(at=scaled(each.at, scale), results=scaled_ticks(each.results, scale))
            for each in self.triggers
        ]
        every = self.drift_every_minutes
        return (
            super()
            .scaled(scale)
            .but(
                triggers=triggers,
                drift_per_round=min(limits.SEGMENTS, scaled(self.drift_per_round, scale)),
                drift_every_minutes=every and max(0.01, every / scale),
            )
        )


class SiteSetup(setups.SiteSetup):
    position: Position = "risky"
    effect: Effect = "standard"
    resource: Resource
    loot: Resource | None = None
    max_loot: Amount | None = None
    threat: Slug | None = None
    activities: Annotated[tuple[Activity, ...], Field(min_length=1)] = ("scavenge", "build", "free")
    routine: Flag = False
    findable: Flag = False
    sturdiness: Amount = 1
    partial: Results = ()
    bad: Results = ()


class ProjectSetup(Input):
    id: Slug
    name: Name
    text: Remark = ""
    faction: Slug | None = None
    site: Slug | None = None
    cost: Resources | None = None
    minutes: Minutes | None = None
    reward: Results = ()
    once: Flag = False
    public: Flag = False

    def scaled(self, scale: float, usual_cost: Resources) -> Self:
        """For a banner that builds it once: its crews share the cost, and all get the reward."""
        cost = usual_cost if self.cost is None else self.cost
        return self.but(
            cost={resource: scaled(amount, scale) for resource, amount in cost.amounts()},
            reward=[
                each.but(faction=each.faction or self.faction)
                if isinstance(each, OnFaction)
                else each
                for each in scaled_ticks(self.reward, scale)
            ],
        )


class ChoiceSetup(OptionSetup[Result]):
    ending: Slug | None = None


class DilemmaSetup(Input):
    round: RoundNumber
    title: Name
    text: Text
    options: Annotated[tuple[ChoiceSetup, ...], Field(min_length=2, max_length=6)]
    vote: Voting | None = None


class ByEffect(Input):
    limited: Amount
    standard: Amount
    great: Amount

    def __getitem__(self, effect: Effect) -> int:
        amount: int = getattr(self, effect)
        return amount


class Rules(Input):
    actions: Count = 2
    assists: Count = 2
    flashbacks: Count = 1
    scar_limit: Amount = 6
    scars_per_scale: Count = 2
    scar_reprieve: Amount = 2
    contempt_per_income: Amount = 3
    contempt_bar: Amount = 6
    routine: tuple[Activity, ...] = ()
    routine_seconds: Seconds = 20
    project_cost: Resources = Resources(supplies=1, tools=1)
    project_minutes: Minutes = 15
    cancel_seconds: Seconds = 60
    loot: ByEffect = ByEffect(limited=1, standard=2, great=3)
    max_loot: Amount = 4
    hurry_minutes: ByEffect = ByEffect(limited=5, standard=10, great=15)
    strike: ByEffect = ByEffect(limited=1, standard=2, great=3)
    critical_strike: Amount = 4
    flimsy_cost: Resources = Resources(tools=1)

    @field_validator("routine")
    @classmethod
    def _never_free_form(cls, activities: tuple[Activity, ...]) -> tuple[Activity, ...]:
        if "free" in activities:
            raise ValueError("cannot hold “free”, which always waits for a GM. Take it out.")
        return activities

    @field_validator("hurry_minutes")
    @classmethod
    def _within_a_day(cls, minutes: ByEffect) -> ByEffect:
        if max(minutes.limited, minutes.standard, minutes.great) > limits.COUNTDOWN_SECONDS // 60:
            raise ValueError("is longer than any project can be. Keep it to a day.")
        return minutes


class Scenario(common.Scenario[Result]):
    factions: Annotated[tuple[FactionSetup, ...], Field(min_length=1, max_length=limits.FACTIONS)]
    seasons: Annotated[tuple[SeasonSetup, ...], Field(min_length=1, max_length=limits.ROUNDS)] = (
        USUAL_SEASONS
    )
    phases: dict[Slug, PhaseSetup] = USUAL_PHASES
    clocks: Annotated[tuple[ClockSetup, ...], Field(max_length=limits.CLOCKS)] = (
        ClockSetup(id="blight", name="Blight Border"),
        ClockSetup(id="army", name="Occupying Army"),
    )
    rules: Rules = Rules()
    sites: Annotated[tuple[SiteSetup, ...], Field(max_length=limits.SITES)] = ()
    projects: Annotated[tuple[ProjectSetup, ...], Field(max_length=500)] = ()
    dilemmas: tuple[DilemmaSetup, ...] = ()
    ending_if_survived: Slug | None = None
    ending_if_fallen: Slug | None = None

    @field_validator("phases")
    @classmethod
    def _in_the_rounds_order(cls, given: dict[str, PhaseSetup]) -> dict[str, PhaseSetup]:
        for name in given:
            for _, words in unknown("", name, "phase", USUAL_PHASES):
                raise ValueError(words)
        return USUAL_PHASES | given

    @property
    def actions_a_round(self) -> int:
        return self.crew_count * self.rules.actions

    def scaled(self, scale: float) -> Self:
        # Scars from triggers and councils do not multiply, so the limit grows more slowly.
        rules = self.rules
        limit = scaled(1, rules.scar_limit + rules.scars_per_scale * (scale - 1))
        reprieve = scaled(rules.scar_reprieve, limit / rules.scar_limit)
        return (
            super()
            .scaled(scale)
            .but(
                rules=rules.but(scar_limit=limit, scar_reprieve=reprieve),
                sites=[site.but(sturdiness=scaled(site.sturdiness, scale)) for site in self.sites],
                dilemmas=[d.but(options=scaled_options(d.options, scale)) for d in self.dilemmas],
                projects=list(self._scaled_projects(scale)),
            )
        )

    def _scaled_projects(self, scale: float) -> Iterator[ProjectSetup]:
        crews = {each.id: crew_count(each.players, self.crew_size) for each in self.factions}
        for project in self.projects:
            share = min(scale, crews[project.faction]) if project.faction and project.once else 1
            yield project if share == 1 else project.scaled(share, self.rules.project_cost)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from repeated_ids("projects", self.projects)
        known, sites = self.known_ids(), {site.id: site for site in self.sites}
        yield from self._clock_problems(known)
        yield from self._site_problems(known)
        for key, project in numbered("projects", self.projects):
            yield from unknown(f"{key}.faction", project.faction, "faction", known["faction"])
            yield from public_site_problems(f"{key}.site", project.site, sites)
        rounds: set[int] = set()
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            yield from round_problems(self, f"{key}.round", dilemma.round)
            if dilemma.round in rounds:
                yield f"{key}.round", "already has a dilemma. Give this one another round."
            rounds.add(dilemma.round)
        for key, ending in self.endings_named():
            yield from unknown(key, ending, "ending", ids_of(self.endings))

    def endings_named(self) -> Iterator[tuple[str, str | None]]:
        """By key, what tells a forecast which ending fits. No real game is held to it."""
        yield "ending_if_survived", self.ending_if_survived
        yield "ending_if_fallen", self.ending_if_fallen
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            for place, option in numbered(f"{key}.options", dilemma.options):
                yield f"{place}.ending", option.ending

    def results(self) -> Iterator[tuple[str, Sequence[AnyResult]]]:
        yield from super().results()
        for key, clock in numbered("clocks", self.clocks):
            for place, trigger in numbered(f"{key}.triggers", clock.triggers):
                yield f"{place}.results", trigger.results
        for key, project in numbered("projects", self.projects):
            yield f"{key}.reward", project.reward
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            for place, option in numbered(f"{key}.options", dilemma.options):
                yield f"{place}.results", option.results

    def result_problems(self, key: str, result: AnyResult) -> Iterator[Problem]:
        if isinstance(result, OnAction):
            yield f"{key}.type", f"“{result.type}” only follows a roll. Take it out."
        elif field := left_open(result):
            yield f"{key}.{field}", "is missing. Add it."

    def consequences(self) -> Consequences:
        findable = [Link("passage", each.known_as) for each in self.passages if each.findable]
        triggers = ((Link("clock", c.id), t.results) for c in self.clocks for t in c.triggers)
        for link, results in (*super().consequences(), *triggers):
            yield link, results
            if Find() in results:
                yield link, findable

    def _clock_problems(self, known: KnownIds) -> Iterator[Problem]:
        for needed in sorted({"blight", "army"} - set(known["clock"])):
            yield "clocks", f'lack the game\'s own “{needed}”. Add a clock with id = "{needed}".'
        for key, clock in numbered("clocks", self.clocks):
            if clock.id == "scars":
                yield f"{key}.id", "“scars” is taken by the Scar limit. Choose another id."
            for place, trigger in numbered(f"{key}.triggers", clock.triggers):
                if trigger.at > clock.segments:
                    yield f"{place}.at", f"is past the clock's {clock.segments} segments. Lower it."

    def _site_problems(self, known: KnownIds) -> Iterator[Problem]:
        for key, site in numbered("sites", self.sites):
            yield from unknown(f"{key}.threat", site.threat, "clock", known["clock"])
            if any(clock.id == site.threat and clock.hidden for clock in self.clocks):
                yield f"{key}.threat", "would give a hidden clock away. Name a public one."
            if site.findable and not site.hidden:
                yield f"{key}.findable", "needs the site to be hidden. Add hidden = true."
            for name in ("partial", "bad"):
                for place, result in numbered(f"{key}.{name}", getattr(site, name)):
                    yield from naming_problems(place, result, known)
                    if isinstance(result, OnAction) and not isinstance(result, ReducedEffect):
                        yield f"{place}.type", f"“{result.type}” is a roll's reward. Take it out."


def scenario_of(table: Table) -> Scenario:
    return cast(Scenario, table.game.scenario)


def rules_of(table: Table) -> Rules:
    return scenario_of(table).rules
