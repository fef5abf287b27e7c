"""What a forecast reads off a game: its counters, which actions were taken, and who came first."""

import collections
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from roundkeeper import kit
from roundkeeper.kit.bots import Bot, Fate, Gauge, Uptake, View
from roundkeeper.kit.words import translated
from roundkeeper.rulesets.custom.i18n import marked, tr
from roundkeeper.rulesets.custom.ranking import ranking

from ..counters import Counter, CounterType
from ..keys import Keys
from ..orders import Order
from ..rulebook import ActionRule
from ..sites import Site
from ..wording import told_apart
from .player import Player

_PER = {"faction": marked("{counter} per faction"), "player": marked("{counter} per player")}
ENDING_RULE = marked(
    "A GM chooses the ending, so a forecast cannot count those. It counts who comes first by the"
    " counters' points: a faction, or a player if only players' counters have points."
)


def gauges(state: kit.State) -> list[Gauge]:
    values = defaultdict(list)
    for counter in state.open(Counter):
        values[counter.counter].append(counter.value)
    return [
        Gauge(
            each.id,
            translated(_PER[each.holder], counter=each.name),
            fmean(values[each.id] or [0]),
            each.max,
        )
        for each in state.open(CounterType)
    ]


def _taken(state: kit.State) -> list[Order]:
    return [each for each in state.every(Order) if each.stage != "withdrawn"]


def figures(state: kit.State) -> dict[str, bool | int]:
    clocks, sites = state.open(kit.Clock), state.open(Site)
    names = told_apart({each.id: each.name for each in clocks})
    found: dict[str, bool | int] = {
        tr("{clock} ends full", clock=names[each.id]): each.is_full for each in clocks
    }
    if sites:
        found[tr("Sites with an owner at the end")] = sum(bool(each.owner) for each in sites)
    return found | {tr("Orders"): len(_taken(state))}


def uptake(state: kit.State, bots: Sequence[Bot]) -> list[Uptake]:
    taken = collections.Counter(each.action for each in _taken(state))
    wishes = [bot.unaffordable for bot in bots if isinstance(bot, Player)]
    return [
        Uptake(rule.id, rule.setup.name, taken[rule.id], sum(each[rule.id] for each in wishes))
        for rule in state.open(ActionRule)
    ]


def fate(keys: Keys[Any], view: View) -> Fate:
    counters = view.open(Counter)
    ranked = ranking(keys, counters, "faction") or ranking(keys, counters, "player")
    match [name for place, name, _ in ranked if place == 1]:
        case []:
            return Fate(None, tr("The last round is played out"))
        case [name]:
            return Fate(None, tr("{name} comes first", name=name))
    return Fate(None, tr("First place is shared"))
