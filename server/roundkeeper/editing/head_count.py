"""Fits a scenario to a number of players, and says what a scenario comes to."""

from collections.abc import Sequence
from math import ceil
from operator import attrgetter
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Input, Json, pick
from roundkeeper.common.words import labelled
from roundkeeper.editing.checking import check, valid_scenario
from roundkeeper.editing.form import Form
from roundkeeper.features.factions.crews import crew_count, crews_in
from roundkeeper.features.factions.keys import MOST_GMS
from roundkeeper.features.factions.setups import FactionSetup
from roundkeeper.features.factions.sides import Look
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import tr, trn
from roundkeeper.scenario_file import values_in


class HeadCount(Input):
    players: Annotated[int, Field(strict=True, ge=1, le=limits.SEATS)]
    gms: Annotated[int, Field(strict=True, ge=1, le=MOST_GMS)] | None = None
    """Left out, each GM keeps as many crews to rule on as before."""
    keep_parts: Flag = False
    """Whether named parts that nobody will play keep their seats."""


class FactionTotals(Look):
    crews: list[int]


class Figure(TypedDict):
    label: str
    value: float


class Totals(TypedDict):
    players: int
    gms: int
    crews: int
    rounds: int
    minutes: float
    scale: float
    factions: list[FactionTotals]
    figures: list[Figure]


class DroppedPart(TypedDict):
    name: str
    mentioned: bool


class Fitted(TypedDict):
    scenario: Json
    comes_to: Totals
    dropped: list[DroppedPart]


def fitted(form: Form, settings: Json, count: HeadCount) -> Fitted:
    before = valid_scenario(form, settings)
    if count.players < len(before.factions):
        words = trn(
            "{count} faction needs {count} player. Remove a faction first.",
            "{count} factions need {count} players. Remove a faction first.",
            len(before.factions),
        )
        raise Refusal("conflict", words)
    shares = _shares([faction.players for faction in before.factions], count.players)
    factions = [
        _with_crews_to_fit(_seated(written, share, count.keep_parts), old, before.crew_size)
        for written, old, share in zip(settings["factions"], before.factions, shares, strict=True)
    ]
    changed = settings | {"factions": factions}
    crews = form.model.model_validate(changed).crew_count
    changed["gms"] = count.gms or min(MOST_GMS, ceil(before.gms * crews / before.crew_count))
    if crews > before.crew_count and not before.balanced_for and before.actions_a_round:
        changed["balanced_for"] = before.actions_a_round
    after, problems = check(form, changed)
    if after is None:
        why = labelled(form.label_of(problems[0].path[0]), problems[0].words)
        raise Refusal("limit", tr("That many will not fit. {reason}", reason=why))
    text = "\n".join(each for each in values_in(changed) if isinstance(each, str))
    dropped: list[DroppedPart] = [
        {"name": part.name, "mentioned": part.name in text}
        for old, new in zip(before.factions, after.factions, strict=True)
        for part in old.parts[len(new.parts) :]
    ]
    return {"scenario": changed, "comes_to": comes_to(form, after), "dropped": dropped}


def comes_to(form: Form, scenario: Scenario) -> Totals:
    def sizes(faction: FactionSetup) -> list[int]:
        return [len(crew.seats) for crew in crews_in(faction, scenario.crew_size)]

    played = scenario.as_played()
    figures = [(tr("{clock}: segments", clock=each.name), each.segments) for each in played.clocks]
    for key, label in form.wording.figures.items():
        figures.append((form.say(label), attrgetter(key)(played)))
    return pick(
        Totals,
        scenario,
        crews=scenario.crew_count,
        factions=[pick(FactionTotals, each, crews=sizes(each)) for each in scenario.factions],
        figures=[Figure(label=label, value=value) for label, value in figures],
    )


def _shares(sizes: Sequence[int], players: int) -> list[int]:
    """In proportion, and at least one each. Factions that were as even as could be stay so."""
    weights = [1] * len(sizes) if max(sizes) - min(sizes) <= 1 else sizes
    shares = [1] * len(sizes)
    for _ in range(players - len(sizes)):
        neediest = max(range(len(sizes)), key=lambda each: weights[each] / (shares[each] + 0.5))
        shares[neediest] += 1
    return shares


def _seated(written: Json, players: int, keep_parts: bool) -> Json:
    """Parts go from the end, since a scenario lists its leading ones first."""
    parts = written.get("parts", [])[: None if keep_parts else players]
    return written | {"parts": parts, "extra_seats": max(0, players - len(parts))}


def _with_crews_to_fit(written: Json, old: FactionSetup, crew_size: int) -> Json:
    """Crews that are set by hand are dealt afresh, if a new size needs another number of them."""
    players = len(written["parts"]) + written["extra_seats"]
    needed = crew_count(players, crew_size)
    if needed in (old.crew_count, crew_count(old.players, crew_size)):
        return written
    parts = [_without(part, "crew") for part in written["parts"]]
    return _without(written, "crew_count") | {"parts": parts}


def _without(table: Json, key: str) -> Json:
    return {name: value for name, value in table.items() if name != key}
