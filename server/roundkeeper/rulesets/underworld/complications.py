"""The eight things that can go wrong."""

from collections.abc import Sequence
from textwrap import shorten
from typing import TypeVar

from roundkeeper import kit
from roundkeeper.kit.words import labelled, listed, no_stop, translated
from roundkeeper.kit.world import has_room_for_a_fuse

from .actions import Action, Modifier
from .crews import new, own, seen_by
from .gear import Gear
from .i18n import tr
from .lore import COMPLICATIONS
from .members import Actions, Member, living, living_member, set_trauma, set_wound
from .names import amount_of
from .purse import add_coin
from .rivals import Rival, annoy
from .terms import ComplicationType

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
                "forbidden", tr("You pick what goes wrong, and for whom. The rest is a GM’s.")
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
    faction, words = action.faction, translated(COMPLICATIONS[complication.what])
    details = [no_stop(complication.text)] if complication.text else []
    match complication.what:
        case "destroyed" | "lost":
            details += _take_away(table, faction, complication)
        case "countdown":
            roll = shorten(no_stop(action.text), 80, placeholder="…")
            name = complication.text or tr("Fallout: {roll}", roll=roll)
            kit.light_fuse(table, name, complication, faction, seen_by(table, faction))
        case "annoyed" if complication.rival:
            rival = table.named(Rival, complication.rival)
            annoy(table, faction, rival)
            details.append(rival.name)
        case "penalty":
            cause = complication.text or tr("The last complication")
            new(table, Modifier, faction, dice=-1, words=cause)
        case "wound":
            member = _victim(table, action, complication)
            uncanny = complication.uncanny or "supernatural" in action.ticked
            hurt = set_wound(table, member, member.wound + 1, uncanny=uncanny).hurt
            words = tr(
                "{member} is wounded, and is now {condition}", member=member.name, condition=hurt
            )
        case "trauma":
            member = _victim(table, action, complication)
            unstable = complication.unstable or ((action.using,) if action.using else ())
            mind = set_trauma(table, member, member.trauma + 1, unstable).mind
            words = tr(
                "{member} takes Trauma, and is now {condition}", member=member.name, condition=mind
            )
    return labelled(words, listed(details)) if details else words


def _take_away(table: kit.Table, faction: str, complication: Complication) -> list[str]:
    taken = []
    if complication.gear:
        gear = own(table, Gear, complication.gear)
        if gear.faction != faction:
            raise kit.Refusal("conflict", tr("{gear} is another crew’s.", gear=gear.name))
        table.remove(gear)
        taken.append(gear.name)
    if coin := -add_coin(table, faction, -complication.coin):
        taken.append(amount_of(coin, "coin"))
    return taken


def _exposed(table: kit.Table, action: Action, what: ComplicationType) -> list[Member]:
    involved = living(table, action.members)
    return [member for member in involved if what == "wound" or member.can_take["trauma"]]


def _victim(table: kit.Table, action: Action, complication: Complication) -> Member:
    if complication.member:
        member = living_member(table, complication.member, action.faction)
    elif involved := _exposed(table, action, complication.what) or living(table, action.members):
        member = involved[0]
    else:
        raise kit.Refusal("conflict", tr("Nobody in that roll is left. Name another member."))
    if complication.what == "trauma" and not member.can_take["trauma"]:
        raise kit.Refusal(
            "conflict",
            tr("{member} has two Traumas, and nobody takes a third.", member=member.name),
        )
    return member


def _one_of(table: kit.Table, options: Sequence[T]) -> T:
    return options[table.roll(1, sides=len(options))[0] - 1 if len(options) > 1 else 0]
