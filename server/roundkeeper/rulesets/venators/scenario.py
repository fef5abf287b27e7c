"""What a Venators scenario adds to the common settings."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import (
    PhaseSetup,
    Problem,
    Setup,
    ids_of,
    numbered,
    unknown,
)

from .creation import HunterSheet, Skills
from .dice import USUAL_THRESHOLD, Hits
from .i18n import marked, tr
from .profiles import Profile, Stat

MOST_NPCS = 200

USUAL_SEASONS: Any = ({"name": marked("The hunt"), "rounds": 3},)
USUAL_PHASES = {"hunt": PhaseSetup(minutes=60, auto=False, timed=False)}


class Rules(kit.Input):
    creds: kit.Count = 250
    advance_creds: kit.Count = 50
    edge_xp: kit.Amount = 12
    edge: Annotated[int, Field(strict=True, ge=0, le=20)] = 0
    count_edge_before_paying: kit.Flag = False
    open_table: kit.Flag = True
    settle_seconds: kit.Seconds = 10


class HunterSetup(HunterSheet, Setup):
    id: kit.Slug


class NpcSetup(Setup):
    id: kit.Slug
    name: kit.Name
    notes: kit.Remark = ""
    profile: Profile = Profile()
    skills: Skills = ()


class PreparedSetup(Setup):
    id: kit.Slug
    name: kit.Name
    notes: kit.Remark = ""
    stats: Annotated[tuple[Stat, ...], Field(min_length=1, max_length=2)]
    skill: kit.Name | None = None
    threshold: Hits = USUAL_THRESHOLD
    secret: kit.Flag = False
    against: kit.Slug | None = None
    interval_minutes: kit.Minutes | None = None
    real_time: kit.Flag = False

    def problems(self, key: str) -> Iterator[Problem]:
        if len(set(self.stats)) < len(self.stats):
            yield f"{key}.stats", tr("has the same stat twice. Change one.")
        if self.skill and len(self.stats) > 1:
            yield f"{key}.skill", tr("goes with one stat, not two. Drop it, or a stat.")
        if self.against and (self.secret or self.interval_minutes):
            yield (
                f"{key}.against",
                tr("makes an opposed test, which is neither secret nor extended."),
            )
        if self.real_time and not self.interval_minutes:
            yield f"{key}.interval_minutes", tr("is missing. A real countdown needs it.")


class Scenario(kit.Scenario):
    usual_phase_names: ClassVar[Mapping[str, str]] = {
        "hunt": marked("Hunt", "phase"),
        "legwork": marked("Legwork", "phase"),
        "trouble": marked("Trouble", "phase"),
    }

    seasons: kit.scenarios.Seasons = Field(default=USUAL_SEASONS, validate_default=True)
    phases: Annotated[dict[kit.Slug, PhaseSetup], Field(min_length=1)] = USUAL_PHASES
    rules: Rules = Rules()
    ready_hunters: Annotated[tuple[HunterSetup, ...], Field(max_length=50)] = ()
    npcs: Annotated[tuple[NpcSetup, ...], Field(max_length=MOST_NPCS)] = ()
    tests: Annotated[tuple[PreparedSetup, ...], Field(max_length=200)] = ()

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        for key, hunter in numbered("ready_hunters", self.ready_hunters):
            breaches = hunter.breaches(self.rules.creds, self.rules.advance_creds)
            yield from (
                (key, tr("breaks a rule. {rule}", rule=each))
                for each in (*hunter.gaps(), *breaches)
            )
        for key, test in numbered("tests", self.tests):
            yield from test.problems(key)
            yield from unknown(f"{key}.against", test.against, tr("NPC"), ids_of(self.npcs))


def rules_of(table: kit.Table) -> Rules:
    return Scenario.of(table).rules
