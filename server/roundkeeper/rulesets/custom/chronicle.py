"""A club's game in the debrief: orders, sites that change hands, assists and counters."""

import collections
from collections import defaultdict
from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import labelled, sentences
from roundkeeper.kit.story import Favour, Step
from roundkeeper.kit.words import counted, listed

from .counters import Counter, CounterType
from .orders import Assist, Order, Turn
from .sites import Site
from .turns import Bulletin
from .wording import told_apart

MOST_DICE = 6
"""That a beat draws."""


def _settled(past: kit.Past) -> list[Step[Order]]:
    return [step for step in past.steps(Order) if step.became(stage="settled")]


def _beats(past: kit.Past) -> Iterator[kit.Beat]:
    settled = _settled(past)
    alike = collections.Counter((step.record.action, step.record.outcome) for step in settled)
    for step in settled:
        yield _order(step, alike[step.record.action, step.record.outcome])
    for site in past.steps(Site):
        if site.before and site.after and site.after.owner not in (None, site.before.owner):
            loser = past.find(kit.Faction, site.before.owner)
            text = f"It had belonged to {loser.name}." if loser else "It had belonged to nobody."
            weight = 1 + bool(loser)
            yield kit.Beat(site, "Taken", site.after.name, text, site.after.owner, weight=weight)


def _order(step: Step[Order], alike: int) -> kit.Beat:
    """It has only what its player was told, so no draft and no GM's number can stray in."""
    order = step.record
    text = sentences(
        f"By {order.by}" + ", in secret" * order.private,
        order.text and f"“{order.text}”",
        order.title,
        order.story,
        labelled("", order.results),
        order.reply and f"The GMs replied: “{order.reply}”",
    )
    # What people tell each other afterwards: their own ideas, secrets, and what seldom happened.
    weight = 3 * bool(order.text) + 2 * order.private + 3 // alike
    weight += sum(map(bool, (order.reply, order.target, order.stake, order.asked)))
    title = f"{order.name}: {order.target_name}" if order.target_name else order.name
    dice = order.dice if order.sides == 6 and len(order.dice) <= MOST_DICE else ()
    topic = "In secret" if order.private else "Order"
    return kit.Beat(step, topic, title, text, order.faction, dice, weight=weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    names = defaultdict[int, collections.Counter[str]](collections.Counter)
    for step in _settled(past):
        names[step.round][step.record.name] += 1
    summaries = {}
    for number, count in names.items():
        usual = [f"“{name}” {times} times" for name, times in count.most_common(2) if times > 1]
        among = f", with {listed(usual)}" if usual else ""
        summaries[number] = f"{counted(count.total(), 'order')}{among}."
    return summaries


def _assists(past: kit.Past) -> Iterator[Favour]:
    """One that was given counts only if it still stood when its order resolved."""
    resolved = {(step.record.id, step.turn.entry.id) for step in _settled(past)}
    for step in past.steps(Assist):
        assist = step.record
        if assist.given and (assist.order, step.turn.entry.id) in resolved:
            text = f"{assist.adds} for {assist.what}"
            yield Favour(step, assist.helper, assist.faction, "assist", text)


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    """A players' counter is plotted as each faction's total."""
    types = sorted(past.every(CounterType), key=lambda each: each.order)
    names = told_apart({t.id: t.name + " in all" * (t.holder == "player") for t in types})
    totals = collections.Counter[tuple[str, str]]()
    # One for each entry, or a gift between teammates would show as a spike.
    levels: dict[tuple[str, str, str], kit.Level] = {}
    for step in past.steps(Counter):
        for sign, each in ((-1, step.before), (1, step.after)):
            if each:
                totals[whose := (each.counter, each.faction)] += sign * each.value
                levels[*whose, step.turn.entry.id] = kit.Level(
                    step, each.faction, names[each.counter], totals[whose], each.audience == kit.GMS
                )
    places = {name: place for place, name in enumerate(names.values())}
    yield from sorted(levels.values(), key=lambda each: places[each.measure])


CHRONICLE = kit.Chronicle(
    beats=_beats,
    summaries=_summaries,
    favours=_assists,
    levels=_levels,
    replayed=(kit.Palette, CounterType, Counter, Turn, Bulletin),
)
