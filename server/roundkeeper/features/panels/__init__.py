"""Panels, which the plain screens draw for a ruleset that has no screens of its own."""

from roundkeeper.kernel.feature import AFTER_COMMAND, Feature, Hook, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

from .palette import Palette
from .pieces import Panel
from .refreshing import refresh_panels

PALETTE = Hook[Palette]()


def _refresh(table: Table) -> None:
    refresh_panels(table)
    table.keep_only(Palette, PALETTE.of(table))


PANELS = Feature(
    __name__,
    hooks=[AFTER_COMMAND(_refresh, Order.DERIVED), CHRONICLES(Chronicle(replayed=(Panel,)))],
)
