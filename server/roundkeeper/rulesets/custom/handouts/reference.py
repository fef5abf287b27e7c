"""The whole of the rules, secrets too, for GMs who must rule with no server."""

from collections.abc import Iterator
from typing import Any

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.paper import Para, Section, one_phrase, para
from roundkeeper.rulesets.custom.i18n import tr

from ..keys import Keys
from ..rulebook import ActionRule, ActionType, needs_in_words, rules_in_order, terms_in_words
from ..setups import TriggerSetup
from ..wording import (
    amount_in_words,
    crossing_in_words,
    ends_in_words,
    goods_in_words,
    points_in_words,
    roll_in_words,
)
from .rules import asks_for, fixed_odds, outcome_line


def sections(table: kit.Table) -> Iterator[Section]:
    yield kit.section(tr("Going on with pencils"), _by_hand())
    yield kit.section(tr("Counters"), _counters(table))
    rules = rules_in_order(table)
    yield kit.section(tr("Actions"), (block for each in rules for block in _action(table, each)))


def _by_hand() -> tuple[Para, ...]:
    return (
        para(
            tr("An order"),
            tr("Check its terms, take its cost and stake, roll, and apply its outcome"),
        ),
        para(
            tr("A turn"),
            tr(
                "Collect sealed orders on slips. Work out each from the numbers"
                " as they stood before any"
            ),
            tr("Add up the changes to each number, and only then stop it at its ends"),
        ),
        para(
            tr("A contest"),
            tr(
                "Add up each faction's stakes and rolls on one target. The highest wins,"
                " and a tie loses"
            ),
        ),
        para(
            tr("As a round ends"),
            tr("Look up all income and upkeep, add what sites pay, and then change the numbers"),
        ),
    )


def _counters(table: kit.Table) -> Iterator[Para]:
    keys = Keys.of(table)
    for setup in keys.counters:
        yield para(
            setup.name,
            ends_in_words(setup.min, setup.max),
            {"everyone": tr("Public"), "gms": tr("Only GMs see it")}.get(setup.seen_by),
            tr("It can be traded") if setup.tradable else None,
            tr("Each round: {amount}", amount=amount_in_words(keys, setup.income))
            if setup.income
            else None,
            one_phrase(tr("If short"), describe_effects(table, setup.shortfall, secrets=True)),
            *(_trigger(table, each) for each in setup.triggers),
            points_in_words(setup.points) if setup.points else None,
        )


def _trigger(table: kit.Table, trigger: TriggerSetup[Any]) -> str:
    crossing = crossing_in_words(trigger)
    when = tr("{crossing}, once only", crossing=crossing) if trigger.once else crossing
    return one_phrase(when, describe_effects(table, trigger.results, secrets=True))


def _action(table: kit.Table, rule: ActionRule) -> Iterator[Para]:
    keys, action, shown = Keys.of(table), rule.setup, table.get(ActionType, rule.id)
    cost, group = goods_in_words(keys, action.cost), table.find(cast.Group, action.by)
    always = () if action.outcomes else describe_effects(table, action.results, secrets=True)
    yield para(
        tr("{action} (secret)", action=action.name) if group and group.secret else action.name,
        cost and tr("Costs {cost}", cost=cost),
        *asks_for(table, action, secrets=True),
        *terms_in_words(table, action, but="needs"),
        one_phrase(tr("Needs"), needs_in_words(table, action, secrets=True).values()),
        tr("Roll: {roll}", roll=roll_in_words(keys, action.roll)) if action.roll else None,
        shown.assist,
        one_phrase(tr("Then"), always),
    )
    odds = fixed_odds(action)
    for each, outcome in zip(shown.outcomes, action.outcomes, strict=True):
        results = (*rule.words[each.id], *[tr("it does not count as done")] * (not outcome.done))
        yield outcome_line(each.name, each.band, odds.get(each.id), results)
