"""What is open to a crew just now, for its sheet and its forms."""

from roundkeeper import kit

from .crews import ForCrew, OfCrew, new, of_crew
from .downtime import time_left
from .gear import starting_gear
from .members import members_of
from .upgrades import Upgrade


class Choices(OfCrew):
    """It comes only in a preview.

    `time_left` is each member's unused activities. The upgrades `to_claim` are earned, and wait
    for a choice. Players can still recast or drop the members and gear that are `changeable`.
    """

    kind = "choices"

    time_left: dict[str, int]
    to_claim: tuple[str, ...]
    changeable: tuple[str, ...]


class AskForChoices(ForCrew):
    """For previews alone. Gives a crew's `choices`. A GM adds `faction`."""

    type = "crew.choices"
    only_asks = True

    def apply(self, table: kit.Table) -> None:
        crew = self.crew(table)
        members, upgrades = members_of(table, crew.id), of_crew(table, Upgrade, crew.id)
        drafted = () if crew.ready else (*members, *starting_gear(table, crew.id))
        new(
            table,
            Choices,
            crew.id,
            time_left={each.id: time_left(table, each) for each in members},
            to_claim=[each.id for each in upgrades if each.awaits_choice(crew)],
            changeable=[each.id for each in drafted],
        )
