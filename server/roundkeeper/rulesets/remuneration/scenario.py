"""What a Remuneration scenario adds to the common settings."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.scenarios import (
    PhaseSetup,
    Problem,
    SeasonSetup,
    Setup,
    numbered,
    reworded,
)
from roundkeeper.rulesets.remuneration.i18n import tr

from . import lists, tables
from .setups import Background, Calm, DeathRow, Described, Job, PanicRow, Ware
from .sheet import CharacterSheet, Lists

MOST_SLOTS = 8

USUAL_PHASES = {
    "contract": PhaseSetup(minutes=50, auto=False, timed=False),
    "layover": PhaseSetup(minutes=10, auto=False, timed=False),
}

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
    seasons: kit.scenarios.Seasons = (SeasonSetup(name="On contract", rounds=3),)
    phases: Annotated[dict[kit.Slug, PhaseSetup], Field(min_length=1)] = USUAL_PHASES
    rules: Rules = Rules()
    ready_characters: Annotated[tuple[ReadySetup, ...], Field(max_length=50)] = ()
    species: Backgrounds = lists.SPECIES
    histories: Backgrounds = lists.HISTORIES
    jobs: Annotated[tuple[Job, ...], Field(min_length=1, max_length=12)] = lists.JOBS
    trinkets: Rollable = lists.TRINKETS
    patches: Rollable = lists.PATCHES
    wares: Annotated[tuple[Ware, ...], Field(max_length=50)] = lists.WARES
    panic_table: Annotated[tuple[PanicRow, ...], Field(min_length=9, max_length=9)] = tables.PANIC
    death_table: Annotated[tuple[DeathRow, ...], Field(min_length=11, max_length=11)] = tables.DEATH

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
            yield from ((key, f"breaks a rule. {each}") for each in ready.breaches(self.lists))


def _repeated_names(key: str, things: Sequence[Described]) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for place, thing in numbered(key, things):
        if first.setdefault(thing.name, place) != place:
            in_a_file = tr("is already the name of {key}. Change one.", key=first[thing.name])
            on_a_form = tr("Another of these has the same name. Change one.")
            yield f"{place}.name", reworded(in_a_file, on_a_form)


def rules_of(table: kit.Table) -> Rules:
    return Scenario.of(table).rules
