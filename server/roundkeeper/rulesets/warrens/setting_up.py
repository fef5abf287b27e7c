"""Lays a Warrens scenario on the table."""

from roundkeeper.engine import audience
from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.crews import crews_in
from roundkeeper.engine.parts.news import Primer
from roundkeeper.engine.parts.sites import laid_out
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Json, milliseconds
from roundkeeper.rulesets.warrens import primer
from roundkeeper.rulesets.warrens.contempt import Faction
from roundkeeper.rulesets.warrens.harm import COMMUNITY, Community
from roundkeeper.rulesets.warrens.projects import Blueprint
from roundkeeper.rulesets.warrens.scenario import (
    ClockSetup,
    FactionSetup,
    ProjectSetup,
    SiteSetup,
    rules_of,
    scenario_of,
)
from roundkeeper.rulesets.warrens.sites import ROUTINE, Routine, Site
from roundkeeper.rulesets.warrens.stocks import Allowance, Stock
from roundkeeper.rulesets.warrens.threats import Trigger, trigger_id
from roundkeeper.rulesets.warrens.wording import describe


def set_up(table: Table) -> None:
    scenario, rules = scenario_of(table), rules_of(table)
    table.put(Community(id=COMMUNITY, audience=EVERYONE, scar_limit=rules.scar_limit))
    table.put(Routine(id=ROUTINE, audience=EVERYONE, activities=rules.routine))
    table.put(Primer(id="primer", audience=EVERYONE, topics=primer.topics(rules)))
    for faction in scenario.factions:
        for crew in crews_in(faction, scenario.crew_size):
            _set_up_faction(table, crew.id, faction)
    for site, on_the_map in laid_out(scenario.sites):
        _set_up_site(table, site, on_the_map)
    for clock in scenario.clocks:
        _set_up_clock(table, clock)
    for order, project in enumerate(scenario.projects):
        _set_up_blueprint(table, project, order)


def _set_up_faction(table: Table, faction: str, setup: FactionSetup) -> None:
    own, rules = audience.factions(faction), rules_of(table)
    table.change(table.get(Faction, faction), contempt=setup.contempt)
    table.put(
        Stock(id=faction, audience=own, faction=faction, resources=setup.stock, income=setup.income)
    )
    slots = rules.model_dump(include={"actions", "assists", "flashbacks"})
    table.put(Allowance(id=faction, audience=own, faction=faction, **slots))


def _set_up_site(table: Table, setup: SiteSetup, on_the_map: Json) -> None:
    fields = setup.model_dump(exclude={"findable", "partial", "bad"}) | on_the_map
    fields["loot"] = setup.loot or setup.resource
    fields["max_loot"] = setup.max_loot or rules_of(table).max_loot
    table.put(Site(**fields))


def _set_up_clock(table: Table, setup: ClockSetup) -> None:
    for index, trigger in enumerate(setup.triggers):
        table.put(
            Trigger(
                id=trigger_id(setup.id, index),
                audience=GMS,
                clock=setup.id,
                at=trigger.at,
                repeat=trigger.repeat,
                words=describe(table, trigger.results, veiled=False, for_all=True),
            )
        )


def _set_up_blueprint(table: Table, setup: ProjectSetup, order: int) -> None:
    rules = rules_of(table)
    table.put(
        Blueprint(
            audience=audience.factions(setup.faction) if setup.faction else audience.EVERY_FACTION,
            order=order,
            cost=rules.project_cost if setup.cost is None else setup.cost,
            length=milliseconds(minutes=setup.minutes or rules.project_minutes),
            reward=describe(table, setup.reward),
            **setup.model_dump(exclude={"cost", "minutes", "reward"}),
        )
    )
