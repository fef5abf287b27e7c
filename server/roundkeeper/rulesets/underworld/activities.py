"""The four downtime activities. Three are rolls, and their time is taken when the dice fall."""

from collections.abc import Iterator
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.words import labelled, translated

from . import projects, upgrades
from .actions import Action, actions_of, close
from .crews import Crew, own, tell_move
from .downtime import Leisure, Payment, is_extra, require_downtime, require_time, take_time
from .entanglements import entangle
from .i18n import marked, tr
from .members import Member, living, living_member, set_trauma, set_wound
from .names import actions_listed, amount_of, segment_count
from .pool import LEVELS_HEALED, SEGMENTS_WON, TRAUMA_SHED
from .projects import Project, running_project
from .proposals import Ticked, propose
from .terms import CHILLS_WITH, CrewAction, Pastime
from .upgrades import Upgrade

_CHILLS_OUT: dict[Pastime, str] = {
    "art": marked("{member} chills out with art, reading or study"),
    "romance": marked("{member} chills out with romance"),
    "revelry": marked("{member} chills out with feasts and parties"),
    "obligation": marked("{member} chills out with a personal duty"),
    "gambling": marked("{member} chills out with gambling"),
    "shopping": marked("{member} chills out with shopping"),
}


def require_something_to_do(table: kit.Table, action: Action) -> Member:
    """Refuses an activity with nothing left to win. Checked again as the dice are rolled."""
    member = living_member(table, action.members[0])
    if action.project:
        running_project(table, action.project)
    if action.purpose == "heal" and not member.wound:
        raise kit.Refusal("conflict", tr("{member} has no wound to heal.", member=member.name))
    if action.purpose == "chill" and not member.trauma:
        raise kit.Refusal("conflict", tr("{member} has no Trauma to shed.", member=member.name))
    return member


def reap(table: kit.Table, action: Action) -> Iterator[str]:
    """Applies an activity's result, and says what came of it."""
    outcome, project = action.outcome or "bad", table.find(Project, action.project)
    if project and project.status == "running":
        won = SEGMENTS_WON[outcome]
        yield labelled(segment_count(won), projects.advance(table, project, won))
    for member in living(table, action.members):
        if action.purpose == "heal":
            healed = set_wound(table, member, max(0, member.wound - LEVELS_HEALED[outcome]))
            yield _standing(member, healed.hurt, changed=healed != member)
        if action.purpose == "chill":
            eased = set_trauma(table, member, max(0, member.trauma - TRAUMA_SHED[outcome]))
            yield _standing(member, eased.mind, changed=eased != member)
            if outcome == "critical":
                entangle(table, member.faction)
                yield tr("{member} overdoes it, and trouble follows", member=member.name)


def _standing(member: Member, condition: str, *, changed: bool) -> str:
    if changed:
        # Translators: The condition is such as "unhurt" or "Distracted (wound 1)".
        return tr("{member} is now {condition}", member=member.name, condition=condition)
    return tr("{member} is still {condition}", member=member.name, condition=condition)


def wrap_up(table: kit.Table, faction: str) -> None:
    """Ends a crew's activities as they stand, so that none is saved for the middle of a job."""
    for action in actions_of(table, faction):
        if action.is_activity and action.outcome:
            close(table, action, reap(table, action))
        elif action.is_activity:
            table.change(action, stage="withdrawn")


class _Activity(kit.Command):
    senders = kit.PLAYER_OR_GM

    member: kit.Id
    pay: Payment | None = None

    def free_member(self, table: kit.Table) -> Member:
        member = living_member(table, self.member)
        require_downtime(table, member.faction, self.pay)
        for action in actions_of(table, member.faction):
            if action.is_activity and member.id in action.members:
                raise kit.Refusal(
                    "conflict",
                    tr(
                        "{member} is still busy with {roll}.",
                        member=member.name,
                        roll=action.quoted,
                    ),
                )
        return member


class _RolledActivity(_Activity):
    ticked: Ticked = ()
    text: kit.Remark = ""

    def line_up(self, table: kit.Table, member: Member, plain: str, **fields: Any) -> Action:
        fields |= {"text": self.text or plain, "ticked": self.ticked, "pay": self.pay}
        action = propose(table, member.faction, members=[member.id], **fields)
        require_time(table, require_something_to_do(table, action), self.pay)
        return action


class WorkOnProject(_RolledActivity):
    """Lines up a roll for a project. Past a member's free activities, `pay` says with what."""

    type = "downtime.work"

    project: kit.Id
    using: CrewAction

    def apply(self, table: kit.Table) -> kit.Record:
        member, project = self.free_member(table), running_project(table, self.project)
        if project.faction != member.faction:
            raise kit.Refusal("conflict", tr("That is another crew’s project."))
        plain = tr("{member} works on {project}", member=member.name, project=project.name)
        return self.line_up(
            table, member, plain, purpose="project", using=self.using, project=project.id
        )


class HealUp(_RolledActivity):
    """Lines up a wounded member's roll to Heal Up."""

    type = "downtime.heal"

    def apply(self, table: kit.Table) -> kit.Record:
        member = self.free_member(table)
        plain = tr("{member} heals up", member=member.name)
        return self.line_up(table, member, plain, purpose="heal")


class ChillOut(_RolledActivity):
    """Lines up a member's roll to shed Trauma. One with no `pastime` takes one up for good.

    Where the pastime allows two actions, it is `using` the one with more stars unless told.
    """

    type = "downtime.chill"

    pastime: Pastime | None = None
    using: CrewAction | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        member = self.free_member(table)
        pastime = member.pastime or self.pastime
        if pastime is None:
            raise kit.Refusal(
                "malformed", tr("Say how {member} likes to spend free time.", member=member.name)
            )
        usual, plain = CHILLS_WITH[pastime], translated(_CHILLS_OUT[pastime], member=member.name)
        if self.pastime not in (None, pastime):
            raise kit.Refusal("conflict", f"{plain}.")
        if self.using not in (None, *usual) and not table.actor.is_gm:
            raise kit.Refusal(
                "conflict",
                tr(
                    "That pastime is a {action} roll, unless a GM says otherwise.",
                    action=actions_listed(usual, either=True),
                ),
            )
        table.change(member, pastime=pastime)
        using = self.using or max(usual, key=table.get(Crew, member.faction).stars.__getitem__)
        return self.line_up(table, member, plain, purpose="chill", using=using)


class Train(_Activity):
    """Marks one segment of an upgrade: once for each member and each clock in a downtime."""

    type = "downtime.train"

    upgrade: kit.Id

    def spending(self, table: kit.Table) -> str | None:
        member = living_member(table, self.member)
        if self.pay in ("coin", "rep") and is_extra(table, member):
            return tr(
                "pay {price} for {member} to train",
                price=amount_of(1, self.pay),
                member=member.name,
            )
        return None

    def apply(self, table: kit.Table) -> None:
        member, upgrade = self.free_member(table), own(table, Upgrade, self.upgrade)
        leisure = table.find(Leisure, member.id)
        if upgrade.faction != member.faction:
            raise kit.Refusal("conflict", tr("That is another crew’s upgrade."))
        if upgrade.is_won:
            raise kit.Refusal(
                "conflict", tr("The crew has {upgrade} already.", upgrade=upgrade.name)
            )
        if leisure and leisure.trained:
            raise kit.Refusal(
                "conflict",
                tr("A member trains once in a downtime, and {member} has.", member=member.name),
            )
        if upgrade.trained:
            raise kit.Refusal(
                "conflict",
                tr(
                    "Each clock is trained once in a downtime, and {upgrade} has been.",
                    upgrade=upgrade.name,
                ),
            )
        tell_move(table, member.faction, marked("{player} has {member} train."), member=member.name)
        table.change(take_time(table, member, self.pay), trained=True)
        upgrades.advance(table, table.change(upgrade, trained=True), 1)
