"""The end of a game, its secret goals and its replay."""

from collections.abc import Iterator

from roundkeeper.features.factions.sides import Brief, side_named
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Section, para, section

from .ending import EndingKeys, PossibleEnding, refresh_epilogue


def _set_up(table: Table) -> None:
    for order, ending in enumerate(EndingKeys.of(table).endings):
        table.put(PossibleEnding(audience=GMS, order=order, **ending.model_dump()))


def _on_paper(table: Table) -> Iterator[Section]:
    goals = (brief for brief in table.open(Brief) if brief.secret_goal)
    yield section(
        tr("Secret goals"), (para(side_named(table, g.faction).name, g.secret_goal) for g in goals)
    )
    endings = table.open(PossibleEnding)
    yield section(
        tr("Endings"),
        (
            para(end.title, end.when, end.text and tr("Read out: {text}", text=end.text))
            for end in endings
        ),
    )


ENDINGS = Feature(
    __name__,
    happenings={"game.ended": marked("The game ends")},
    hooks=[
        SET_UP(_set_up),
        AFTER_COMMAND(refresh_epilogue, Order.DERIVED),
        HANDOUTS(Handouts(reference=_on_paper)),
    ],
)
