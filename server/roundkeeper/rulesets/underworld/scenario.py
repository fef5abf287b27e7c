"""What an Underworld scenario adds to the common settings."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import (
    SMALLEST_CREW,
    PhaseSetup,
    Problem,
    Setup,
    ids_of,
    numbered,
    reworded,
    unknown,
)

from .crew_setups import ReadyCrewSetup
from .i18n import marked, tr
from .terms import DOWNTIME, MOST_MEMBERS, REP_TO_TRADE, CrewAction

MOST_RIVALS = 100

USUAL_PHASES = {
    "streets": PhaseSetup(minutes=10, auto=False, timed=False),
    "jobs": PhaseSetup(minutes=35, auto=False, timed=False),
    DOWNTIME: PhaseSetup(minutes=10, auto=False, timed=False),
}
USUAL_SEASONS: Any = ({"name": marked("The Reaches"), "rounds": 3},)


class Rules(kit.Input):
    coin: kit.Count = 2
    rep: Annotated[int, Field(strict=True, ge=0, lt=REP_TO_TRADE)] = 0
    job_coin: kit.Count = 3
    job_rep: kit.Count = 2
    hoard: kit.Amount = 10
    find_work_with: CrewAction = "sway"
    extra_bad: Annotated[int, Field(strict=True, ge=1, le=4)] = 2
    rival_trouble_rep: kit.Count = 1
    hired_help_coin: kit.Count = 1
    check_pools: kit.Flag = False
    open_table: kit.Flag = False


class RivalSetup(Setup):
    id: kit.Slug
    name: kit.Name
    text: kit.Remark = ""
    attitude: Literal["friendly", "neutral", "hostile"] = "neutral"


class JobSetup(Setup):
    named_by = "job"

    id: kit.Slug
    name: kit.Name
    text: kit.Remark = ""
    client: kit.Slug | None = None
    coin: kit.Count | None = None
    rep: kit.Count | None = None
    secret: kit.Remark = ""


class Scenario(kit.Scenario):
    usual_phase_names: ClassVar = {
        "streets": marked("Streets"),
        "jobs": marked("Jobs"),
        DOWNTIME: marked("Downtime"),
    }
    crew_size: Annotated[int, Field(strict=True, ge=SMALLEST_CREW, le=MOST_MEMBERS)] = MOST_MEMBERS
    seasons: kit.scenarios.Seasons = Field(default=USUAL_SEASONS, validate_default=True)
    phases: Annotated[dict[kit.Slug, PhaseSetup], Field(min_length=1)] = USUAL_PHASES
    rules: Rules = Rules()
    ready_crews: Annotated[tuple[ReadyCrewSetup, ...], Field(max_length=50)] = ()
    rivals: Annotated[tuple[RivalSetup, ...], Field(max_length=MOST_RIVALS)] = ()
    jobs: Annotated[tuple[JobSetup, ...], Field(max_length=200)] = ()

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, crew in numbered("ready_crews", self.ready_crews):
            yield from crew.problems(key)
        crews = {*ids_of(self.factions), *(crew.id for crew in self.crews())}
        for key, rival in numbered("rivals", self.rivals):
            if rival.id in crews:
                yield (
                    f"{key}.id",
                    reworded(
                        tr("“{id}” is already the id of a crew. Change one.", id=rival.id),
                        tr("A crew has the same id in the file."),
                    ),
                )
        for key, job in numbered("jobs", self.jobs):
            yield from unknown(f"{key}.client", job.client, tr("rival"), ids_of(self.rivals))


def rules_of(table: kit.Table) -> Rules:
    return Scenario.of(table).rules
