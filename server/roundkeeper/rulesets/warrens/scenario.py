"""What a Warrens scenario can set, and what can be wrong with it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Generic, Self

from pydantic import Field, field_validator

from roundkeeper import kit
from roundkeeper.kit.effects import E, Link, scaled
from roundkeeper.kit.scenarios import (
    KnownIds,
    PhaseSetup,
    Problem,
    crews_wanted,
    ids_of,
    numbered,
    public_site_problems,
    reworded,
    unknown,
)
from roundkeeper.rulesets.warrens.i18n import marked

from .i18n import tr
from .setups import ClockSetup, DilemmaSetup, FactionSetup, ProjectSetup, Rules, SiteSetup
from .terms import ACTION, COUNCIL, RECKONING

USUAL_PHASES = {
    COUNCIL: PhaseSetup(minutes=7),
    ACTION: PhaseSetup(minutes=10),
    RECKONING: PhaseSetup(minutes=3),
}
USUAL_SEASONS: Any = tuple(
    {"name": name}
    for name in (marked("Spring"), marked("Summer"), marked("Autumn"), marked("Winter"))
)
USUAL_CLOCKS: Any = (
    {"id": "blight", "name": marked("Blight Border")},
    {"id": "army", "name": marked("Occupying Army")},
)


class Scenario(kit.Scenario[E], Generic[E]):
    factions: Annotated[
        tuple[FactionSetup, ...], Field(min_length=1, max_length=kit.limits.FACTIONS)
    ]
    seasons: kit.scenarios.Seasons = Field(default=USUAL_SEASONS, validate_default=True)
    phases: dict[kit.Slug, PhaseSetup] = USUAL_PHASES
    clocks: Annotated[tuple[ClockSetup[E], ...], Field(max_length=kit.limits.CLOCKS)] = Field(
        default=USUAL_CLOCKS, validate_default=True
    )
    rules: Rules = Rules()
    sites: Annotated[tuple[SiteSetup[E], ...], Field(max_length=kit.limits.SITES)] = ()
    projects: Annotated[tuple[ProjectSetup[E], ...], Field(max_length=500)] = ()
    dilemmas: tuple[DilemmaSetup[E], ...] = ()
    scars: tuple[kit.Text, ...] = ()
    ending_if_survived: kit.Slug | None = None
    ending_if_fallen: kit.Slug | None = None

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
                dilemmas=[
                    d.but(options=[o.scaled(scale) for o in d.options]) for d in self.dilemmas
                ],
                projects=list(self._scaled_projects(scale)),
            )
        )

    def _scaled_projects(self, scale: float) -> Iterator[ProjectSetup[E]]:
        crews = {each.id: crews_wanted(each, self.crew_size) for each in self.factions}
        for project in self.projects:
            share = min(scale, crews[project.faction]) if project.faction and project.once else 1
            yield project if share == 1 else project.shared(share, self.rules.project_cost)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        known, sites = self.known_ids(), {site.id: site for site in self.sites}
        yield from self._clock_problems(known)
        yield from self._site_problems(known)
        for key, project in numbered("projects", self.projects):
            yield from unknown(f"{key}.faction", project.faction, "faction", known["faction"])
            yield from public_site_problems(f"{key}.site", project.site, sites)
        for key, faction in numbered("factions", self.factions):
            for crew_key, crew in ((key, faction), *numbered(f"{key}.by_crew", faction.by_crew)):
                for place, built in numbered(f"{crew_key}.built", crew.built):
                    yield from unknown(place, built, "project", ids_of(self.projects))
        rounds: set[int] = set()
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            yield from self.round_problems(f"{key}.round", dilemma.round)
            if dilemma.round in rounds:
                yield f"{key}.round", tr("already has a dilemma. Give this one another round.")
            rounds.add(dilemma.round)
            if dilemma.vote:
                yield from dilemma.vote.problems(f"{key}.vote", self.group_setups)
        for key, ending in self.endings_named():
            yield from unknown(key, ending, "ending", ids_of(self.endings))

    def endings_named(self) -> Iterator[tuple[str, str | None]]:
        """By key, what tells a forecast which ending fits. No real game is held to it."""
        yield "ending_if_survived", self.ending_if_survived
        yield "ending_if_fallen", self.ending_if_fallen
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            for place, option in numbered(f"{key}.options", dilemma.options):
                yield f"{place}.ending", option.ending

    def effect_lists(self) -> Iterator[tuple[str, Sequence[kit.Effect]]]:
        yield from super().effect_lists()
        for key, dilemma in numbered("dilemmas", self.dilemmas):
            for place, option in numbered(f"{key}.options", dilemma.options):
                yield f"{place}.results", option.results

    def triggers(self) -> Iterator[tuple[Link, Iterable[kit.Effect]]]:
        yield from super().triggers()
        yield from ((Link("clock", c.id), t.results) for c in self.clocks for t in c.triggers)

    def _clock_problems(self, known: KnownIds) -> Iterator[Problem]:
        for needed in sorted({"blight", "army"} - set(known["clock"])):
            yield (
                "clocks",
                reworded(
                    tr('lack the game\'s own “{id}”. Add a clock with id = "{id}".', id=needed),
                    tr("The rules need the “{id}” clock.", id=needed),
                ),
            )
        for key, clock in numbered("clocks", self.clocks):
            if clock.id == "scars":
                yield (
                    f"{key}.id",
                    reworded(
                        tr("“scars” is taken by the Scar limit. Choose another id."),
                        tr("Its id in the file is taken by the Scar limit."),
                    ),
                )
            for place, trigger in numbered(f"{key}.triggers", clock.triggers):
                if trigger.at > clock.segments:
                    yield (
                        f"{place}.at",
                        tr(
                            "is past the clock's {segments} segments. Lower it.",
                            segments=clock.segments,
                        ),
                    )

    def _site_problems(self, known: KnownIds) -> Iterator[Problem]:
        for key, site in numbered("sites", self.sites):
            yield from unknown(f"{key}.threat", site.threat, "clock", known["clock"])
            if any(clock.id == site.threat and clock.hidden for clock in self.clocks):
                yield f"{key}.threat", tr("would give a hidden clock away. Name a public one.")
            if site.findable and not site.hidden:
                yield (
                    f"{key}.findable",
                    reworded(
                        tr("needs the site to be hidden. Add hidden = true."),
                        tr("This needs the site to be hidden. Tick “Hidden”."),
                    ),
                )
            for name in ("partial", "bad"):
                for place, result in numbered(f"{key}.{name}", getattr(site, name)):
                    yield from result.unknown_names(place, known)
                    if getattr(result, "is_reward", False):
                        yield (
                            f"{place}.type",
                            reworded(
                                tr("“{type}” is a roll's reward. Take it out.", type=result.type),
                                tr("This can only come of a roll. Choose another kind."),
                            ),
                        )


def rules_of(table: kit.Table) -> Rules:
    return Scenario.of(table).rules
