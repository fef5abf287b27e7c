"""The whole of the rules, secrets too, for GMs who must rule with no server."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit import cast
from roundkeeper.kit.effects import describe_effects
from roundkeeper.kit.paper import Para, Section, labelled, para

from ..keys import Keys
from ..rulebook import ActionRule, ActionType
from ..wording import amount_in_words, goods_in_words, points_in_words, roll_in_words
from .rules import asks_for, fixed_odds, outcome_line


def sections(table: kit.Table) -> Iterator[Section]:
    yield kit.section("Going on with pencils", _BY_HAND)
    yield kit.section("Counters", _counters(table))
    rules = sorted(table.open(ActionRule), key=lambda each: each.order)
    yield kit.section("Actions", (block for each in rules for block in _action(table, each)))


_BY_HAND = (
    para("An order", "Check its terms, take its cost and stake, roll, and apply its outcome"),
    para(
        "A turn",
        "Collect sealed orders on slips. Work out each from the numbers as they stood before any",
        "Add up the changes to each number, and only then stop it at its ends",
    ),
    para(
        "A contest",
        "Add up each faction's stakes and rolls on one target. The highest wins, and a tie loses",
    ),
    para(
        "As a round ends",
        "Look up all income and upkeep, add what sites pay, and then change the numbers",
    ),
)


def _counters(table: kit.Table) -> Iterator[Para]:
    keys = Keys.of(table)
    for setup in keys.counters:
        yield para(
            setup.name,
            f"From {setup.min:,}" + (" up" if setup.max is None else f" to {setup.max:,}"),
            {"everyone": "Public", "gms": "Only GMs see it"}.get(setup.seen_by),
            "It can be traded" if setup.tradable else None,
            f"Each round: {amount_in_words(keys, setup.income)}" if setup.income else None,
            labelled("If short", describe_effects(table, setup.shortfall, secrets=True)),
            *(
                labelled(
                    f"On {'reaching' if each.way > 0 else 'falling to'} {each.mark:,}"
                    + ", once only" * each.once,
                    describe_effects(table, each.results, secrets=True),
                )
                for each in setup.triggers
            ),
            points_in_words(setup.points) if setup.points else None,
        )


def _action(table: kit.Table, rule: ActionRule) -> Iterator[Para]:
    keys, action, shown = Keys.of(table), rule.setup, table.get(ActionType, rule.id)
    cost, group = goods_in_words(keys, action.cost), table.find(cast.Group, action.by)
    # Players' terms call a secret need "something more".
    needs = [
        *(each.name for each in keys.item_setups if each.id in action.needs.items),
        *(f"{keys.name_of(name)} {least:,}" for name, least in action.needs.counters.items()),
        *(f"“{table.get(ActionRule, each).setup.name}” done" for each in action.needs.done),
    ]
    always = () if action.outcomes else describe_effects(table, action.results, secrets=True)
    yield para(
        action.name + " (secret)" * bool(group and group.secret),
        cost and f"Costs {cost}",
        *asks_for(table, action, secrets=True),
        *(each for each in shown.terms if not each.startswith("Needs ")),
        labelled("Needs", needs),
        f"Roll: {roll_in_words(keys, action.roll)}" if action.roll else None,
        shown.assist,
        labelled("Then", always),
    )
    odds = fixed_odds(action)
    for each, outcome in zip(shown.outcomes, action.outcomes, strict=True):
        results = (*rule.words[each.id], *["it does not count as done"] * (not outcome.done))
        yield outcome_line(each.name, each.band, odds.get(each.id), results)
