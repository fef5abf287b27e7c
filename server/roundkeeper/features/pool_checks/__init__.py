"""A GM's switch: whether players roll at once, or each pool waits to be seen first."""

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

HOUSE = "house"
"""The id of the `Switches`."""


class Switches(Record):
    """A ruleset adds its own to these, and lays the record out with the id `HOUSE`."""

    kind = "house_rules"

    check_pools: bool


def must_wait(table: Table) -> bool:
    """Whether a new roll waits for a GM."""
    return table.get(Switches, HOUSE).check_pools and not table.actor.is_gm


class CheckPools(Command):
    """Says whether every roll waits for a GM before the dice fall."""

    type = "pools.check"

    check: Flag

    def apply(self, table: Table) -> None:
        house = table.get(Switches, HOUSE)
        if house.check_pools == self.check:
            raise Refusal("conflict", tr("That is how it is already."))
        table.change(house, check_pools=self.check)
        if self.check:
            table.say(EVERYONE, tr("A GM now sees each pool first."))
        else:
            table.say(EVERYONE, tr("Rolls no longer wait for a GM."))


POOL_CHECKS = Feature(__name__)
