"""Asking for a test, and setting its stakes."""

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, Origin, new_action
from roundkeeper.kit.words import span, translated

from .actions import Action, Effort, Side, hits_needed, own_place, report, with_onlookers
from .dice import USUAL_THRESHOLD, Hits, dice_count, hit_count
from .hunters import ForHunters, Hunter, acting_hunter
from .i18n import marked, tr, trn
from .judging import judge, judge_again
from .npcs import Npc
from .pools import FATIGUE, Using, origins_of, require_few_enough, resisting, suited_to
from .scenario import rules_of

MOST_OPEN = 5
"""Tests under way for one hunter."""


class Opponent(kit.Input):
    """A hunter's `seat` or an `npc`. They resist in kind, unless `using` says how."""

    seat: kit.Id | None = None
    npc: kit.Id | None = None
    using: Using | None = None


def side_for(
    who: Hunter | Npc, using: Using, attempt: int = 1, *, if_skilled: bool = False
) -> Side:
    using = suited_to(who, using, if_skilled=if_skilled)
    tired = [Origin(words=translated(FATIGUE), dice=1 - attempt)] if attempt > 1 else []
    side = Side(
        seat=who.id if isinstance(who, Hunter) else None,
        name=who.name,
        using=using,
        base=(*origins_of(who, using), *tired),
    )
    require_few_enough(side.own_dice)
    return side


def _with_pool(table: kit.Table, action: Action, place: int, using: Using) -> Action:
    old = action.sides[place]
    attempt = action.effort.attempt if action.effort else 1
    side = side_for(acting_hunter(table, old.seat), using, attempt)
    if not place and action.untitled:
        action = action.but(text=side.using.title)  # It had no name but its pool's.
    return action.with_side(place, side.but(edge=old.edge, bought=old.bought))


def _tell_the_stakes(table: kit.Table, action: Action) -> None:
    if action.defender:
        told = marked("{hunter} is to test {test}: {dice} against {defender}, who has {pool}.")
    elif action.threshold and action.effort:
        told = marked("{hunter} is to test {test}: {dice} for {hits}, at {time} an attempt.")
    elif action.threshold:
        told = marked("{hunter} is to test {test}: {dice} for {hits}.")
    elif action.effort:
        told = marked(
            "{hunter} is to test {test}: {dice} for a secret threshold, at {time} an attempt."
        )
    else:
        told = marked("{hunter} is to test {test}: {dice} for a secret threshold.")
    report(
        table,
        action,
        told,
        dice=dice_count(action.pool),
        hits=hit_count(action.threshold or 0),
        time=action.effort and span(action.effort.interval),
        defender=action.defender and action.defender.name,
        pool=action.defender and action.defender.pool,
    )


def _note_the_secret(table: kit.Table, action: Action) -> None:
    if action.secret:
        table.say(kit.GMS, tr("The secret threshold is {hits}.", hits=hits_needed(table, action)))


class _Staking(kit.Command):
    using: Using | None = None
    threshold: Hits | None = None
    secret: kit.Flag | None = None
    may_buy: kit.Flag | None = None
    against: Opponent | None = None
    interval_minutes: kit.Minutes | None = None
    real_time: kit.Flag = False

    @property
    def sets_terms(self) -> bool:
        terms = (self.threshold, self.against, self.interval_minutes, self.real_time)
        return any(terms) or self.secret is not None

    def with_stakes(self, table: kit.Table, action: Action) -> Action:
        needed = hits_needed(table, action)
        if self.sets_terms or not (needed or action.defender):
            needed = None if self.against else self.threshold or needed or USUAL_THRESHOLD
            # A secret comes into the open only when a GM says so.
            secret = (action.secret and not self.against) if self.secret is None else self.secret
            action = action.but(
                sides=(action.tester, *self._defenders(table, action)),
                secret=secret,
                # An offer that came only at threshold 1 would give a secret one away.
                may_buy=needed == 1 and not secret,
                effort=self._effort(table, action.effort),
            )
        if self.may_buy is not None:
            action = action.but(may_buy=self.may_buy)
        action = with_onlookers(table, action).but(stage="staked", ruled_by=table.actor.id)
        action = judge(table, action, needed)
        _tell_the_stakes(table, action)
        return action

    def _defenders(self, table: kit.Table, action: Action) -> list[Side]:
        other = self.against
        if other is None:
            return []
        if self.threshold or self.secret or self.interval_minutes or action.so_far:
            raise kit.Refusal("malformed", tr("An opposed test has no threshold and no interval."))
        if bool(other.seat) == bool(other.npc):
            raise kit.Refusal(
                "malformed", tr("Choose one opponent: a hunter or an NPC."), field="against"
            )
        if other.seat == action.tester.seat:
            raise kit.Refusal(
                "conflict", tr("{hunter} cannot take both sides.", hunter=action.tester.name)
            )
        who = table.named(Npc, other.npc) if other.npc else acting_hunter(table, other.seat)
        return [side_for(who, other.using or resisting(action.tester.using))]

    def _effort(self, table: kit.Table, old: Effort | None) -> Effort | None:
        if self.interval_minutes is None:
            if self.real_time:
                raise kit.Refusal(
                    "malformed", tr("A real countdown needs an interval."), field="interval_minutes"
                )
            if old and old.attempt > 1 and self.against:
                raise kit.Refusal(
                    "conflict", tr("An extended test cannot turn into an opposed one.")
                )
            return old if old and old.attempt > 1 else None
        interval = kit.milliseconds(minutes=self.interval_minutes)
        if old and (old.interval, old.ready_at is not None) == (interval, self.real_time):
            return old
        timing = {
            "interval": interval,
            "ready_at": table.now + interval if self.real_time else None,
        }
        return old.but(**timing) if old else Effort.model_validate(timing)


class Propose(ForHunters, _Staking):
    """Asks for a test. A player's waits for a GM, and can give only `text`, `using` and `public`.

    A GM asks it of a `seat`, some `seats` or a whole `faction`, with its stakes as in
    `action.stakes`. Of several hunters, those who lack the skill roll without it.
    """

    type = "action.propose"
    senders = kit.PLAYER_OR_GM

    text: kit.Remark = ""
    using: Using
    public: kit.Flag | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        if not table.actor.is_gm and (self.sets_terms or self.may_buy is not None):
            raise kit.Refusal("forbidden", tr("Only a GM can set a test’s stakes."))
        hunters = self.hunters(table)
        if self.against and len(hunters) > 1:
            hunters = [each for each in hunters if each.id != self.against.seat]
        group = table.chance.token() if len(hunters) > 1 else None
        first, *_ = [self._ask(table, hunter, group) for hunter in hunters]
        _note_the_secret(table, first)
        return first

    def _ask(self, table: kit.Table, hunter: Hunter, group: str | None) -> Action:
        if sum(each.tester.seat == hunter.id for each in table.open(Action)) >= MOST_OPEN:
            raise kit.Refusal(
                "limit",
                trn(
                    "{hunter} has {count} test under way. Finish one.",
                    "{hunter} has {count} tests under way. Finish one.",
                    MOST_OPEN,
                    hunter=hunter.name,
                ),
            )
        side = side_for(hunter, self.using, if_skilled=not self.seat and table.actor.is_gm)
        action = new_action(
            table,
            Action,
            kit.GMS,
            faction=hunter.faction,
            untitled=not self.text,
            text=self.text or (self.using if group else side.using).title,
            public=rules_of(table).open_table if self.public is None else self.public,
            sides=(side,),
            asked=table.actor.is_gm,
            group=group,
        )
        if table.actor.is_gm:
            return self.with_stakes(table, action)
        action = judge(table, with_onlookers(table, action), None)
        report(table, action, marked("{hunter} asks to test {test}."))
        return action


class SetStakes(_Staking, kit.actions.SetStakes):
    """Sets a `threshold`, or names someone to roll `against`. A `secret` stays one until false.

    `interval_minutes` makes an extended test, in story time unless it is `real_time`. With none
    of these the stakes stay as they were, or are 2 hits. `may_buy` is true by default only at an
    open threshold of 1. `using` replaces the pool. Another GM's ruling needs `overrule`.
    """

    def stake(self, table: kit.Table, action: Action) -> None:
        action.require_no_dice_yet()
        action = _with_pool(table, action, 0, self.using) if self.using else action
        _note_the_secret(table, self.with_stakes(table, action))


class Suggest(ActionCommand):
    """Offers another pool for one's own side, such as with a skill. The test goes back to a GM."""

    type = "action.suggest"
    senders = frozenset({"player"})

    using: Using

    def act(self, table: kit.Table, action: Action) -> None:
        place = own_place(table, action)
        action.require_no_dice_yet()
        action = _with_pool(table, action, place, self.using).but(stage="proposed", ruled_by=None)
        side = judge_again(table, action).sides[place]
        asks = marked("{name} asks to roll {dice} for {test}.")
        report(table, action, asks, name=side.name, dice=dice_count(side.pool))


class Withdraw(kit.actions.Withdraw):
    """Backs out before the roll: of a test that one asked for, or of further attempts at any."""

    def act(self, table: kit.Table, action: Action) -> None:
        imposed = action.asked and not (action.effort and action.effort.attempt > 1)
        if not table.actor.is_gm:
            if own_place(table, action) or imposed:
                raise kit.Refusal(
                    "forbidden", tr("That test was asked of you. Only a GM can call it off.")
                )
            action.require_no_dice_yet()
        table.change(action, stage="withdrawn")
        report(table, action, marked("{hunter} leaves off {test}."))
