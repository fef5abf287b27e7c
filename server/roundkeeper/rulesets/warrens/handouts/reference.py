"""What the scenario still has in store, for GMs, and what it offers each faction."""

from collections.abc import Iterator

from roundkeeper.engine.handouts import Block, Para, Section, labelled, para, section
from roundkeeper.engine.parts.clocks import Clock
from roundkeeper.engine.parts.factions import side_named
from roundkeeper.engine.parts.phases import present_round
from roundkeeper.engine.parts.sites import Passage
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import listed, span
from roundkeeper.rulesets.warrens.contempt import Faction
from roundkeeper.rulesets.warrens.dilemmas import Dilemma
from roundkeeper.rulesets.warrens.handouts.rules import with_real_dice
from roundkeeper.rulesets.warrens.projects import Blueprint, Landmark
from roundkeeper.rulesets.warrens.scenario import scenario_of
from roundkeeper.rulesets.warrens.sites import Site
from roundkeeper.rulesets.warrens.threats import Drift, Trigger
from roundkeeper.rulesets.warrens.wording import describe

MOST_ON_A_BRIEF = 4


def sections(table: Table) -> Iterator[Section]:
    yield from with_real_dice(table)
    yield section("Drift and triggers", _triggers(table))
    yield section("Dilemmas left", _dilemmas(table))
    yield section("Projects on offer", _blueprints(table))
    yield section("Finds", _finds(table))


def for_faction(table: Table, faction_id: str) -> Iterator[Section]:
    side = table.get(Faction, faction_id).banner or faction_id
    setup = next(each for each in scenario_of(table).factions if each.id == side)
    contempt = f" You start with {setup.contempt} Contempt." if setup.contempt else ""
    yield section(
        "What you have",
        [f"You start with {setup.stock}, and earn {setup.income} a round.{contempt}"],
    )
    own = [each for each in table.open(Blueprint) if each.faction == side]
    more = len(own) - MOST_ON_A_BRIEF
    yield section(
        "What only you can build",
        [
            *(
                para(each.name, each.text, _terms(each), labelled("It brings", each.reward))
                for each in own[:MOST_ON_A_BRIEF]
            ),
            f"There are {more} more on your phone." if more > 0 else "",
        ],
    )


def trigger_marks(table: Table, clock: str) -> Iterator[int]:
    return (trigger.at for trigger in _unspent(table, clock))


def _unspent(table: Table, clock: str) -> list[Trigger]:
    triggers = (each for each in table.open(Trigger) if each.clock == clock)
    return sorted((t for t in triggers if t.repeat or not t.fired), key=lambda t: t.at)


def _triggers(table: Table) -> Iterator[Block]:
    for setup in scenario_of(table).clocks:
        name, drift = table.get(Clock, setup.id).name, table.find(Drift, setup.id)
        if setup.drift_per_round:
            yield para(name, f"It advances {setup.drift_per_round} as each round ends")
        if drift:
            coming = span(max(0, drift.ends_at - table.now))
            yield para(name, f"It advances 1 every {span(drift.length)}, next in {coming}")
        for trigger in _unspent(table, setup.id):
            when = f"{name} at {trigger.at}" + (", every time" if trigger.repeat else "")
            yield para(when, labelled("", trigger.words))


def _dilemmas(table: Table) -> Iterator[Block]:
    for setup in sorted(scenario_of(table).dilemmas, key=lambda each: each.round):
        put = table.find(Dilemma, str(setup.round))
        if put.is_open if put else setup.round > present_round(table):
            yield para(f"Round {setup.round}: {setup.title}", setup.text)
            for option in setup.options:
                results = describe(table, option.results, veiled=False, for_all=True)
                yield para("", f"• {option.label}", option.text, labelled("Then", results))


def _terms(blueprint: Blueprint) -> str:
    return f"It costs {blueprint.cost}, and takes {span(blueprint.length)}"


def _blueprints(table: Table) -> Iterator[Para]:
    landmarks = table.open(Landmark)
    for setup in scenario_of(table).projects:
        owner = side_named(table, setup.faction).name if setup.faction else None
        built = (each.faction for each in landmarks if each.blueprint == setup.id)
        yield para(
            setup.name,
            f"Only for {owner}" if owner else None,
            _terms(table.get(Blueprint, setup.id)),
            labelled("It brings", describe(table, setup.reward, veiled=False)),
            "Once only" if setup.once else None,
            labelled("Built by", (side_named(table, faction).name for faction in built)),
        )


def _finds(table: Table) -> Iterator[Block]:
    scenario = scenario_of(table)
    sites = (table.get(Site, setup.id) for setup in scenario.sites if setup.findable)
    if hidden := [site.name for site in sites if site.hidden and not site.destroyed]:
        yield para("Sites, in this order", listed(hidden))
    for way in scenario.passages:
        if way.findable and table.get(Passage, way.known_as).hidden:
            ends = listed(table.get(Site, end).name for end in way.between)
            brings = describe(table, way.results, veiled=False, for_all=True)
            yield para(way.name or "A shortcut", f"Between {ends}", labelled("It brings", brings))
    yield "With no site or shortcut left to find, a find gives 1 Supplies."
