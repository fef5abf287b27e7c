"""The end of a test, and an extended test's next attempt."""

from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import Origin, new_action
from roundkeeper.kit.characters import has_left
from roundkeeper.kit.words import span, translated, with_remark

from .actions import Action, Effort, Side, hits_needed, with_onlookers
from .dice import OUTCOME_WORDS, Outcome, hit_count
from .i18n import tr, trn
from .judging import judge, outcome_of
from .pools import FATIGUE


def settle(
    table: kit.Table,
    action: Action,
    ruled: Outcome | None = None,
    upshot: str = "",
    *,
    go_on: bool = False,
) -> Action | None:
    """Returns the next attempt, if there is one."""
    needed = hits_needed(table, action)
    by_the_dice = outcome_of(action, needed) or "failure"
    outcome = ruled or by_the_dice
    sides = [side.but(held=False, can_reroll=False) for side in action.sides]
    action = table.change(
        action,
        stage="settled",
        outcome=outcome,
        upshot=upshot,
        sides=sides,
        settles_at=None,
        settled_at=table.happened_at,
    )
    result = tr(
        "{hunter}, {test}: {outcome}, with {score}",
        hunter=action.tester.name,
        test=action.quoted,
        outcome=OUTCOME_WORDS[outcome],
        score=score_of(action),
    )
    table.say(action.audience, with_remark(result, upshot))
    if outcome != by_the_dice:
        # What the dice would have given says where a secret threshold lies.
        told = kit.GMS if action.secret else action.audience
        table.say(
            told,
            tr(
                "That is a GM’s ruling. The dice gave: {outcome}.",
                outcome=OUTCOME_WORDS[by_the_dice],
            ),
        )
    if outcome == "critical_glitch":
        table.signal("test.botched", action, action.tester.name, subject=action.faction)
    goes_on = (go_on or outcome == "progress") and not has_left(table, action.tester.seat)
    if action.effort and goes_on:
        return judge(
            table, with_onlookers(table, _next_attempt(table, action, action.effort)), needed
        )
    return None


def score_of(action: Action) -> str:
    """As in "3 hits, needing 2"."""
    hits, needed = hit_count(action.so_far + action.tester.hits), action.threshold
    if other := action.defender:
        # Translators: The score of an opposed test, as in "3 hits to 2 for Ann".
        return tr(
            "{hits} to {others} for {defender}", hits=hits, others=other.hits, defender=other.name
        )
    if effort := action.effort:
        taken = span(effort.attempt * effort.interval)
        hits = trn(
            "{hits} after {count} attempt and {time}",
            "{hits} after {count} attempts and {time}",
            effort.attempt,
            hits=hits,
            time=taken,
        )
    return tr("{hits}, needing {threshold}", hits=hits, threshold=needed) if needed else hits


def _next_attempt(table: kit.Table, action: Action, effort: Effort) -> Action:
    last = action.tester
    rested = last.base[:-1] if effort.attempt > 1 else last.base
    base = (*rested, Origin(words=translated(FATIGUE), dice=-effort.attempt))
    return new_action(
        table,
        Action,
        stage="staked",
        sides=(Side(seat=last.seat, name=last.name, using=last.using, base=base),),
        effort=effort.but(
            attempt=effort.attempt + 1,
            so_far=effort.so_far + last.hits,
            ready_at=None if effort.ready_at is None else table.now + effort.interval,
        ),
        **action.model_dump(
            include={"audience", "faction", "by", "text", "public", "asked", "secret", "may_buy"}
            | {"by_seat", "untitled"}
        ),
    )


class Settle(kit.actions.Settle):
    """Settles a rolled test as the dice say, or with another `outcome`. `text` is what follows.

    `go_on` gives an extended test another attempt, after a glitch or with no dice left.
    """

    outcome: Outcome | None = None
    text: kit.Remark = ""
    go_on: kit.Flag = False

    def act(self, table: kit.Table, action: Action) -> kit.Record | None:
        if not action.effort and (self.go_on or self.outcome == "progress"):
            raise kit.Refusal("conflict", tr("Only an extended test can go on."))
        if self.go_on and has_left(table, action.tester.seat):
            raise kit.Refusal(
                "conflict",
                tr("{hunter} has left the game, and cannot go on.", hunter=action.tester.name),
            )
        return settle(table, action, self.outcome, self.text, go_on=self.go_on)


class SettleEvery(kit.Command):
    """Settles as the dice say every rolled test, or each of these `actions`, that leaves no choice.

    One that is held for Edge, has a critical glitch, or is an extended test's glitch still waits.
    """

    type = "action.settle_all"

    actions: Annotated[tuple[kit.Id, ...], Field(max_length=kit.limits.SEATS)] | None = None

    def apply(self, table: kit.Table) -> None:
        plain = [
            each
            for each in table.open(Action)
            if each.dice_can_settle and (self.actions is None or each.id in self.actions)
        ]
        if not plain:
            raise kit.Refusal("conflict", tr("No test is waiting that the dice alone can settle."))
        for action in plain:
            settle(table, action)
