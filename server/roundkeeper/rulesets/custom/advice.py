"""What can be played, but is probably a mistake: actions and outcomes out of reach, and leaks."""

from collections.abc import Iterator
from typing import Any

from roundkeeper.kit import cast
from roundkeeper.kit.scenarios import Problem, numbered
from roundkeeper.kit.words import translated
from roundkeeper.rulesets.custom.i18n import marked, tr

from .amounts import LARGEST, ROLL, STAKE, Amount, bounds, sources
from .dice import within_limit
from .keys import Keys
from .results import ACTOR, Adjust, Control, Steal, Tick
from .setups import LOST, MOST_ASSISTS, WON, ActionSetup, CounterSetup, PartSetup
from .wording import band_in_words, so_many

Action = ActionSetup[Any]

_GMS, _HOLDER, _EVERYONE = range(3)
"""How widely a number is seen."""
_NO_TARGET = {
    "faction": marked("there is no faction to aim it at. Add one."),
    "player": marked("there is no player to aim it at. Add one."),
    "site": marked("there is no site to aim it at. Add one."),
}


def warnings(keys: Keys[Any]) -> Iterator[Problem]:
    yield from _out_of_reach(keys)
    for key, counter in numbered("counters", keys.counters):
        yield from _leaks(keys, f"{key}.income", counter.id, counter.income or 0)
        if counter.shortfall and not _can_be_upkeep(keys, counter.id, counter.income or 0):
            yield (
                f"{key}.shortfall",
                tr("never happens, since no income of it is below 0. Add upkeep."),
            )
        for place, trigger in numbered(f"{key}.triggers", counter.triggers):
            ends = (counter.min, counter.most)[:: trigger.way]
            if not trigger.is_crossed(*ends):
                yield (
                    place,
                    tr(
                        "is never crossed, between the ends of {counter}. Move its mark.",
                        counter=counter.name,
                    ),
                )
    for key, effect in keys.every_effect():
        if isinstance(effect, Adjust | Tick):
            yield from _leaks(keys, f"{key}.by", effect.reads[0], effect.by)
    for key, action in numbered("actions", keys.actions):
        yield from _unreached_outcomes(keys, key, action)
        yield from _gives_away(keys, key, action)


def _can_be_upkeep(keys: Keys[Any], counter: str, income: Amount) -> bool:
    from_sites = (site.income.get(counter, 0) for site in keys.sites)
    return min(bounds(income, keys.bounds_of)[0], *from_sites, 0) < 0


def _out_of_reach(keys: Keys[Any]) -> Iterator[Problem]:
    effects, parts = [each for _, each in keys.every_effect()], [each for _, each in keys.parts()]
    groups = {name for part in parts for name in part.groups}
    groups |= {each.group for each in effects if isinstance(each, cast.JoinGroup)}
    items = {name for part in parts for name in part.items}
    items |= {each.item for each in effects if isinstance(each, cast.GiveItemEffect)}
    most = _most_held(keys)
    barred = {
        action.id: next(_bars(keys, action, groups, items, most), None) for action in keys.actions
    }
    done = {name for faction in keys.factions for name in faction.done}
    while more := {
        each.id
        for each in keys.actions
        if each.id not in done and not barred[each.id] and done.issuperset(each.needs.done)
    }:
        done |= more
    never_first = tr("what it needs done can never be done first. Take a need out.")
    for key, action in numbered("actions", keys.actions):
        if barred[action.id] or action.id not in done:
            place, why = barred[action.id] or ("needs.done", never_first)
            words = tr("Nobody can take “{action}”: {why}", action=action.name, why=why)
            yield f"{key}.{place}", words


def _most_held(keys: Keys[Any]) -> dict[str, int]:
    """By counter: the most that anyone starts with, or its end if anything can raise it."""
    rising = {name for site in keys.sites for name, amount in site.income.items() if amount > 0}
    for _, effect in keys.every_effect():
        if isinstance(effect, Adjust | Steal) and bounds(effect.by, keys.bounds_of)[1] > 0:
            rising.add(effect.counter)
    starts = [each.start for each in keys.factions]
    starts += [part.start for _, part in keys.parts() if isinstance(part, PartSetup)]
    return {
        each.id: each.most
        if each.id in rising or each.tradable or bounds(each.income or 0, keys.bounds_of)[1] > 0
        else max(each.start, *(start.get(each.id, each.start) for start in starts))
        for each in keys.counters
    }


def _bars(
    keys: Keys[Any], action: Action, groups: set[str], items: set[str], most: dict[str, int]
) -> Iterator[Problem]:
    if action.by and action.by not in groups:
        yield "by", tr("nobody is in its group. Put a part in it.")
    if not items.issuperset(action.needs.items):
        yield "needs.items", tr("nobody has or gets an item that it needs. Give it to a part.")
    for name, least in action.needs.counters.items():
        if least > most[name]:
            goods = so_many(keys, name, most[name])
            yield (
                f"needs.counters.{name}",
                tr("nobody can have more than {goods}. Lower the need.", goods=goods),
            )
    for name, amount in action.cost.items():
        spare = most[name] - keys.bounds_of(name)[0]
        if bounds(amount, keys.bounds_of)[0] > spare:
            goods = so_many(keys, name, spare)
            yield (
                f"cost.{name}",
                tr(
                    "nobody can have more than {goods} to spend. Lower the cost,"
                    " or give them more.",
                    goods=goods,
                ),
            )
    targets = {"site": len(keys.sites), "faction": keys.crew_count - 1, "player": keys.players - 1}
    if action.target and targets[action.target] < 1:
        yield "target", translated(_NO_TARGET[action.target])


def _unreached_outcomes(keys: Keys[Any], key: str, action: Action) -> Iterator[Problem]:
    by_a_gm = action.resolve == "gm" or (action.resolve == "sealed" and not keys.auto_publish)
    low, high = _totals(keys, action)
    bands = {each.id: (least, most) for each, least, most in action.bands()}
    for place, outcome in numbered(f"{key}.outcomes", action.outcomes):
        unrolled = outcome.at_least is None and outcome is not action.outcomes[-1]
        if action.contest or action.roll is None:
            happens = outcome.id in (WON, LOST) if action.contest else outcome is action.outcomes[0]
            if not (happens or by_a_gm):
                yield place, tr("never happens. Give the action a roll, or let a GM rule on it.")
        elif outcome.id in bands:
            least, most = bands[outcome.id]
            if (least is not None and least > high) or (most is not None and most < low):
                totals = band_in_words(low, high if high < LARGEST else None)
                yield (
                    place,
                    tr(
                        "is reached by no roll, since totals are {totals}. Move the marks.",
                        totals=totals,
                    ),
                )
        elif not unrolled:
            yield (
                f"{place}.at_least",
                tr("is reached by no roll: one above it comes first. Move it up."),
            )
        elif not by_a_gm:
            yield place, tr("is reached by no roll. Give it a mark to reach, or put it last.")


def _totals(keys: Keys[Any], action: Action) -> tuple[int, int]:
    if (roll := action.roll) is None:
        return 0, 0

    def ends(source: str) -> tuple[int, int]:
        least, most = keys.bounds_of((action.stake or "") if source == STAKE else source)
        return (0, most - least) if source == STAKE else (least, most)

    (few, many), (low, high) = bounds(roll.dice, ends), bounds(roll.plus, ends)
    if assist := action.assist:
        helpers = min(MOST_ASSISTS, keys.crew_count - 1)
        many += helpers * assist.dice
        low, high = low + helpers * min(0, assist.plus), high + helpers * max(0, assist.plus)
    least, most = [1] * within_limit(few), [roll.sides] * within_limit(many)
    return low + roll.reading(least), high + roll.reading(most)


def _seen(keys: Keys[Any], source: str) -> int:
    if counter := keys.counter(source):
        return ("gms", "holder", "everyone").index(counter.seen_by)
    return _GMS if any(each.id == source and each.hidden for each in keys.clocks) else _EVERYONE


def _leaks(keys: Keys[Any], key: str, moved: str, by: Amount) -> Iterator[Problem]:
    for source in sources(by):
        if source not in (STAKE, ROLL) and _seen(keys, source) < _seen(keys, moved):
            secret, shown = keys.name_of(source), keys.name_of(moved)
            yield (
                key,
                tr(
                    "gives {secret} away, to whoever sees {shown} move."
                    " Hide {shown}, or show {secret}.",
                    secret=secret,
                    shown=shown,
                ),
            )


def _roll_leaks(keys: Keys[Any], action: Action) -> Iterator[str]:
    for counter in filter(None, map(keys.counter, action.roll_reads)):
        if counter.seen_by != "holder":
            continue
        name = counter.name
        if action.seen_by == "everyone":
            yield tr("gives {counter} away, since everyone sees the total.", counter=name)
        elif counter.holder == "player" and not keys.is_private(action):
            yield tr("gives {counter} away to teammates, who see the total.", counter=name)


def _payment_leaks(keys: Keys[Any], action: Action, counter: CounterSetup[Any]) -> Iterator[str]:
    is_watched = counter.seen_by == "everyone" or counter.holder == "faction"
    if counter.seen_by == "gms":
        yield tr("gives {counter} away, as players pay it. Use one they see.", counter=counter.name)
    elif is_watched and keys.is_private(action):
        yield tr(
            "gives the player away: others see {counter} fall. Use a counter that only the"
            " player sees.",
            counter=counter.name,
        )


def _gives_away(keys: Keys[Any], key: str, action: Action) -> Iterator[Problem]:
    yield from ((f"{key}.roll", words) for words in _roll_leaks(keys, action))
    for name, amount in action.cost.items():
        yield from _leaks(keys, f"{key}.cost.{name}", name, amount)
    for counter in filter(None, map(keys.counter, action.spends)):
        place = f"{key}.cost.{counter.id}" if counter.id in action.cost else f"{key}.stake"
        yield from ((place, words) for words in _payment_leaks(keys, action, counter))
    for outer, effects in action.effect_lists(key) if keys.is_private(action) else ():
        for place, effect in numbered(outer, () if outer.endswith("for_target") else effects):
            if _names_the_actor(keys, effect):
                yield (
                    place,
                    tr("gives the secret away: everyone sees whom it falls on. Take it out."),
                )


def _names_the_actor(keys: Keys[Any], effect: object) -> bool:
    if isinstance(effect, Steal) or (isinstance(effect, Adjust) and effect.whose == ACTOR):
        counter = keys.counter(effect.counter)
        return counter is not None and (counter.holder, counter.seen_by) == ("player", "everyone")
    return isinstance(effect, Control)
