"""Lays a Venators scenario on the table."""

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.rulesets.venators.creation import HunterSheet

from . import primer
from .dice import USUAL_THRESHOLD
from .making import ReadyHunter
from .npcs import put_npc
from .pools import NEGOTIATING_STATS
from .profiles import Stat
from .scenario import PreparedSetup, Rules, Scenario


class HouseRules(kit.Record):
    """The scenario's `rules`."""

    kind = "house_rules"

    rules: Rules

    @computed_field
    @property
    def usual_threshold(self) -> int:
        return USUAL_THRESHOLD

    @computed_field
    @property
    def negotiating_stats(self) -> tuple[Stat, ...]:
        """The first is the usual one."""
        return NEGOTIATING_STATS


class PreparedTest(kit.Record):
    """A test from the scenario, which fills in a GM's form."""

    kind = "prepared_test"

    order: int
    test: PreparedSetup


def set_up(table: kit.Table) -> None:
    scenario = Scenario.of(table)
    table.put(HouseRules(id="house", audience=kit.EVERYONE, rules=scenario.rules))
    table.put(kit.Primer(id="primer", audience=kit.EVERYONE, topics=primer.topics(scenario.rules)))
    for order, hunter in enumerate(scenario.ready_hunters):
        sheet, ratings = HunterSheet.copied_from(hunter), hunter.ratings()
        table.new(
            ReadyHunter, kit.EVERYONE, id=hunter.id, order=order, sheet=sheet, ratings=ratings
        )
    for npc in scenario.npcs:
        put_npc(table, npc.id, npc)
    for order, test in enumerate(scenario.tests):
        table.put(PreparedTest(id=test.id, audience=kit.GMS, order=order, test=test))
