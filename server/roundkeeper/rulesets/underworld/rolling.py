"""Throwing the dice, and reading them through wounds and the plan."""

from collections.abc import Iterator, Sequence

from roundkeeper import kit
from roundkeeper.kit.actions import own_action, record_roll
from roundkeeper.kit.words import counted, listed

from . import dice
from .actions import Action, ChangedFace, close
from .activities import require_something_to_do
from .crews import require_ready
from .downtime import take_time
from .plans import Job, omens_for, omens_in_words, set_omens
from .pool import Pool
from .scenario import rules_of
from .settling import settle_if_nothing_is_left
from .terms import OUTCOME_WORDS

THE_PLAN = "The plan"


class RollDice(kit.actions.RollDice):
    """Rolls. A GM can roll one that still waits, and may give the faces of real `dice`.

    A plan, a full success, and an activity that Coin cannot raise are settled at once.
    """

    def spending(self, table: kit.Table) -> str | None:
        action = own_action(table, Action, self.action, "staked")
        if action.extra and action.pay in ("coin", "rep"):
            return f"pay 1 {action.pay.title()} for {action.quoted}"
        return None

    def roll(self, table: kit.Table, action: Action) -> None:
        require_ready(table, action.faction)
        pool, planned = Pool(table, action), _planned(table, action)
        action = table.put(pool.written_in())
        if action.is_activity:
            take_time(table, require_something_to_do(table, action), action.pay)
        elif action.members and not pool.involved:
            raise kit.Refusal("conflict", "Nobody in that roll is left. Back out, and try another.")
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
        raise kit.Refusal("conflict", "That job is no longer being planned.")
    return job


def _read(table: kit.Table, action: Action, pool: Pool, faces: Sequence[int]) -> Action:
    counts = dice.counted(faces, action.pool, pool.twists)
    changed = tuple(_changes(pool, faces, counts))
    face, outcome = dice.deciding(counts, action.pool), dice.read(counts, action.pool)
    deciding = [index for index, each in enumerate(counts) if each == face]
    extra_bad = pool.job is not None and pool.job.omens.is_extra_bad(face)
    if pool.job:
        lifted = any(each.why == THE_PLAN for each in changed)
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
        f"{face}" if face == counts[index] else f"{face} (counting as {counts[index]})"
        for index, face in enumerate(faces)
    )
    worse = f", and it is extra-bad, with {counted(action.owed, 'complication')}" * extra_bad
    rolls = f"{kit.mover(table, action.faction)} rolls {shown} for {action.quoted}"
    table.say(action.audience, f"{rolls}: {OUTCOME_WORDS[outcome]}{worse}.")
    return action


def _changes(pool: Pool, faces: Sequence[int], counts: Sequence[int]) -> Iterator[ChangedFace]:
    wounded = dice.wounded(faces, pool.twists)
    for index, face in enumerate(faces):
        if counts[index] != face:
            why = THE_PLAN if wounded[index] == face else pool.wounded(1 if face == 6 else 2)
            yield ChangedFace(die=index, counts=counts[index], why=why)
