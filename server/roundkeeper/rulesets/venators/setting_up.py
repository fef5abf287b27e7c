"""Lays a Venators scenario on the table."""

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.parts.news import Primer
from roundkeeper.engine.records import Record
from roundkeeper.engine.table import Table
from roundkeeper.rulesets.venators import primer
from roundkeeper.rulesets.venators.making import ReadyHunter
from roundkeeper.rulesets.venators.npcs import put_npc
from roundkeeper.rulesets.venators.scenario import PreparedSetup, Rules, scenario_of


class HouseRules(Record):
    """The scenario's `rules`."""

    kind = "house_rules"

    rules: Rules


class PreparedTest(Record):
    """A test from the scenario, which fills in a GM's form."""

    kind = "prepared_test"

    order: int
    test: PreparedSetup


def set_up(table: Table) -> None:
    scenario = scenario_of(table)
    table.put(HouseRules(id="house", audience=EVERYONE, rules=scenario.rules))
    table.put(Primer(id="primer", audience=EVERYONE, topics=primer.topics(scenario.rules)))
    for order, hunter in enumerate(scenario.ready_hunters):
        sheet, ratings = hunter.alone(), hunter.ratings()
        table.put(
            ReadyHunter(id=hunter.id, audience=EVERYONE, order=order, sheet=sheet, ratings=ratings)
        )
    for npc in scenario.npcs:
        put_npc(table, npc.id, npc)
    for order, test in enumerate(scenario.tests):
        table.put(PreparedTest(id=test.id, audience=GMS, order=order, test=test))
