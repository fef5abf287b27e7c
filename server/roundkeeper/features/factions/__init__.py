"""The sides of a game. A big one plays as several crews under a banner."""

from roundkeeper.kernel.audience import EVERYONE, for_factions
from roundkeeper.kernel.feature import SET_UP, Feature
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Chronicle

from .activity import note_move
from .crews import Crew
from .keys import FactionKeys
from .setups import FactionSetup
from .sides import Banner, Brief, Faction


def _set_up(table: Table) -> None:
    for order, crew in enumerate(FactionKeys.of(table).crews()):
        _set_up_crew(table, crew, order)


def _set_up_crew(table: Table, crew: Crew[FactionSetup], order: int) -> None:
    setup = crew.setup
    colours = {"audience": EVERYONE, "order": order}
    colours |= setup.model_dump(include={"id", "name", "colour", "emblem", "motto"})
    kind = table.game.ruleset.kinds[Faction.kind]
    own = {"id": crew.id, "name": crew.name, "banner": crew.banner}
    table.put(kind.model_validate(colours | own))
    if crew.banner and not table.find(Banner, crew.banner):
        table.put(Banner.model_validate(colours))
    table.put(
        Brief(
            id=setup.id,
            audience=for_factions(setup.id),
            faction=setup.id,
            text=setup.brief,
            secret_goal=setup.secret_goal,
        )
    )
    note_move(table, crew.id, None)


FACTIONS = Feature(
    __name__,
    hooks=[SET_UP(_set_up), CHRONICLES(Chronicle(replayed=(Faction, Banner)))],
)
