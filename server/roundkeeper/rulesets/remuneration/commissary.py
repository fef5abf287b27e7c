"""Where the Company sells things, for Debt."""

from roundkeeper import kit
from roundkeeper.kit.actions import HOUSE

from .characters import ForCharacter, tell
from .debt import shift_debt
from .house import HouseRules
from .i18n import marked, tr
from .lists import shown_name
from .manifest import gain
from .scenario import Scenario


def set_shutters(table: kit.Table, *, is_open: bool) -> bool:
    """False if they were that way already."""
    house = table.get(HouseRules, HOUSE)
    if house.commissary != is_open:
        table.change(house, commissary=is_open)
        table.say(
            kit.EVERYONE,
            tr("The commissary is open.") if is_open else tr("The commissary is shut."),
        )
    return house.commissary != is_open


class OpenCommissary(kit.Command):
    """Opens the commissary to players, or shuts it."""

    type = "commissary.open"

    open: kit.Flag = True

    def apply(self, table: kit.Table) -> None:
        if not set_shutters(table, is_open=self.open):
            raise kit.Refusal("conflict", tr("That is how it is already."))


class Buy(ForCharacter):
    """Buys a `ware`, by name. The Guide adds `seat`, sells at any time, and can set `debt`."""

    type = "ware.buy"
    senders = kit.PLAYER_OR_GM

    ware: kit.Name
    debt: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        character = self.one_who_is_up(table)
        if self.debt is not None and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only the Guide can change a price."))
        if not (table.get(HouseRules, HOUSE).commissary or table.actor.is_gm):
            raise kit.Refusal("conflict", tr("The commissary is shut until the Guide opens it."))
        ware = next((each for each in Scenario.of(table).wares if each.name == self.ware), None)
        if ware is None:
            raise kit.Refusal("not_found", tr("The commissary does not sell that."))
        name = shown_name(ware.name)
        if not ware.amenity:
            gain(table, character.id, ware.but(name=name))
        tell(table, character, marked("{character} buys: {ware}."), ware=name)
        shift_debt(table, character, ware.debt if self.debt is None else self.debt)
