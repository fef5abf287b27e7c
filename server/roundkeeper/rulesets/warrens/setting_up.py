"""Lays a Warrens scenario on the table."""

from roundkeeper import kit
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.scenarios import crews_in
from roundkeeper.kit.world import laid_out

from . import primer
from .contempt import Faction
from .harm import COMMUNITY, Community, Scar
from .i18n import tr
from .projects import Blueprint, mark_as_built
from .scenario import Scenario, rules_of
from .setups import ClockSetup, ProjectSetup, StartSetup
from .sites import ROUTINE, Routine, Site
from .stocks import Allowance, Stock
from .threats import Trigger, trigger_id


def set_up(table: kit.Table) -> None:
    scenario, rules = Scenario.of(table), rules_of(table)
    table.put(Community(id=COMMUNITY, audience=kit.EVERYONE, scar_limit=rules.scar_limit))
    table.put(Routine(id=ROUTINE, audience=kit.EVERYONE, activities=rules.routine))
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=primer.topics(rules)))
    for faction in scenario.factions:
        for number, crew in enumerate(crews_in(faction, scenario.crew_size), 1):
            _set_up_faction(table, crew.id, faction.for_crew(number))
    for text in scenario.scars:
        table.new(Scar, kit.EVERYONE, at=0, round=0, cause=tr("an earlier episode"), text=text)
    for site, on_the_map in laid_out(scenario.sites):
        loot, most = site.loot or site.resource, site.max_loot or rules.max_loot
        table.put(Site.copied_from(site, loot=loot, max_loot=most, **on_the_map))
    for clock in scenario.clocks:
        _set_up_clock(table, clock)
    for order, project in enumerate(scenario.projects):
        _set_up_blueprint(table, project, order)


def _set_up_faction(table: kit.Table, faction: str, setup: StartSetup) -> None:
    own, rules = kit.for_factions(faction), rules_of(table)
    table.change(table.get(Faction, faction), contempt=setup.contempt)
    table.new(Stock, own, id=faction, faction=faction, resources=setup.stock, income=setup.income)
    table.put(Allowance.copied_from(rules, id=faction, audience=own, faction=faction))
    for project in Scenario.of(table).projects:
        if project.once and project.id in setup.built:
            banner = table.get(Faction, faction).banner if project.faction else None
            mark_as_built(table, banner or faction, project.id)


def _set_up_clock(table: kit.Table, setup: ClockSetup) -> None:
    for index, trigger in enumerate(setup.triggers):
        words = describe_effects(table, trigger.results, secrets=True, for_all=True)
        own = {"id": trigger_id(setup.id, index), "clock": setup.id, "words": words}
        table.put(Trigger.copied_from(trigger, audience=kit.GMS, **own))


def _set_up_blueprint(table: kit.Table, setup: ProjectSetup, order: int) -> None:
    rules = rules_of(table)
    table.put(
        Blueprint.copied_from(
            setup,
            audience=kit.for_factions(setup.faction) if setup.faction else kit.EVERY_FACTION,
            order=order,
            cost=rules.project_cost if setup.cost is None else setup.cost,
            length=kit.milliseconds(minutes=setup.minutes or rules.project_minutes),
            reward=describe_effects(table, setup.reward),
        )
    )
