"""Makes a scenario's results happen, and puts them in words."""

from collections.abc import Sequence
from typing import assert_never

from roundkeeper.engine import staging
from roundkeeper.engine.audience import GMS
from roundkeeper.engine.parts.factions import crews_of, side_named
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import capitalised, signed
from roundkeeper.rulesets.underworld.crews import name_of, tell
from roundkeeper.rulesets.underworld.entanglements import entangle, name_trouble
from roundkeeper.rulesets.underworld.gear import add_gear, has_room_for_gear
from roundkeeper.rulesets.underworld.jobs import Lead, offer_lead, why_not_offered
from roundkeeper.rulesets.underworld.purse import earned, gain
from roundkeeper.rulesets.underworld.results import (
    AnyResult,
    Entangle,
    JobOffer,
    Loot,
    OnCrew,
    Windfall,
)
from roundkeeper.rulesets.underworld.terms import title


def befall(table: Table, results: Sequence[AnyResult], cause: str, faction: str | None) -> None:
    for result in results:
        if isinstance(result, OnCrew):
            for crew in crews_of(table, result.faction or faction):
                _befall_crew(table, result, crew.id, cause)
        else:
            staging.stage(table, result, cause, faction)


def _befall_crew(table: Table, result: OnCrew, crew: str, cause: str) -> None:
    match result:
        case Windfall():
            by = earned(table, crew, result.by) if result.type == "rep" else result.by
            gain(table, crew, result.type, by, cause)
        case JobOffer():
            lead = table.get(Lead, result.job)
            if why_not := why_not_offered(table, crew, lead.name, lead.id):
                table.say(GMS, why_not)
            else:
                offer_lead(table, lead, crew)
        case Loot() if has_room_for_gear(table, crew):
            found = {"name": result.name, "boosts": result.boosts, "carrier": None}
            gear = add_gear(table, crew, found=True, **found)
            tell(table, crew, f"{name_of(table, crew)} gain {gear.name} ({gear.effect}).")
        case Loot():
            tell(table, crew, f"{name_of(table, crew)} have no room for {result.name}.")
        case Entangle():
            name_trouble(table, entangle(table, crew), result.trouble, result.text)
        case _:
            assert_never(result)


def describe(
    table: Table, results: Sequence[AnyResult], *, veiled: bool = True, for_all: bool = False
) -> tuple[str, ...]:
    return tuple(capitalised(_in_words(table, each, veiled, for_all)) for each in results)


def _in_words(table: Table, result: AnyResult, veiled: bool, for_all: bool) -> str:
    match result:
        case Windfall():
            words = f"{signed(result.by)} {result.type.title()}"
        case JobOffer():
            words = "a job" if veiled else f"the job “{table.get(Lead, result.job).name}”"
        case Loot():
            words = result.name
        case Entangle():
            words = "trouble" if veiled else title(result.trouble)
        case _:
            return staging.in_words(table, result, veiled)
    if result.faction:
        return f"{words} for {side_named(table, result.faction).name}"
    return f"{words} for every crew" if for_all else words
