"""A club's game in the debrief: orders, sites that change hands, assists and counters."""

import collections
from collections import defaultdict
from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.paper import one_phrase, sentences
from roundkeeper.kit.story import Favour, Step
from roundkeeper.kit.words import labelled, listed, quoted
from roundkeeper.rulesets.custom.i18n import tr, trn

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
            text = (
                tr("It had belonged to {faction}.", faction=loser.name)
                if loser
                else tr("It had belonged to nobody.")
            )
            weight = 1 + bool(loser)
            yield kit.Beat(
                site, tr("Taken"), site.after.name, text, site.after.owner, weight=weight
            )


def _order(step: Step[Order], alike: int) -> kit.Beat:
    """It has only what its player was told, so no draft and no GM's number can stray in."""
    order = step.record
    text = sentences(
        tr("By {player}, in secret", player=order.by)
        if order.private
        else tr("By {player}", player=order.by),
        order.text and quoted(order.text),
        order.title,
        order.story,
        one_phrase("", order.results),
        order.reply and tr("The GMs replied: “{reply}”", reply=order.reply),
    )
    # What people tell each other afterwards: their own ideas, secrets, and what seldom happened.
    weight = 3 * bool(order.text) + 2 * order.private + 3 // alike
    weight += sum(map(bool, (order.reply, order.target, order.stake, order.asked)))
    title = labelled(order.name, order.target_name) if order.target_name else order.name
    dice = order.dice if order.sides == 6 and len(order.dice) <= MOST_DICE else ()
    topic = tr("In secret") if order.private else tr("Order")
    return kit.Beat(step, topic, title, text, order.faction, dice, weight=weight)


def _summaries(past: kit.Past) -> dict[int, str]:
    names = defaultdict[int, collections.Counter[str]](collections.Counter)
    for step in _settled(past):
        names[step.round][step.record.name] += 1
    summaries = {}
    for number, count in names.items():
        usual = [
            trn("“{action}” once", "“{action}” {count} times", times, action=name)
            for name, times in count.most_common(2)
            if times > 1
        ]
        summaries[number] = (
            trn(
                "{count} order, with {usual}.",
                "{count} orders, with {usual}.",
                count.total(),
                usual=listed(usual),
            )
            if usual
            else trn("{count} order.", "{count} orders.", count.total())
        )
    return summaries


def _assists(past: kit.Past) -> Iterator[Favour]:
    """One that was given counts only if it still stood when its order resolved."""
    resolved = {(step.record.id, step.within.entry.id) for step in _settled(past)}
    for step in past.steps(Assist):
        assist = step.record
        if assist.given and (assist.order, step.within.entry.id) in resolved:
            text = tr("{bonus} for {order}", bonus=assist.adds, order=assist.what)
            yield Favour(step, assist.helper, assist.faction, "assist", text)


def _levels(past: kit.Past) -> Iterator[kit.Level]:
    """A players' counter is plotted as each faction's total."""
    types = sorted(past.every(CounterType), key=lambda each: each.order)
    names = told_apart(
        {
            t.id: tr("{counter} in all", counter=t.name) if t.holder == "player" else t.name
            for t in types
        }
    )
    totals = collections.Counter[tuple[str, str]]()
    # One for each entry, or a gift between teammates would show as a spike.
    levels: dict[tuple[str, str, str], kit.Level] = {}
    for step in past.steps(Counter):
        for sign, each in ((-1, step.before), (1, step.after)):
            if each:
                totals[whose := (each.counter, each.faction)] += sign * each.value
                levels[*whose, step.within.entry.id] = kit.Level(
                    step, each.faction, names[each.counter], totals[whose]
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
