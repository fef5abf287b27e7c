"""The four downtime activities. Three are rolls, and their time is taken when the dice fall."""

from collections.abc import Iterator
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.words import counted
from roundkeeper.rulesets.underworld.crews import tell_move

from . import projects, upgrades
from .actions import Action, actions_of, close
from .crews import own
from .downtime import Leisure, Payment, is_extra, require_downtime, require_time, take_time
from .entanglements import entangle
from .lore import PASTIMES
from .members import Member, living, living_member, set_trauma, set_wound
from .pool import LEVELS_HEALED, SEGMENTS_WON, TRAUMA_SHED
from .projects import Project, running_project
from .proposals import Ticked, propose
from .terms import CHILLS_WITH, CrewAction, Outcome, Pastime, title
from .upgrades import Upgrade


def require_something_to_do(table: kit.Table, action: Action) -> Member:
    """Refuses an activity with nothing left to win. Checked again as the dice are rolled."""
    member = living_member(table, action.members[0])
    if action.project:
        running_project(table, action.project)
    if action.purpose == "heal" and not member.wound:
        raise kit.Refusal("conflict", f"{member.name} has no wound to heal.")
    if action.purpose == "chill" and not member.trauma:
        raise kit.Refusal("conflict", f"{member.name} has no Trauma to shed.")
    return member


def reap(table: kit.Table, action: Action, outcome: Outcome) -> Iterator[str]:
    """Applies an activity's result, and says what came of it."""
    project = table.find(Project, action.project)
    if project and project.status == "running":
        won = SEGMENTS_WON[outcome]
        yield f"{counted(won, 'segment')}: {projects.advance(table, project, won)}"
    for member in living(table, action.members):
        if action.purpose == "heal":
            healed = set_wound(table, member, max(0, member.wound - LEVELS_HEALED[outcome]))
            yield f"{member.name} is {'still' if healed == member else 'now'} {healed.hurt}"
        if action.purpose == "chill":
            eased = set_trauma(table, member, max(0, member.trauma - TRAUMA_SHED[outcome]))
            yield f"{member.name} is {'still' if eased == member else 'now'} {eased.mind}"
            if outcome == "critical":
                entangle(table, member.faction)
                yield f"{member.name} overdoes it, and trouble follows"


def wrap_up(table: kit.Table, faction: str) -> None:
    """Ends a crew's activities as they stand, so that none is saved for the middle of a job."""
    for action in actions_of(table, faction):
        if action.is_activity and action.outcome:
            close(table, action, reap(table, action, action.outcome))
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
                raise kit.Refusal("conflict", f"{member.name} is still busy with {action.quoted}.")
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
            raise kit.Refusal("conflict", "That is another crew’s project.")
        plain = f"{member.name} works on {project.name}"
        return self.line_up(
            table, member, plain, purpose="project", using=self.using, project=project.id
        )


class HealUp(_RolledActivity):
    """Lines up a wounded member's roll to Heal Up."""

    type = "downtime.heal"

    def apply(self, table: kit.Table) -> kit.Record:
        member = self.free_member(table)
        return self.line_up(table, member, f"{member.name} heals up", purpose="heal")


class ChillOut(_RolledActivity):
    """Lines up a member's roll to shed Trauma. One with no `pastime` takes one up for good."""

    type = "downtime.chill"

    pastime: Pastime | None = None
    using: CrewAction | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        member = self.free_member(table)
        pastime = member.pastime or self.pastime
        if pastime is None:
            raise kit.Refusal("malformed", f"Say how {member.name} likes to spend free time.")
        words, usual = PASTIMES[pastime].lower(), CHILLS_WITH[pastime]
        if self.pastime not in (None, pastime):
            raise kit.Refusal("conflict", f"{member.name} chills out with {words}.")
        if self.using not in (None, *usual) and not table.actor.is_gm:
            rolls = " or ".join(map(title, usual))
            raise kit.Refusal(
                "conflict", f"That pastime is a {rolls} roll, unless a GM says otherwise."
            )
        table.change(member, pastime=pastime)
        plain = f"{member.name} chills out with {words}"
        return self.line_up(table, member, plain, purpose="chill", using=self.using or usual[0])


class Train(_Activity):
    """Marks one segment of an upgrade: once for each member and each clock in a downtime."""

    type = "downtime.train"

    upgrade: kit.Id

    def spending(self, table: kit.Table) -> str | None:
        member = living_member(table, self.member)
        if self.pay in ("coin", "rep") and is_extra(table, member):
            return f"pay 1 {self.pay.title()} for {member.name} to train"
        return None

    def apply(self, table: kit.Table) -> None:
        member, upgrade = self.free_member(table), own(table, Upgrade, self.upgrade)
        leisure = table.find(Leisure, member.id)
        if upgrade.faction != member.faction:
            raise kit.Refusal("conflict", "That is another crew’s upgrade.")
        if upgrade.is_won:
            raise kit.Refusal("conflict", f"The crew has {upgrade.name} already.")
        if leisure and leisure.trained:
            raise kit.Refusal(
                "conflict", f"A member trains once in a downtime, and {member.name} has."
            )
        if upgrade.trained:
            rule = "Each clock is trained once in a downtime"
            raise kit.Refusal("conflict", f"{rule}, and {upgrade.name} has been.")
        tell_move(table, member.faction, f"has {member.name} train.")
        table.change(take_time(table, member, self.pay), trained=True)
        upgrades.advance(table, table.change(upgrade, trained=True), 1)
