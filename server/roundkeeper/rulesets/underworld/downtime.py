"""Moving crews in and out of downtime, and the time that each member has in it."""

from typing import Literal

from roundkeeper import kit
from roundkeeper.kit.words import listed

from . import upgrades
from .crews import Faction, OfCrew, new, of_crew, require_ready, tell, tell_news
from .i18n import marked, tr, trn
from .members import Member, members_of
from .names import amount_of
from .purse import pay, require_means
from .rivals import is_at_war
from .terms import DOWNTIME
from .upgrades import Upgrade

Payment = Literal["coin", "rep", "nothing"]
Idle = Literal["free", "downtime"]

MOST_NAMED = 4

_FURTHER = marked("A further activity costs {price}, and the crew has {held}.")


class Leisure(OfCrew):
    """The activities that a member has `used` in their `nth` downtime. Its id is the member's."""

    kind = "leisure"

    nth: int = 0
    used: kit.Supply = 0
    trained: bool = False


def free_activities(table: kit.Table, faction: str) -> int:
    return 1 if is_at_war(table, faction) and not upgrades.has(table, faction, "war_dogs") else 2


def time_left(table: kit.Table, member: Member) -> int:
    """Their free activities that are still unused."""
    leisure = table.find(Leisure, member.id)
    return max(0, free_activities(table, member.faction) - (leisure.used if leisure else 0))


def is_extra(table: kit.Table, member: Member) -> bool:
    return not time_left(table, member)


def require_downtime(table: kit.Table, faction: str, payment: Payment | None) -> None:
    require_ready(table, faction)
    if table.actor.is_gm:
        return
    if table.get(Faction, faction).mode != "downtime":
        raise kit.Refusal("out_of_phase", tr("That is a downtime activity, for after a job."))
    if payment == "nothing":
        raise kit.Refusal("forbidden", tr("Only a GM can waive a cost."))


def require_time(table: kit.Table, member: Member, payment: Payment | None) -> None:
    if not is_extra(table, member):
        return
    if payment is None:
        if free_activities(table, member.faction) == 1:
            had = tr(
                "{member} has had 1 free activity, being at war."
                " Each further one costs 1 Coin or 1 Rep.",
                member=member.name,
            )
        else:
            had = tr(
                "{member} has had 2 free activities. Each further one costs 1 Coin or 1 Rep.",
                member=member.name,
            )
        raise kit.Refusal("unaffordable", had)
    require_means(table, member.faction, payment == "coin", payment == "rep", _FURTHER)


def take_time(table: kit.Table, member: Member, payment: Payment | None) -> Leisure:
    require_time(table, member, payment)
    if is_extra(table, member) and payment in ("coin", "rep"):
        tell(
            table,
            member.faction,
            tr(
                "{member} makes more time, for {price}.",
                member=member.name,
                price=amount_of(1, payment),
            ),
        )
        pay(table, member.faction, payment == "coin", payment == "rep")
    leisure = table.find(Leisure, member.id) or new(table, Leisure, member.faction, id=member.id)
    return table.change(leisure, used=leisure.used + 1)


def renew(table: kit.Table, faction: str) -> None:
    # Written even where nothing was used, so that undoing this takes back what it allowed.
    for member in members_of(table, faction):
        last = table.find(Leisure, member.id)
        new(table, Leisure, faction, id=member.id, nth=last.nth + 1 if last else 1)
    for upgrade in of_crew(table, Upgrade, faction):
        table.change(upgrade, trained=False)


def phase_opened(table: kit.Table, phase: kit.Phase) -> None:
    if phase.phase == DOWNTIME:
        _move(table, [each for each in table.open(Faction) if each.mode == "free"], "downtime")


def phase_ending(table: kit.Table, phase: kit.Phase) -> None:
    if phase.phase == DOWNTIME:
        _move(table, [each for each in table.open(Faction) if each.mode == "downtime"], "free")


def _move(table: kit.Table, factions: list[Faction], mode: Idle) -> None:
    names = [table.change(faction, mode=mode).name for faction in factions]
    if names:
        many = trn("{count} crew", "{count} crews", len(names))
        who = listed(names) if len(names) <= MOST_NAMED else many
        if mode == "downtime":
            table.say(kit.EVERYONE, tr("Downtime for {crews}.", crews=who))
        else:
            table.say(kit.EVERYONE, tr("Free play for {crews}.", crews=who))


class MoveCrew(kit.Command):
    """Moves a `faction`, or all that are not on a job, to free play or downtime.

    A finished job renews their activities, and so does `renew`.
    """

    type = "crew.move"

    mode: Idle
    faction: kit.Id | None = None
    renew: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        idle = [each for each in table.open(Faction) if each.mode in ("free", "downtime")]
        if self.faction:
            idle = [table.named(Faction, self.faction)]
            require_ready(table, self.faction)
            if idle[0].mode == "job":
                raise kit.Refusal(
                    "conflict", tr("They are on a job. Pay it out or call it off first.")
                )
        moving = [each for each in idle if each.mode != self.mode]
        if not (moving or (idle and self.renew)):
            raise kit.Refusal("conflict", tr("That would move no crew."))
        _move(table, moving, self.mode)
        for faction in idle if self.renew else ():
            renew(table, faction.id)
            tell_news(table, faction.id, marked("{crew} have their downtime activities afresh."))
