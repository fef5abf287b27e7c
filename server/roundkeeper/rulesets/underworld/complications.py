"""The eight things that can go wrong."""

from collections.abc import Sequence
from typing import TypeVar

from roundkeeper import kit
from roundkeeper.kit.words import listed, no_stop
from roundkeeper.kit.world import has_room_for_a_fuse

from .actions import Action, Modifier
from .crews import new, own, seen_by
from .gear import Gear
from .lore import COMPLICATIONS
from .members import Actions, Member, living, living_member, set_trauma, set_wound
from .purse import add_coin
from .rivals import Rival, annoy
from .terms import MOST_TRAUMA, ComplicationType

T = TypeVar("T")

_PLAYERS_CHOOSE = {"what", "text", "member"}


class Complication(kit.FuseLength):
    """`what` goes wrong. Each other field is for the complications that it fits."""

    what: ComplicationType
    text: kit.Name | None = None
    member: kit.Id | None = None
    uncanny: kit.Flag = False
    unstable: Actions = ()
    gear: kit.Id | None = None
    coin: kit.Count = 0
    rival: kit.Id | None = None

    def require_fit_for_players(self) -> None:
        if self.model_dump(exclude=_PLAYERS_CHOOSE, exclude_defaults=True):
            raise kit.Refusal(
                "forbidden", "You pick what goes wrong, and for whom. The rest is a GM’s."
            )


class LightFuse(kit.world.LightFuse):
    __doc__ = kit.world.LightFuse.__doc__

    def seen_by(self, table: kit.Table, faction: str) -> kit.Audience:
        return seen_by(table, faction)


def roll_complication(table: kit.Table, action: Action) -> Complication:
    """A die for what, among those that can happen, and if need be another for whom."""
    possible = [
        what
        for what in COMPLICATIONS
        if (what not in ("wound", "trauma") or _exposed(table, action, what))
        and (what != "countdown" or has_room_for_a_fuse(table, action.faction))
    ]
    what = _one_of(table, possible)
    exposed = _exposed(table, action, what) if what in ("wound", "trauma") else []
    return Complication(what=what, member=_one_of(table, exposed).id if exposed else None)


def inflict(table: kit.Table, action: Action, complication: Complication) -> str:
    """Makes it happen, and says what did."""
    faction, words = action.faction, COMPLICATIONS[complication.what]
    details = [no_stop(complication.text)] if complication.text else []
    match complication.what:
        case "destroyed" | "lost":
            details += _take_away(table, faction, complication)
        case "countdown":
            name = complication.text or f"Fallout: {action.quoted[1:-1]}"
            kit.light_fuse(table, name, complication, faction, seen_by(table, faction))
        case "annoyed" if complication.rival:
            rival = table.named(Rival, complication.rival)
            annoy(table, faction, rival)
            details.append(rival.name)
        case "penalty":
            cause = complication.text or "The last complication"
            new(table, Modifier, faction, dice=-1, words=cause)
        case "wound":
            member = _victim(table, action, complication)
            uncanny = complication.uncanny or "supernatural" in action.ticked
            hurt = set_wound(table, member, member.wound + 1, uncanny=uncanny).hurt
            words = f"{member.name} is wounded, and is now {hurt}"
        case "trauma":
            member = _victim(table, action, complication)
            unstable = complication.unstable or ((action.using,) if action.using else ())
            mind = set_trauma(table, member, member.trauma + 1, unstable).mind
            words = f"{member.name} takes Trauma, and is now {mind}"
    return f"{words}: {listed(details)}" if details else words


def _take_away(table: kit.Table, faction: str, complication: Complication) -> list[str]:
    taken = []
    if complication.gear:
        gear = own(table, Gear, complication.gear)
        if gear.faction != faction:
            raise kit.Refusal("conflict", f"{gear.name} is another crew’s.")
        table.remove(gear)
        taken.append(gear.name)
    if coin := -add_coin(table, faction, -complication.coin):
        taken.append(f"{coin} Coin")
    return taken


def _exposed(table: kit.Table, action: Action, what: ComplicationType) -> list[Member]:
    involved = living(table, action.members)
    return [member for member in involved if what == "wound" or member.trauma < MOST_TRAUMA]


def _victim(table: kit.Table, action: Action, complication: Complication) -> Member:
    if complication.member:
        member = living_member(table, complication.member, action.faction)
    elif involved := _exposed(table, action, complication.what) or living(table, action.members):
        member = involved[0]
    else:
        raise kit.Refusal("conflict", "Nobody in that roll is left. Name another member.")
    if complication.what == "trauma" and member.trauma == MOST_TRAUMA:
        raise kit.Refusal("conflict", f"{member.name} has two Traumas, and nobody takes a third.")
    return member


def _one_of(table: kit.Table, options: Sequence[T]) -> T:
    return options[table.roll(1, sides=len(options))[0] - 1 if len(options) > 1 else 0]
