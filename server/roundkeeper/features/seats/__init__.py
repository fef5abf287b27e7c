"""Each person’s or screen’s place in a game."""

from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.i18n import tr
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.episode import NEXT_EPISODE

from .carrying import carry_seats
from .places import add_seat, give_part, unnamed_gm


def _set_up(table: Table) -> None:
    scenario = FactionKeys.of(table)
    for crew in scenario.crews():
        for name, part in crew.seats:
            give_part(table, add_seat(table, name, "player", crew.id), part)
    names = dict(enumerate(scenario.gm_names, 1))
    for number in range(1, scenario.gms + 1):
        unnamed = unnamed_gm(number) if scenario.gms > 1 else tr("The GM")
        add_seat(table, names.get(number, unnamed), "gm", None)
    add_seat(table, tr("Projector"), "screen", None)


SEATS = Feature(__name__, hooks=[SET_UP(_set_up), NEXT_EPISODE(carry_seats)])
