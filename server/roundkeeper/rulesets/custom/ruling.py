"""What GMs do with orders and with the rules."""

from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.effects import MOST_EFFECTS, describe_effects
from roundkeeper.kit.scenarios import numbered
from roundkeeper.kit.words import because, labelled, one_stop, quoted, span
from roundkeeper.rulesets.custom.i18n import tr, trn

from .amendments import amendments
from .checks import action_problems, result_problems
from .dice import RealDice
from .drafting import roll_for
from .keys import Keys
from .orders import Draft, Order, own_order
from .resolving import resolve
from .results import Result
from .rulebook import Action, ActionRule, action_of, in_words
from .setups import MANNER

MOST_AMENDMENTS = 6
"""That the story spells out for one change of a rule."""


class RuleOnOrder(kit.Command):
    """Settles an order that waits for a GM or is running, and drafts a sealed one.

    It may choose the `outcome`, reply in `text`, add `results` and give real `dice`. A draft keeps
    what is left out, and `as_suggested` takes back a chosen outcome. Refused if the draft's
    `revision` is no longer what it `was`.
    """

    type = "order.rule"

    order: kit.Id
    outcome: kit.Id | None = None
    as_suggested: kit.Flag = False
    text: kit.Remark | None = None
    results: Annotated[tuple[Result, ...], Field(max_length=MOST_EFFECTS)] | None = None
    dice: RealDice | None = None
    was: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        order = own_order(table, self.order)
        action, draft = action_of(table, order.action), table.get(Draft, order.id)
        kit.require_as_seen(self.was, draft.revision, tr("that order"))
        if self.outcome and not action.outcome(self.outcome):
            known = ", ".join(each.id for each in action.outcomes) or tr("none")
            raise kit.Refusal(
                "malformed",
                tr("That is not an outcome. It has: {known}.", known=known),
                field="outcome",
            )
        for key, effect in numbered("results", self.results or ()):
            for place, words in result_problems(Keys.of(table), key, effect, action):
                raise kit.Refusal("malformed", labelled(place, words), field=place)
        results = draft.results if self.results is None else self.results
        draft = table.change(
            draft,
            outcome=None if self.as_suggested else self.outcome or draft.outcome,
            text=draft.text if self.text is None else self.text,
            results=results,
            words=describe_effects(table, results, secrets=True),
            ruled_by=table.actor.name,
            revision=draft.revision + 1,
        )
        roll_for(table, order, self.dice)
        if order.stage == "sealed":
            faction = table.get(kit.Faction, order.faction).name
            table.say(
                kit.GMS,
                tr(
                    "{name} drafts {order}, of {faction}.",
                    name=table.actor.name,
                    order=order.quoted,
                    faction=faction,
                ),
            )
        else:
            resolve(table, [order])


class ExtendOrder(kit.Command):
    """Adds `seconds` to a running order, or takes them off. One that an undo held runs again."""

    type = "order.extend"

    order: kit.Id
    seconds: kit.SecondsMoreOrLess
    was: Annotated[int, Field(strict=True, ge=0)] | None = None

    def apply(self, table: kit.Table) -> None:
        order = own_order(table, self.order)
        if order.stage != "running":
            raise kit.Refusal("conflict", tr("That order has no countdown."))
        kit.require_as_seen(self.was, order.ends_at, tr("that countdown"))
        by = kit.milliseconds(seconds=self.seconds)
        order = table.put(order.released(table.now).extended(by, table.now))
        table.say(
            order.told_to,
            tr("{order} has {time} left.", order=order.quoted, time=span(order.left(table.now))),
        )


class WriteAction(kit.Command):
    """Adds an action, or replaces the one with its id. `setup` is as in a scenario.

    Open orders keep the cost that they hold, and get the new outcomes. Refused if the rule's
    `revision` is no longer what it `was`.
    """

    type = "action.write"

    setup: Action
    reason: kit.Remark = ""
    was: kit.Count | None = None

    def apply(self, table: kit.Table) -> kit.Record:
        new, old, rules = self.setup, table.find(ActionRule, self.setup.id), table.open(ActionRule)
        if old:
            kit.require_as_seen(self.was, old.revision, quoted(old.setup.name))
            self._require_a_safe_change(table, old.setup)
        elif len(rules) >= kit.limits.ACTIONS:
            raise kit.Refusal(
                "limit",
                trn(
                    "A game holds {count} action at most.",
                    "A game holds {count} actions at most.",
                    kit.limits.ACTIONS,
                ),
            )
        keys = Keys.of(table)
        for key, words in action_problems(keys, "setup", new, {new.id, *(r.id for r in rules)}):
            message = labelled(key.removeprefix("setup."), words)
            raise kit.Refusal("malformed", message, (words,), field=key)
        self._tell(table, old.setup if old else None)
        if old is None:
            return table.put(ActionRule(id=new.id, order=len(rules), setup=new))
        rule = table.change(old, setup=new, revision=old.revision + 1)
        for order in (each for each in table.open(Order) if each.action == new.id):
            roll_for(table, order)
        return rule

    def _tell(self, table: kit.Table, old: Action | None) -> None:
        keys, new = Keys.of(table), self.setup
        told = kit.GMS if keys.is_secret_group(new.by) else kit.EVERYONE
        if old is None or (keys.is_secret_group(old.by) and told == kit.EVERYONE):
            table.say(
                told, because(tr("There is a new action, “{action}”", action=new.name), self.reason)
            )
            return
        changes = [*amendments(in_words(table, old), in_words(table, new))]
        if len(changes) > MOST_AMENDMENTS:
            changes[MOST_AMENDMENTS:] = [tr("The Rules page has the rest")]
        news = because(tr("The rules of “{action}” change", action=new.name), self.reason)
        told = told if changes or self.reason else kit.GMS
        table.say(told, " ".join((news, *(one_stop(f"{each}.") for each in changes))))

    def _require_a_safe_change(self, table: kit.Table, old: Action) -> None:
        if old == self.setup:
            raise kit.Refusal("conflict", tr("The action already stands like that."))
        for order in (each for each in table.open(Order) if each.action == old.id):
            draft = table.get(Draft, order.id)
            pairs = zip(MANNER, draft.manner, self.setup.manner, strict=True)
            if changed := [f"setup.{key}" for key, was, now in pairs if was != now]:
                words = tr(
                    "“{action}” has open orders, so only its numbers and words can change."
                    " Settle them first.",
                    action=old.name,
                )
                raise kit.Refusal("conflict", words, field=changed[0])
            if (chosen := old.outcome(draft.outcome)) and not self.setup.outcome(chosen.id):
                words = tr(
                    "A GM has chosen “{outcome}” for an open order. Change that first.",
                    outcome=chosen.title,
                )
                raise kit.Refusal("conflict", words, field="setup.outcomes")


def require_sound_rules_after_undo(table: kit.Table) -> None:
    """An undo may change a rule no more freely than `action.write` does."""
    if not (table.undoes and table.touched(ActionRule, Order)):
        return
    rules = {rule.id: rule.setup for rule in table.open(ActionRule)}
    for action in rules.values():
        if not rules.keys() >= set(action.needs.done):
            raise kit.Refusal(
                "conflict", tr("“{action}” needs that action. Change it first.", action=action.name)
            )
    for order in table.open(Order):
        if (
            order.action not in rules
            or table.get(Draft, order.id).manner != rules[order.action].manner
        ):
            words = tr(
                "That would leave an order of “{action}” under rules that it was not sent by."
                " Correct it by hand.",
                action=order.name,
            )
            raise kit.Refusal("conflict", words)
