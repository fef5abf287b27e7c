"""A crew's gear. Each piece adds a die to one action, when its carrier is involved."""

from typing import ClassVar

from roundkeeper import kit

from .crews import Crew, Faction, ForCrew, OfCrew, new, of_crew, own, require_change, tell_move
from .i18n import marked, tr
from .members import living, living_member
from .names import ACTION_NAMES
from .terms import STARTING_GEAR, Boost

MOST_GEAR = 20


class Gear(OfCrew):
    """An item, and the action that it `boosts`. What was `found` is none of the first two."""

    kind = "gear"
    no_such = marked("There is no such gear.")
    refers_to: ClassVar = {"carrier": "member"}

    order: int
    name: str
    carrier: str | None
    boosts: Boost | None
    found: bool
    run_down: bool = False

    @property
    def effect(self) -> str:
        if self.boosts is None:
            return tr("no die")
        action = tr("Heal Up") if self.boosts == "heal" else ACTION_NAMES[self.boosts]
        return tr("+1 die to {action}", action=action)


def gear_of(table: kit.Table, faction: str) -> list[Gear]:
    return sorted(of_crew(table, Gear, faction), key=lambda gear: gear.order)


def starting_gear(table: kit.Table, faction: str) -> list[Gear]:
    return [gear for gear in gear_of(table, faction) if not gear.found]


def has_room_for_gear(table: kit.Table, faction: str) -> bool:
    return len(gear_of(table, faction)) < MOST_GEAR


def add_gear(table: kit.Table, faction: str, **fields: object) -> Gear:
    if not has_room_for_gear(table, faction):
        raise kit.Refusal(
            "limit", tr("A crew keeps {most} pieces of gear at most.", most=MOST_GEAR)
        )
    return new(table, Gear, faction, order=kit.next_number(table, f"gear {faction}"), **fields)


def _require_fit_to_start(carrier: str | None, boosts: Boost | None) -> None:
    if carrier is None:
        raise kit.Refusal("malformed", tr("Each piece of gear has a carrier. Say who."))
    if boosts in (None, "heal"):
        raise kit.Refusal(
            "malformed", tr("Starting gear adds a die to one of the nine actions. Pick one.")
        )


def _require_still_choosing(table: kit.Table, gear: Gear) -> None:
    if not table.actor.is_gm and (gear.found or table.get(Crew, gear.faction).ready):
        raise kit.Refusal(
            "forbidden", tr("Once a crew has its gear, only a GM can change what it is.")
        )


def _described(table: kit.Table, gear: Gear) -> str:
    item = f"{gear.name} ({gear.effect})"
    for carrier in living(table, [gear.carrier]):
        return tr("{gear}, carried by {member}", gear=item, member=carrier.name)
    return item


class AddGear(ForCrew):
    """Chooses one of a new crew's two items. Later, a GM can give any: to `heal`, or for no die."""

    type = "gear.add"
    while_stopped = True

    name: kit.Name
    carrier: kit.Id | None = None
    boosts: Boost | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        crew = self.crew(table)
        if crew.ready and not table.actor.is_gm:
            raise kit.Refusal(
                "forbidden", tr("New gear is won in play. A GM adds it to your sheet.")
            )
        if not crew.ready:
            if len(starting_gear(table, crew.id)) >= STARTING_GEAR:
                raise kit.Refusal(
                    "conflict", tr("A crew starts with two items. Change or drop one.")
                )
            _require_fit_to_start(self.carrier, self.boosts)
        carrier = self.carrier and living_member(table, self.carrier, crew.id).id
        gear = add_gear(
            table, crew.id, name=self.name, carrier=carrier, boosts=self.boosts, found=crew.ready
        )
        tell_move(table, crew.id, marked("{player} adds {gear}."), gear=_described(table, gear))
        return gear


class _OnGear(kit.Command):
    senders = kit.PLAYER_OR_GM

    gear: kit.Id


class EditGear(_OnGear):
    """Hands an item to a `carrier`. Once the crew is made, only a GM changes the rest."""

    type = "gear.edit"
    while_stopped = True

    name: kit.Name | None = None
    carrier: kit.Id | None = None
    boosts: Boost | None = None

    def apply(self, table: kit.Table) -> None:
        old = own(table, Gear, self.gear)
        if self.carrier:
            living_member(table, self.carrier, old.faction)
        gear = old.but(**self.model_dump(exclude={"gear"}, exclude_none=True))
        if (gear.name, gear.boosts) != (old.name, old.boosts):
            _require_still_choosing(table, old)
            if not (old.found or table.get(Crew, old.faction).ready):
                _require_fit_to_start(gear.carrier, gear.boosts)
        require_change(old, gear, old.name)
        words = _described(table, table.put(gear))
        tell_move(table, gear.faction, marked("{player} makes it {gear}."), gear=words)


class RemoveGear(_OnGear):
    """Drops an item while the crew is being made. A GM can at any time."""

    type = "gear.remove"
    while_stopped = True

    def apply(self, table: kit.Table) -> None:
        gear = own(table, Gear, self.gear)
        _require_still_choosing(table, gear)
        table.remove(gear)
        tell_move(table, gear.faction, marked("{player} drops {gear}."), gear=gear.name)


class RunDownGear(_OnGear):
    """Marks an item as run down. It adds no die until it is recharged."""

    type = "gear.run_down"

    def apply(self, table: kit.Table) -> None:
        gear = own(table, Gear, self.gear)
        if gear.run_down:
            raise kit.Refusal("conflict", tr("{gear} has run down already.", gear=gear.name))
        table.change(gear, run_down=True)
        tell_move(table, gear.faction, marked("{player} finds {gear} run down."), gear=gear.name)


class RechargeGear(_OnGear):
    """Recharges an item, in downtime. It takes no activity."""

    type = "gear.recharge"

    def apply(self, table: kit.Table) -> None:
        gear = own(table, Gear, self.gear)
        if not gear.run_down:
            raise kit.Refusal("conflict", tr("{gear} has not run down.", gear=gear.name))
        if not table.actor.is_gm and table.get(Faction, gear.faction).mode != "downtime":
            raise kit.Refusal(
                "out_of_phase", tr("Recharging takes time, so it waits for downtime.")
            )
        table.change(gear, run_down=False)
        tell_move(table, gear.faction, marked("{player} recharges {gear}."), gear=gear.name)
