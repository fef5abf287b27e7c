"""Saying what the crew tries and who is in it, and a GM's word on the pool."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, Switches, must_wait, new_action
from roundkeeper.kit.words import labelled, listed

from .actions import Action, Circumstance, actions_of, report
from .crews import ForCrew, seen_by
from .i18n import marked, tr, trn
from .members import living_member
from .names import ACTION_NAMES
from .pool import Pool
from .scenario import rules_of
from .terms import MOST_MEMBERS, CrewAction

MOST_OPEN = 10

Involved = Annotated[tuple[kit.Id, ...], Field(max_length=MOST_MEMBERS)]
Ticked = Annotated[tuple[Circumstance, ...], Field(max_length=len(get_args(Circumstance)))]


class HouseRules(Switches):
    """A job's usual pay and, with `check_pools`, that every roll waits for a GM."""

    job_coin: int
    job_rep: int


def propose(
    table: kit.Table, faction: str, *, waits: bool = False, public: bool = False, **fields: Any
) -> Action:
    if not table.actor.is_gm and any(each.handed_over for each in actions_of(table, faction)):
        raise kit.Refusal("conflict", tr("The crew has a complication to pick first."))
    if len(actions_of(table, faction)) >= MOST_OPEN:
        raise kit.Refusal(
            "limit", tr("The crew has {most} rolls open. Finish or drop one first.", most=MOST_OPEN)
        )
    waits = waits or must_wait(table)
    audience = kit.EVERYONE if public else seen_by(table, faction)
    blank = new_action(
        table,
        Action,
        audience,
        faction=faction,
        stage="proposed" if waits else "staked",
        **fields,
    )
    action = table.put(Pool(table, blank).written_in())
    if action.using:
        line = marked("{player} lines up {roll}, to {action} with {dice}.")
    else:
        line = marked("{player} lines up {roll}, with {dice}.")
    _report_the_pool(table, action, line)
    return action


def _report_the_pool(table: kit.Table, action: Action, line: str) -> None:
    dice = trn("{count} die", "{count} dice", action.pool) if action.pool > 0 else tr("no dice")
    using = ACTION_NAMES[action.using] if action.using else ""
    report(table, action, line, action=using, dice=dice)


def _involved(table: kit.Table, faction: str, ids: Sequence[str]) -> list[str]:
    if not ids:
        raise kit.Refusal(
            "malformed", tr("Say who is involved: at least one member."), field="members"
        )
    return [living_member(table, each, faction).id for each in dict.fromkeys(ids)]


class Propose(ForCrew):
    """Lines up a roll `using` an action, for the `members` involved. A GM adds `faction`.

    It can be rolled at once, unless it is to `ask_gm`. What is `ticked` but adds no die is
    ignored. To `find_work` needs no action.
    """

    type = "action.propose"

    purpose: Literal["act", "gather", "find_work"] = "act"
    using: CrewAction | None = None
    members: Involved = ()
    ticked: Ticked = ()
    text: kit.Remark = ""
    ask_gm: kit.Flag = False
    public: kit.Flag = False

    def apply(self, table: kit.Table) -> kit.Record:
        crew, using = self.made_crew(table), self.using
        if self.purpose == "find_work":
            usual = rules_of(table).find_work_with
            if using not in (None, usual) and not table.actor.is_gm:
                raise kit.Refusal(
                    "conflict",
                    tr("Asking around for work is a {action} roll.", action=ACTION_NAMES[usual]),
                )
            using = using or usual
        if using is None:
            raise kit.Refusal(
                "malformed", tr("Say which of the nine actions you are using."), field="using"
            )
        members = _involved(table, crew.id, self.members)
        names = listed(living_member(table, each).name for each in members)
        plain = {
            "act": ACTION_NAMES[using],
            "gather": tr("Gather information"),
            "find_work": tr("Ask for work"),
        }
        return propose(
            table,
            crew.id,
            waits=self.ask_gm,
            public=self.public,
            purpose=self.purpose,
            using=using,
            members=members,
            ticked=self.ticked,
            text=self.text or labelled(plain[self.purpose], names),
            untitled=not self.text and self.purpose == "act",
        )


class SetStakes(kit.actions.SetStakes):
    """Lets a roll go ahead, with any of these changed. `by` adds or takes dice, for a `reason`.

    Another GM's ruling needs `overrule`.
    """

    using: CrewAction | None = None
    members: Involved | None = None
    ticked: Ticked | None = None
    by: Annotated[int, Field(strict=True, ge=-10, le=10)] | None = None
    reason: kit.Name | None = None

    def stake(self, table: kit.Table, action: Action) -> None:
        if self.using and not action.using:
            raise kit.Refusal("conflict", tr("That roll uses no action. Add or take dice instead."))
        action = action.but(**self.model_dump(include={"using", "ticked"}, exclude_none=True))
        if self.members is not None and self.members != action.members:
            if action.is_activity or action.purpose == "plan":
                raise kit.Refusal(
                    "conflict", tr("Who is in that roll is fixed. Decline it instead.")
                )
            action = action.but(members=_involved(table, action.faction, self.members))
        if self.by is not None:
            ruled = Origin(words=self.reason or tr("The GM’s call"), dice=self.by)
            action = action.but(ruled=ruled if self.by else None)
        action = table.put(Pool(table, action).written_in())
        if action.using:
            line = marked("{roll} can go ahead, to {action} with {dice}.")
        else:
            line = marked("{roll} can go ahead, with {dice}.")
        _report_the_pool(table, action, line)
