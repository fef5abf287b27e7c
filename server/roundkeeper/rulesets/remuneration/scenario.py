"""What a Remuneration scenario adds to the common settings."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import (
    PhaseSetup,
    Problem,
    Setup,
    numbered,
    reworded,
)

from . import lists, tables
from .i18n import marked, tr
from .setups import Background, Calm, DeathRow, Described, Job, PanicRow, Ware
from .sheet import CharacterSheet, Lists

MOST_SLOTS = 8

USUAL_PHASES = {
    "contract": PhaseSetup(minutes=50, auto=False, timed=False),
    "layover": PhaseSetup(minutes=10, auto=False, timed=False),
}
USUAL_SEASONS: Any = ({"name": marked("On contract"), "rounds": 3},)

Backgrounds = Annotated[tuple[Background, ...], Field(min_length=1, max_length=12)]
Rollable = Annotated[tuple[kit.Name, ...], Field(min_length=1, max_length=100)]


class Rules(kit.Input):
    hindrance_slots: Annotated[int, Field(strict=True, ge=1, le=MOST_SLOTS)] = 3
    failure_calm: Calm = 1
    insolvent: kit.Amount = 250_000
    contract_pay: kit.Count = 6_000
    trait_contracts: kit.Amount = 3
    check_pools: kit.Flag = False
    open_table: kit.Flag = True
    tags_only: kit.Flag = False


class ReadySetup(CharacterSheet, Setup):
    id: kit.Slug
    text: kit.Remark = ""


class Scenario(kit.Scenario):
    usual_phase_names: ClassVar[Mapping[str, str]] = {
        "contract": marked("Contract", "phase"),
        "layover": marked("Layover", "phase"),
    }

    seasons: kit.scenarios.Seasons = Field(default=USUAL_SEASONS, validate_default=True)
    phases: Annotated[dict[kit.Slug, PhaseSetup], Field(min_length=1)] = USUAL_PHASES
    rules: Rules = Rules()
    ready_characters: Annotated[tuple[ReadySetup, ...], Field(max_length=50)] = ()
    species: Backgrounds = Field(default=lists.SPECIES, validate_default=True)
    histories: Backgrounds = Field(default=lists.HISTORIES, validate_default=True)
    jobs: Annotated[tuple[Job, ...], Field(min_length=1, max_length=12)] = Field(
        default=lists.JOBS, validate_default=True
    )
    trinkets: Rollable = Field(default=lists.TRINKETS, validate_default=True)
    patches: Rollable = Field(default=lists.PATCHES, validate_default=True)
    wares: Annotated[tuple[Ware, ...], Field(max_length=50)] = Field(
        default=lists.WARES, validate_default=True
    )
    panic_table: Annotated[tuple[PanicRow, ...], Field(min_length=9, max_length=9)] = Field(
        default=tables.PANIC, validate_default=True
    )
    death_table: Annotated[tuple[DeathRow, ...], Field(min_length=11, max_length=11)] = Field(
        default=tables.DEATH, validate_default=True
    )

    @property
    def lists(self) -> Lists:
        return Lists(self.species, self.histories, self.jobs)

    def problems(self) -> Iterator[Problem]:
        yield from super().problems()
        yield from _repeated_names("wares", self.wares)
        for name, options in self.lists._asdict().items():
            yield from _repeated_names(name, options)
            for key, background in numbered(name, options):
                yield from _repeated_names(f"{key}.traits", background.traits)
        for key, ready in numbered("ready_characters", self.ready_characters):
            for breach in ready.breaches(self.lists, show=str):
                yield key, tr("breaks a rule. {rule}", rule=breach)


def _repeated_names(key: str, things: Sequence[Described]) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for place, thing in numbered(key, things):
        if first.setdefault(thing.name, place) != place:
            in_a_file = tr("is already the name of {key}. Change one.", key=first[thing.name])
            on_a_form = tr("Another of these has the same name. Change one.")
            yield f"{place}.name", reworded(in_a_file, on_a_form)


def rules_of(table: kit.Table) -> Rules:
    return Scenario.of(table).rules
