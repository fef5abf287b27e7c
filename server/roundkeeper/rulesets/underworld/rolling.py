"""Throwing the dice, and reading them through wounds and the plan."""

from collections.abc import Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.actions import own_action, record_roll
from roundkeeper.kit.words import listed

from . import dice
from .actions import Action, ChangedFace, close, report
from .activities import require_something_to_do
from .crews import require_ready
from .downtime import take_time
from .i18n import marked, tr
from .names import amount_of, complication_count
from .plans import Job, omens_for, omens_in_words, set_omens
from .pool import Pool
from .scenario import rules_of
from .settling import settle_if_nothing_is_left
from .terms import OUTCOME_WORDS


class RollDice(kit.actions.RollDice):
    """Rolls. A GM can roll one that still waits, and may give the faces of real `dice`.

    A plan, a full success, and an activity that Coin cannot raise are settled at once.
    """

    def spending(self, table: kit.Table) -> str | None:
        action = own_action(table, Action, self.action, "staked")
        if action.extra and action.pay in ("coin", "rep"):
            return tr("pay {price} for {roll}", price=amount_of(1, action.pay), roll=action.quoted)
        return None

    def roll(self, table: kit.Table, action: Action) -> None:
        require_ready(table, action.faction)
        pool, planned = Pool(table, action), _planned(table, action)
        action = table.put(pool.written_in())
        if action.is_activity:
            take_time(table, require_something_to_do(table, action), action.pay)
        elif action.members and not pool.involved:
            raise kit.Refusal(
                "conflict", tr("Nobody in that roll is left. Back out, and try another.")
            )
        action = _read(table, action, pool, table.roll(action.thrown, self.dice))
        for modifier in pool.modifiers:
            table.remove(modifier)
        assert action.outcome
        if planned:
            omens = omens_for(action.outcome, planner=pool.has_planner)
            set_omens(table, table.change(planned, stage="under_way"), omens)
            close(table, action, [omens_in_words(omens)])
        else:
            settle_if_nothing_is_left(table, action)


def _planned(table: kit.Table, action: Action) -> Job | None:
    job = table.find(Job, action.job)
    if action.purpose == "plan" and not (job and job.stage == "planning"):
        raise kit.Refusal("conflict", tr("That job is no longer being planned."))
    return job


def _read(table: kit.Table, action: Action, pool: Pool, faces: Sequence[int]) -> Action:
    counts = dice.counted(faces, action.pool, pool.twists)
    changed = tuple(_changes(pool, faces, counts))
    face, outcome = dice.deciding(counts, action.pool), dice.read(counts, action.pool)
    deciding = [index for index, each in enumerate(counts) if each == face]
    extra_bad = pool.job is not None and pool.job.omens.is_extra_bad(face)
    if pool.job:
        lifted = counts != dice.wounded(faces, pool.twists)
        set_omens(table, pool.job, pool.job.omens.after(face, lifted=lifted))
    usual = int(action.purpose == "act" and face < 6)
    action = record_roll(
        table,
        action,
        faces,
        outcome,
        changed=changed,
        deciding=deciding if outcome == "critical" else deciding[:1],
        extra_bad=extra_bad,
        owed=rules_of(table).extra_bad if extra_bad else usual,
    )
    shown = listed(
        f"{face}"
        if face == counts[index]
        else tr("{face} (counting as {other})", face=face, other=counts[index])
        for index, face in enumerate(faces)
    )
    if extra_bad:
        line = marked(
            "{player} rolls {dice} for {roll}: {outcome}, and it is extra-bad,"
            " with {complications}."
        )
    else:
        line = marked("{player} rolls {dice} for {roll}: {outcome}.")
    owed = complication_count(action.owed)
    report(table, action, line, dice=shown, outcome=OUTCOME_WORDS[outcome], complications=owed)
    return action


def _changes(pool: Pool, faces: Sequence[int], counts: Sequence[int]) -> Iterator[ChangedFace]:
    wounded = dice.wounded(faces, pool.twists)
    for index, face in enumerate(faces):
        if counts[index] != face:
            by_plan = wounded[index] == face
            why = tr("The plan") if by_plan else pool.wounded(1 if face == 6 else 2)
            yield ChangedFace(die=index, counts=counts[index], why=why)
