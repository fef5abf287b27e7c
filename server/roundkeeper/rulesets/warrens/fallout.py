"""Makes results happen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, assert_never

from roundkeeper.engine import audience
from roundkeeper.engine.parts.clocks import Clock, tick
from roundkeeper.engine.parts.factions import crews_of
from roundkeeper.engine.parts.news import announce
from roundkeeper.engine.parts.sites import Passage, reveal_passage, reveal_site
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.results import CommonResult, Tick
from roundkeeper.engine.staging import stage
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import milliseconds
from roundkeeper.engine.words import because, span
from roundkeeper.rulesets.warrens import harm, results, sites, stocks, works
from roundkeeper.rulesets.warrens.actions import Action, update
from roundkeeper.rulesets.warrens.contempt import Faction, take_contempt
from roundkeeper.rulesets.warrens.projects import Landmark, Project, landmark_id
from roundkeeper.rulesets.warrens.results import AnyResult
from roundkeeper.rulesets.warrens.scenario import scenario_of
from roundkeeper.rulesets.warrens.sites import Site
from roundkeeper.rulesets.warrens.terms import (
    Resources,
    amount_of,
    safer,
    stronger,
    weaker,
    worse,
)


@dataclass(frozen=True)
class Cause:
    words: str
    """The whole room hears these, so they give no secret away."""
    faction: str | None = None
    action: Action | None = None
    veiled: bool = False
    """Whether the words hide which faction is behind it."""


def befall(table: Table, befalling: Sequence[AnyResult], cause: Cause) -> None:
    with Fallout(table) as fallout:
        fallout.apply(befalling, cause)


class Fallout:
    """One step's results. Its ticks are netted, and reach the clocks as the `with` block ends."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._ticks: Counter[str] = Counter()
        self._reasons: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, fault: type[BaseException] | None, *_: object) -> None:
        if fault is None:
            for clock, by in self._ticks.items():
                tick(self._table, clock, by, self._reasons[clock])

    def apply(self, befalling: Sequence[AnyResult], cause: Cause) -> None:
        for result in befalling:
            match result:
                case (
                    results.Gain()
                    | results.Lose()
                    | results.Income()
                    | results.Contempt()
                    | results.Hurt()
                ):
                    for faction in self._factions(result.faction or cause.faction):
                        self._on_faction(result, faction, cause)
                case Tick():
                    clock = self._table.known(Clock, result.clock or "")
                    self._ticks[clock.id] += result.by
                    self._reasons.setdefault(clock.id, cause.words)
                case results.TakeScar():
                    harm.scar(self._table, result.text, cause.words)
                case results.HealScar():
                    if scars := self._table.open(harm.Scar):
                        harm.heal(self._table, min(scars, key=lambda scar: scar.at))
                case results.OnSite():
                    self._on_site(result, cause)
                case results.Find():
                    self._find(cause)
                case _ if isinstance(result, CommonResult):
                    stage(self._table, result, cause.words, cause.faction)
                case _:
                    assert cause.action, "scenarios are checked for results that need an action"
                    self._on_action(result, self._table.get(Action, cause.action.id))

    def extend(self, project: Project, by: int, reason: str = "") -> None:
        if by <= -project.left(self._table.now):
            self.finish(project)
            return
        self._table.put(project.extended(by, self._table.now))
        change = f"{span(by)} {'less' if by < 0 else 'longer'}"
        self._table.say(project.audience, because(f"{project.name} will take {change}", reason))

    def finish(self, project: Project) -> None:
        table, faction = self._table, self._table.get(Faction, project.faction)
        table.change(project, status="done", finished_at=table.happened_at)
        table.say(project.audience, f"{project.name} is finished, the work of {faction.name}.")
        table.signal("project.finished", project, project.name, subject=project.blueprint)
        setup = next((s for s in scenario_of(table).projects if s.id == project.blueprint), None)
        if setup is None:
            return
        if setup.once:
            builder = project.banner or faction.id
            table.put(
                Landmark(
                    id=landmark_id(builder, setup.id),
                    audience=audience.factions(builder),
                    faction=builder,
                    blueprint=setup.id,
                )
            )
        words = f"{project.name} ({faction.name})" if project.public else "a finished project"
        self.apply(setup.reward, Cause(words, faction.id, veiled=not project.public))

    def _factions(self, named: str | None) -> list[str]:
        return [faction.id for faction in crews_of(self._table, named)]

    def _on_faction(self, result: results.OnFaction, faction: str, cause: Cause) -> None:
        table = self._table
        if isinstance(result, results.Contempt):
            # Beside a faction's name, even "someone's venture" would say what it has been up to.
            words = "word gets about" if cause.veiled else cause.words
            take_contempt(table, faction, result.by, words)
        elif isinstance(result, results.Hurt):
            doing = cause.action.quoted if cause.action else cause.words
            harm.hurt(table, faction, result.type, result.text or f"after {doing}")
        else:
            assert result.resource, "filled in by the action, or checked with the scenario"
            if isinstance(result, results.Income):
                stocks.change_income(table, faction, result.resource, result.by, "")
            elif isinstance(result, results.Gain):
                stocks.gain(table, faction, Resources().plus(result.resource, result.amount))
            elif lost := stocks.lose(table, faction, result.resource, result.amount):
                stocks.tell(table, faction, f"lost {amount_of(lost, result.resource)}.")

    def _on_site(self, result: results.OnSite, cause: Cause) -> None:
        if result.site is None:
            raise Refusal(
                "conflict", "This action has no site. Choose the site that is meant.", field="site"
            )
        table, site = self._table, self._table.known(Site, result.site)
        if cause.action and result.type != "secure_site" and sites.holds(table, site):
            return
        match result.type:
            case "lost_opportunity":
                sites.collapse(table, site, cause.action.activity if cause.action else "scavenge")
            case "destroy_site":
                sites.destroy(table, site, cause.words)
            case "worsen_site":
                sites.set_position(table, site, worse(site.position), cause.words)
            case "secure_site":
                sites.set_position(table, site, safer(site.position), cause.words)
            case _:
                assert_never(result.type)

    def _find(self, cause: Cause) -> None:
        table = self._table
        for setup in scenario_of(table).sites:
            site = table.get(Site, setup.id)
            if setup.findable and site.hidden and not site.destroyed:
                reveal_site(table, site, cause.words)
                return
        for way in scenario_of(table).passages:
            passage = table.get(Passage, way.known_as)
            ends = (table.get(Site, end) for end in passage.between)
            if way.findable and passage.hidden and not any(e.hidden or e.destroyed for e in ends):
                reveal_passage(table, passage, cause.words)
                return
        for faction in self._factions(cause.faction):
            stocks.gain(self._table, faction, Resources(supplies=1), "from a forgotten cache")

    def _on_action(self, result: results.OnAction, action: Action) -> None:
        table = self._table
        match result:
            case results.ReducedEffect():
                action = update(table, action, effect=weaker(action.effect))
                table.say(action.audience, f"{action.quoted} has only {action.effect} effect.")
            case results.Build():
                works.build(table, action, flimsy=result.flimsy)
            case results.DestroyFoe():
                announce(table, f"Destroyed: {action.foe or 'the foe'}.", action.audience)
            case results.Prepared():
                self._prepare(result, action)
            case results.Hurry() | results.FinishProject():
                project = table.find(Project, action.project)
                if project is None or not project.is_open:
                    raise Refusal("conflict", "This action has no unfinished project to hurry.")
                if isinstance(result, results.Hurry):
                    self.extend(project, -milliseconds(minutes=result.minutes))
                else:
                    self.finish(project)
            case _:
                assert_never(result)

    def _prepare(self, result: results.Prepared, flashback: Action) -> None:
        action = self._table.find(Action, flashback.flashback_of)
        if action is None:
            raise Refusal("conflict", "Only a flashback can better another action's stakes.")
        if result.type == "better_position":
            action = update(self._table, action, position=safer(action.position))
        else:
            action = update(self._table, action, effect=stronger(action.effect))
        self._table.say(
            action.audience,
            f"{action.quoted} is now {action.position}, with {action.effect} effect.",
        )
