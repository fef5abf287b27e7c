"""What an Underworld scenario adds to the common settings. docs/underworld.md describes it."""

from collections.abc import Iterator
from typing import Annotated, Literal, cast

from pydantic import Field

from roundkeeper.engine import limits
from roundkeeper.engine import scenario as common
from roundkeeper.engine.crews import SMALLEST_CREW
from roundkeeper.engine.problems import Problem, ids_of, numbered, repeated_ids, unknown
from roundkeeper.engine.scenario_checks import KnownIds
from roundkeeper.engine.setups import PhaseSetup, SeasonSetup
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Amount, Count, Flag, Input, Name, Remark, Slug
from roundkeeper.rulesets.underworld.crew_setups import ReadyCrewSetup
from roundkeeper.rulesets.underworld.results import Result
from roundkeeper.rulesets.underworld.terms import DOWNTIME, MOST_MEMBERS, REP_TO_TRADE, CrewAction

MOST_RIVALS = 100

USUAL_SEASONS = (SeasonSetup(name="The Reaches", rounds=3),)
USUAL_PHASES = {
    "streets": PhaseSetup(minutes=10, auto=False, timed=False),
    "jobs": PhaseSetup(minutes=35, auto=False, timed=False),
    DOWNTIME: PhaseSetup(minutes=10, auto=False, timed=False),
}


class Rules(Input):
    coin: Count = 2
    rep: Annotated[int, Field(strict=True, ge=0, lt=REP_TO_TRADE)] = 0
    job_coin: Count = 3
    job_rep: Count = 2
    hoard: Amount = 10
    find_work_with: CrewAction = "sway"
    extra_bad: Annotated[int, Field(strict=True, ge=1, le=4)] = 2
    rival_trouble_rep: Count = 1
    hired_help_coin: Count = 1
    check_pools: Flag = False
    open_table: Flag = False


class RivalSetup(Input):
    id: Slug
    name: Name
    text: Remark = ""
    attitude: Literal["friendly", "neutral", "hostile"] = "neutral"


class JobSetup(Input):
    id: Slug
    name: Name
    text: Remark = ""
    client: Slug | None = None
    coin: Count | None = None
    rep: Count | None = None
    secret: Remark = ""


class Scenario(common.Scenario[Result]):
    crew_size: Annotated[int, Field(strict=True, ge=SMALLEST_CREW, le=MOST_MEMBERS)] = MOST_MEMBERS
    seasons: Annotated[tuple[SeasonSetup, ...], Field(min_length=1, max_length=limits.ROUNDS)] = (
        USUAL_SEASONS
    )
    phases: Annotated[dict[Slug, PhaseSetup], Field(min_length=1)] = USUAL_PHASES
    rules: Rules = Rules()
    ready_crews: Annotated[tuple[ReadyCrewSetup, ...], Field(max_length=50)] = ()
    rivals: Annotated[tuple[RivalSetup, ...], Field(max_length=MOST_RIVALS)] = ()
    jobs: Annotated[tuple[JobSetup, ...], Field(max_length=200)] = ()

    def known_ids(self) -> KnownIds:
        return {**super().known_ids(), "job": ids_of(self.jobs)}

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for name in ("ready_crews", "rivals", "jobs"):
            yield from repeated_ids(name, getattr(self, name))
        for key, crew in numbered("ready_crews", self.ready_crews):
            yield from crew.problems(key)
        crews = {*ids_of(self.factions), *(crew.id for crew in self.crews())}
        for key, rival in numbered("rivals", self.rivals):
            if rival.id in crews:
                yield f"{key}.id", f"“{rival.id}” is already the id of a crew. Change one."
        for key, job in numbered("jobs", self.jobs):
            yield from unknown(f"{key}.client", job.client, "rival", ids_of(self.rivals))


def scenario_of(table: Table) -> Scenario:
    return cast(Scenario, table.game.scenario)


def rules_of(table: Table) -> Rules:
    return scenario_of(table).rules
