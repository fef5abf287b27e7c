"""Panels, which the plain screens draw for a ruleset that has no screens of its own."""

from roundkeeper.features.panels.palette import Palette
from roundkeeper.features.panels.pieces import Panel
from roundkeeper.features.panels.refreshing import refresh_panels
from roundkeeper.kernel.feature import AFTER_COMMAND, Feature, Hook, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

PALETTE = Hook[Palette]()


def _refresh(table: Table) -> None:
    refresh_panels(table)
    table.keep_only(Palette, PALETTE.of(table))


PANELS = Feature(
    __name__,
    hooks=[AFTER_COMMAND(_refresh, Order.DERIVED), CHRONICLES(Chronicle(replayed=(Panel,)))],
)
