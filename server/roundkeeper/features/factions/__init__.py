"""The sides of a game. A big one plays as several crews under a banner."""

from roundkeeper.kernel.audience import EVERYONE, for_factions
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

from .activity import note_move
from .keys import FactionKeys
from .sides import Banner, Brief, Faction


def _set_up(table: Table) -> None:
    kind = table.game.ruleset.kinds[Faction.kind]
    for order, crew in enumerate(FactionKeys.of(table).crews()):
        setup = crew.setup
        whole = Banner.copied_from(setup, audience=EVERYONE, order=order)
        table.put(kind.copied_from(whole, id=crew.id, name=crew.name, banner=crew.banner))
        if crew.banner and not table.find(Banner, crew.banner):
            table.put(whole)
        own = for_factions(setup.id)
        table.put(Brief.copied_from(setup, audience=own, faction=setup.id, text=setup.brief))
        note_move(table, crew.id, None)


FACTIONS = Feature(
    __name__,
    hooks=[SET_UP(_set_up), CHRONICLES(Chronicle(replayed=(Faction, Banner)))],
)
