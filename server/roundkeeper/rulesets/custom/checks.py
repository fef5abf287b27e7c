"""What keeps a game's definition from being played, by key, with the mend."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.scenarios import (
    KnownIds,
    Problem,
    ids_of,
    numbered,
    repeated_ids,
    reworded,
    unknown,
)
from roundkeeper.rulesets.custom.i18n import tr, trn

from .amounts import ROLL, STAKE, Amount, Lookup
from .keys import Keys
from .results import WHOSE, Adjust, Control, Steal, Tick, TurnEffect
from .setups import LOST, WON, ActionSetup, CounterSetup, Holder, PartSetup

Action = ActionSetup[Any]


def problems(keys: Keys[Any]) -> Iterator[Problem]:
    yield from repeated_ids("counters", keys.counters)
    yield from repeated_ids("actions", keys.actions)
    if kit.FINALE in keys.phases:
        yield f"phases.{kit.FINALE}", tr("is the name of what follows the last round. Rename it.")
    sizes = {"faction": keys.crew_count, "player": keys.players}
    if (held := sum(sizes[each.holder] for each in keys.counters)) > kit.limits.COUNTERS_HELD:
        yield (
            "counters",
            trn(
                "makes {count} number in all. Keep it to {most}.",
                "makes {count} numbers in all. Keep it to {most}.",
                held,
                most=kit.limits.COUNTERS_HELD,
            ),
        )
    for key, counter in numbered("counters", keys.counters):
        yield from _counter_problems(keys, key, counter)
    yield from _start_problems(keys)
    for key, effects in keys.effect_lists():
        for place, effect in numbered(key, effects):
            yield from _number_problems(keys, place, effect, ())
    actions = ids_of(keys.actions)
    for key, action in numbered("actions", keys.actions):
        yield from action_problems(keys, key, action, actions)


def _counter_problems(keys: Keys[Any], key: str, counter: CounterSetup[Any]) -> Iterator[Problem]:
    if counter.id in (STAKE, ROLL, *ids_of(keys.clocks)):
        yield _id_taken(
            key, tr("is taken: amounts use “stake”, “roll” and the clocks' ids. Change it.")
        )
    if counter.most < counter.min:
        yield f"{key}.max", tr("is below the least, {min}. Raise it.", min=counter.min)
    else:
        yield from _outside(f"{key}.start", counter, counter.start)
    if counter.tradable and counter.seen_by == "gms":
        yield (
            f"{key}.tradable",
            tr("needs players to see the counter. Show it, or stop trade in it."),
        )
    yield from _amount_problems(keys, f"{key}.income", counter.income or 0, ())


def _id_taken(key: str, in_a_file: str) -> Problem:
    return f"{key}.id", reworded(in_a_file, tr("This has an id in the file that is taken."))


def _outside(key: str, counter: CounterSetup[Any], value: int) -> Iterator[Problem]:
    if value < counter.min:
        yield (
            key,
            tr(
                "is below the least {counter}, {min}. Raise it.",
                counter=counter.name,
                min=counter.min,
            ),
        )
    if value > counter.most:
        yield (
            key,
            tr(
                "is past the most {counter}, {most}. Lower it.",
                counter=counter.name,
                most=counter.most,
            ),
        )


def _start_problems(keys: Keys[Any]) -> Iterator[Problem]:
    starts: list[tuple[str, Mapping[str, int], Holder | None]] = []
    for key, faction in numbered("factions", keys.factions):
        if faction.id in WHOSE:
            yield _id_taken(key, tr("is a word that results use for “whose”. Change it."))
        starts.append((f"{key}.start", faction.start, None))
        for place, name in numbered(f"{key}.done", faction.done):
            yield from unknown(place, name, "action", ids_of(keys.actions))
    starts += [
        (f"{k}.start", p.start, "player") for k, p in keys.parts() if isinstance(p, PartSetup)
    ]
    for key, start, holder in starts:
        yield from _counters_named(keys, key, start, holder)
        for name, value in start.items():
            if counter := keys.counter(name):
                yield from _outside(f"{key}.{name}", counter, value)
    for key, site in numbered("sites", keys.sites):
        yield from _counters_named(keys, f"{key}.income", site.income, "faction")
        yield from unknown(f"{key}.owner", site.owner, "faction", ids_of(keys.factions))


def _counters_named(
    keys: Keys[Any], key: str, names: Collection[str], holder: Holder | None = None
) -> Iterator[Problem]:
    for name in names:
        if (counter := keys.counter(name)) is None:
            yield from unknown(f"{key}.{name}", name, "counter", ids_of(keys.counters))
        elif (holder, counter.holder) == ("faction", "player"):
            yield f"{key}.{name}", tr("is held by each player. Name a faction's counter.")
        elif (holder, counter.holder) == ("player", "faction"):
            yield f"{key}.{name}", tr("is held by each faction. Name a player's counter.")


def _amount_problems(
    keys: Keys[Any], key: str, amount: Amount, own: Collection[str]
) -> Iterator[Problem]:
    """`own` says which of the stake and the roll there are to read."""
    if not isinstance(amount, Lookup) or amount.of in own or keys.counter(amount.of):
        return
    if amount.of == STAKE:
        yield f"{key}.of", tr("reads the stake, and there is none here. Name a counter or a clock.")
    elif amount.of == ROLL:
        yield f"{key}.of", tr("reads the roll, and there is none here. Name a counter or a clock.")
    else:
        known = [*own, *ids_of(keys.counters), *ids_of(keys.clocks)]
        yield from unknown(f"{key}.of", amount.of, "counter or clock", known)


def _number_problems(
    keys: Keys[Any], key: str, effect: kit.Effect, own: Collection[str]
) -> Iterator[Problem]:
    if isinstance(effect, Adjust | Steal | Tick):
        yield from _amount_problems(keys, f"{key}.by", effect.by, own)
    if isinstance(effect, Adjust) and effect.whose not in WHOSE:
        yield from unknown(
            f"{key}.whose", effect.whose, "faction", [*WHOSE, *ids_of(keys.factions)]
        )


def result_problems(
    keys: Keys[Any], key: str, effect: kit.Effect, action: Action, known: KnownIds | None = None
) -> Iterator[Problem]:
    """For one of an action's results. `known` saves working the scenario's ids out again."""
    yield from effect.unknown_names(key, known or keys.known_ids())
    yield from _number_problems(keys, key, effect, _own_numbers(action))
    if not isinstance(effect, TurnEffect) or ".for_target[" in key:
        yield from effect.problems(key)
    elif effect.needs_a_target and action.target is None:
        yield key, _needs_a_target()
    elif isinstance(effect, Control) and action.target != "site":
        yield key, tr("takes a site, so the action's target must be one. Change the target.")
    elif isinstance(effect, Steal) and action.target != "player":
        counter = keys.counter(effect.counter)
        if counter and counter.holder == "player":
            yield f"{key}.counter", tr("is held by each player. Make the action's target a player.")


def _needs_a_target() -> str:
    return reworded(
        tr("needs a target. Give the action one."),
        tr("This needs a target. Choose what the action is “Aimed at”."),
    )


def _own_numbers(action: Action) -> list[str]:
    return [STAKE] * bool(action.stake) + [ROLL] * bool(action.roll)


def action_problems(
    keys: Keys[Any], key: str, action: Action, actions: Collection[str]
) -> Iterator[Problem]:
    known = keys.known_ids()
    yield from _names_problems(keys, key, action, actions, known)
    yield from _manner_problems(keys, key, action)
    if action.gm_chooses and (words := _why_no_gm_can_choose(keys, action)):
        yield f"{key}.gm_chooses", words
    yield from repeated_ids(f"{key}.outcomes", action.outcomes)
    for place, effects in action.effect_lists(key):
        if effects and place.endswith(".for_target") and action.target is None:
            yield place, _needs_a_target()
        for inner, effect in numbered(place, effects):
            yield from result_problems(keys, inner, effect, action, known)


def _names_problems(
    keys: Keys[Any], key: str, action: Action, actions: Collection[str], known: KnownIds
) -> Iterator[Problem]:
    yield from unknown(f"{key}.by", action.by, "group", known["group"])
    yield from unknown(f"{key}.stake", action.stake, "counter", known["counter"])
    for name, noun, given, ids in (
        ("phases", "phase", action.phases, keys.phases),
        ("needs.items", "item", action.needs.items, known["item"]),
        ("needs.done", "action", action.needs.done, actions),
    ):
        for place, each in numbered(f"{key}.{name}", given):
            yield from unknown(place, each, noun, ids)
    yield from _counters_named(keys, f"{key}.cost", action.cost)
    yield from _counters_named(keys, f"{key}.needs.counters", action.needs.counters)
    amounts = {f"cost.{name}": amount for name, amount in action.cost.items()}
    if action.assist:
        yield from _counters_named(keys, f"{key}.assist.cost", action.assist.cost, "faction")
        amounts |= {f"assist.cost.{name}": each for name, each in action.assist.cost.items()}
    for name, amount in amounts.items():
        if isinstance(amount, int) and amount < 0:
            yield f"{key}.{name}", tr("is below 0. For a gain, add a result that adjusts it.")
    amounts |= {"roll.dice": action.roll.dice, "roll.plus": action.roll.plus} if action.roll else {}
    for name, amount in amounts.items():
        yield from _amount_problems(keys, f"{key}.{name}", amount, [STAKE] * bool(action.stake))


def _why_no_gm_can_choose(keys: Keys[Any], action: Action) -> str | None:
    if action.roll or action.contest:
        return tr("is for outcomes that no roll or contest decides. Turn it off.")
    if len(action.outcomes) < 2:
        return tr("needs outcomes to choose between. Give the action two or more.")
    if action.resolve in ("now", "timed"):
        return reworded(
            tr("needs the order to wait for a GM. Make the action sealed, or let a GM rule on it."),
            tr(
                "This needs the order to wait for a GM."
                " Let it happen “Sealed, with the turn” or “When a GM rules”."
            ),
        )
    if action.resolve == "sealed" and keys.auto_publish:
        return tr("needs the turn to wait for a GM. Stop sealed orders publishing by themselves.")
    return None


def _manner_problems(keys: Keys[Any], key: str, action: Action) -> Iterator[Problem]:
    if action.resolve == "timed" and not action.minutes:
        yield f"{key}.minutes", tr("is how long a timed action takes. Fill it in.")
    if action.resolve != "timed" and action.minutes:
        yield (
            f"{key}.minutes",
            tr("is how long a timed action takes. Make it timed, or leave this out."),
        )
    if action.contest and action.resolve != "sealed":
        yield (
            f"{key}.contest",
            reworded(
                tr("compares sealed orders. Make the action sealed."),
                tr("This compares sealed orders. Let it happen “Sealed, with the turn”."),
            ),
        )
    if action.contest and not {WON, LOST} <= {each.id for each in action.outcomes}:
        yield (
            f"{key}.outcomes",
            reworded(
                tr("need the ids “won” and “lost” in a contest. Add Won and Lost."),
                tr("A contest needs Won and Lost. Untick “It is a contest” and tick it again."),
            ),
        )
    if action.assist and not (action.assist.dice or action.assist.plus):
        yield f"{key}.assist", tr("adds nothing. Give it dice or a bonus.")
    elif action.assist and not (action.roll or (action.contest and not action.assist.dice)):
        yield (
            f"{key}.assist",
            reworded(
                tr("adds to a roll. Give the action one."),
                tr("This adds to a roll. Tick “Dice are rolled”."),
            ),
        )
    if action.seen_by == "player":
        yield from _privacy_problems(keys, key, action)


def _privacy_problems(keys: Keys[Any], key: str, action: Action) -> Iterator[Problem]:
    secret = tr("would show the faction what only the player may see.")
    for name in action.spends:
        if (counter := keys.counter(name)) and counter.holder == "faction":
            place = f"cost.{name}" if name in action.cost else "stake"
            yield f"{key}.{place}", " ".join((secret, tr("Use a player's counter.")))
    if (action.limit or action.once) and action.per == "faction":
        yield f"{key}.per", " ".join((secret, tr("Count its uses for each player.")))
    if action.assist:
        yield f"{key}.assist", " ".join((secret, tr("Take the assist out.")))
