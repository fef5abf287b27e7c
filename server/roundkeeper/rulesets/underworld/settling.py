"""After the dice: complications, a critical's advantage, and Coin on a downtime roll."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.actions import ActionCommand, own_action
from roundkeeper.kit.words import no_stop, with_remark

from .actions import Action, Modifier, close, report
from .activities import reap
from .complications import Complication, inflict, roll_complication
from .crews import name_of, new
from .i18n import marked, tr, trn
from .jobs import Lead, offer_lead
from .names import amount_of, complication_count
from .pool import Pool
from .purse import Purse, pay
from .terms import OUTCOME_WORDS, OUTCOMES, Outcome

MOST_COMPLICATIONS = 8


def settle_if_nothing_is_left(table: kit.Table, action: Action) -> None:
    if action.is_activity:
        coin = table.get(Purse, action.faction).coin
        if not (coin and Pool(table, action).coin_worth_spending()):
            close(table, action, reap(table, action))
    elif (action.purpose, action.outcome) == ("act", "success"):
        close(table, action, ())


class RaiseResult(ActionCommand):
    """Spends `coin` on a downtime roll, each raising it one level. Each must win something.

    Refused if its `outcome` is no longer what it `was`.
    """

    type = "action.raise"
    stages = ("rolled",)

    coin: kit.Amount = 1
    was: Outcome | None = None

    def spending(self, table: kit.Table) -> str | None:
        roll = own_action(table, Action, self.action, "rolled").quoted
        return tr("spend {price} on {roll}", price=amount_of(self.coin, "coin"), roll=roll)

    def act(self, table: kit.Table, action: Action) -> None:
        if not action.is_activity:
            raise kit.Refusal("conflict", tr("Coin raises only a downtime activity’s roll."))
        kit.require_as_seen(self.was, action.outcome, tr("that roll"))
        higher = OUTCOMES[OUTCOMES.index(action.outcome or "bad") + 1 :]
        useful = Pool(table, action).coin_worth_spending()
        if not useful:
            raise kit.Refusal(
                "conflict", tr("Coin would win nothing more. Take the roll as it is.")
            )
        if self.coin > useful:
            raise kit.Refusal(
                "conflict",
                tr(
                    "The best that this roll can win is {price} away.",
                    price=amount_of(useful, "coin"),
                ),
            )
        pay(table, action.faction, coin=self.coin)
        outcome = higher[self.coin - 1]
        action = table.change(action, outcome=outcome, raised=action.raised + self.coin)
        spends = marked("{player} spends {price} on {roll}: {outcome}.")
        price = amount_of(self.coin, "coin")
        report(table, action, spends, price=price, outcome=OUTCOME_WORDS[outcome])
        settle_if_nothing_is_left(table, action)


class Amend(ActionCommand):
    """Overrules the dice, with another `outcome`. What the roll did to the plan stands."""

    type = "action.amend"
    senders = kit.GM
    stages = ("rolled",)

    outcome: Outcome
    reason: kit.Remark = ""

    def act(self, table: kit.Table, action: Action) -> None:
        if self.outcome == action.outcome:
            raise kit.Refusal(
                "conflict", tr("That is {outcome} already.", outcome=OUTCOME_WORDS[self.outcome])
            )
        costs = action.purpose == "act" and self.outcome in ("bad", "partial")
        owed = max(1, action.owed) if costs else 0
        extra_bad = action.extra_bad and costs
        table.change(
            action, outcome=self.outcome, owed=owed, extra_bad=extra_bad, handed_over=False
        )
        rules = tr(
            "A GM rules {roll} {outcome}", roll=action.quoted, outcome=OUTCOME_WORDS[self.outcome]
        )
        table.say(action.audience, with_remark(rules, self.reason))


class HandOver(ActionCommand):
    """Lets the crew pick a roll's complications."""

    type = "action.hand_over"
    senders = kit.GM
    stages = ("rolled",)

    def act(self, table: kit.Table, action: Action) -> None:
        if not action.owed:
            raise kit.Refusal("conflict", tr("That roll has no complication to pick."))
        if action.handed_over:
            raise kit.Refusal("conflict", tr("The crew is picking already."))
        table.change(action, handed_over=True)
        pick = trn(
            "{crew} pick {count} complication for {roll}.",
            "{crew} pick {count} complications for {roll}.",
            action.owed,
            crew=name_of(table, action.faction),
            roll=action.quoted,
        )
        table.say(action.audience, pick)


class Settle(kit.actions.Settle):
    """Closes a roll with these `complications` or, with none given, rolls for those that are due.

    A GM can add `text` (an advantage, or an answer), a `bonus` die on the next roll, and a `lead`
    to offer. The crew settles its own activities, and picks complications that were handed over.
    """

    senders = kit.PLAYER_OR_GM

    complications: (
        Annotated[tuple[Complication, ...], Field(max_length=MOST_COMPLICATIONS)] | None
    ) = None
    text: kit.Remark = ""
    bonus: kit.Flag = False
    lead: kit.Id | None = None

    def act(self, table: kit.Table, action: Action) -> None:
        if not table.actor.is_gm:
            self._require_the_crews_to_settle(action)
        report(table, action, marked("{player} settles {roll}."))
        close(table, action, self._upshot(table, action))

    def _require_the_crews_to_settle(self, action: Action) -> None:
        if self.text or self.bonus or self.lead or not action.crew_settles:
            raise kit.Refusal("forbidden", tr("That is for a GM to settle."))
        picked = self.complications or ()
        if len(picked) != action.owed:
            raise kit.Refusal(
                "conflict",
                tr("This roll has {complications}.", complications=complication_count(action.owed)),
            )
        for complication in picked:
            complication.require_fit_for_players()
            if complication.member not in (None, *action.members):
                raise kit.Refusal(
                    "conflict", tr("A complication falls on someone who was in the roll.")
                )

    def _upshot(self, table: kit.Table, action: Action) -> Iterator[str]:
        if action.is_activity:
            yield from reap(table, action)
        if self.text:
            yield no_stop(self.text)
        if self.bonus:
            new(table, Modifier, action.faction, dice=1, words=tr("An advantage won"))
            yield tr("+1 die on the next roll")
        if self.lead:
            offer_lead(table, table.named(Lead, self.lead), action.faction)
            yield tr("There is work on offer")
        if self.complications is None:
            for _ in range(action.owed):
                yield inflict(table, action, roll_complication(table, action))
        for complication in self.complications or ():
            yield inflict(table, action, complication)
