"""Printed props, hidden around the venue."""

from collections import defaultdict
from collections.abc import Iterator

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id
from roundkeeper.features.factions.sides import Faction, acting_faction, mover
from roundkeeper.i18n import marked, tr, translated, trc
from roundkeeper.kernel.audience import GMS, for_factions
from roundkeeper.kernel.commands import PLAYER_OR_GM, Command
from roundkeeper.kernel.effects import Cause, apply_effects, describe_effects
from roundkeeper.kernel.feature import SET_UP, Feature, Order
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.handouts import HANDOUTS, Handouts, Para, one_phrase, para, section
from roundkeeper.reports.past import Past

from .keys import PropKeys, Use

MOST_OPENINGS = 100
"""Of one prop by one faction, since its results may pile up."""


class Prop(Record):
    """A prop, for GMs. A player is given its `key` in exchange for its printed code."""

    kind = "prop"

    order: int
    key: str
    name: str
    teaser: str
    text: str
    where: str
    use: Use
    words: tuple[str, ...]


class Discovery(Record):
    """What a faction found when it opened a prop, and has opened `times` times."""

    kind = "discovery"

    at: int
    prop: str
    faction: str
    by: str
    by_seat: str | None = None
    name: str
    text: str
    results: tuple[str, ...]
    times: int


def _set_up(table: Table) -> None:
    for order, setup in enumerate(PropKeys.of(table).props):
        words = describe_effects(table, setup.results, secrets=True)
        key = table.chance.token()
        table.put(Prop.copied_from(setup, audience=GMS, order=order, key=key, words=words))


def _found_id(prop: Prop, faction: Faction) -> str:
    return f"{prop.id} {faction.id}"


class OpenProp(Command):
    """Opens the prop with this `key`, for one's faction. A GM adds `faction`."""

    type = "prop.open"
    senders = PLAYER_OR_GM
    blind = True

    key: Id
    faction: Id | None = None

    def apply(self, table: Table) -> Record:
        faction = acting_faction(table, Faction, self.faction)
        prop = next((each for each in table.open(Prop) if each.key == self.key), None)
        if prop is None:
            raise Refusal("not_found", tr("There is no such prop."))
        earlier = table.find(Discovery, _found_id(prop, faction))
        if earlier and prop.use != "always":
            raise Refusal(
                "conflict", tr("{name} has already opened this for your faction.", name=earlier.by)
            )
        if earlier and earlier.times >= MOST_OPENINGS:
            raise Refusal(
                "limit",
                tr("Your faction has opened this {most} times already.", most=MOST_OPENINGS),
            )
        finds = (table.find(Discovery, _found_id(prop, each)) for each in table.open(Faction))
        if prop.use == "once" and any(finds):
            raise Refusal("conflict", tr("Someone got here first. There is nothing left."))
        own = for_factions(faction.id)
        results = next(each.results for each in PropKeys.of(table).props if each.id == prop.id)
        table.say(own, tr("{name} finds {prop}.", name=mover(table, faction.id), prop=prop.name))
        apply_effects(
            table, results, Cause(tr("someone's discovery"), faction.id, seat=table.actor.player)
        )
        return table.new(
            Discovery,
            own,
            id=_found_id(prop, faction),
            prop=prop.id,
            faction=faction.id,
            by=table.actor.name,
            by_seat=table.actor.id,
            name=prop.name,
            text=prop.text,
            results=describe_effects(table, results),
            times=earlier.times + 1 if earlier else 1,
        )


_USES = {
    "once": marked("Once in all"),
    "faction": marked("Once each"),
    "always": marked("Any number of times"),
}


def _entries(table: Table) -> Iterator[Para]:
    finders = defaultdict(list)
    for find in table.open(Discovery):
        finders[find.prop].append(table.get(Faction, find.faction).name)
    for prop in table.open(Prop):
        if prop.use != "once" or not finders[prop.id]:
            yield para(
                prop.name,
                translated(_USES[prop.use]),
                prop.text,
                one_phrase(tr("Then"), prop.words),
                one_phrase(tr("Opened by"), finders[prop.id]),
            )


def _beats(past: Past) -> Iterator[Beat]:
    firsts = {step.record.prop: step for step in reversed(past.steps(Discovery))}
    for found in firsts.values():
        yield Beat(
            found,
            trc("debrief topic", "Found"),
            found.record.name,
            faction=found.record.faction,
            weight=1,
        )


def _carry(table: Table, episode: Episode) -> None:
    found = {each.prop for each in table.open(Discovery)}
    props = episode.settings["props"]
    props[:] = (prop for prop in props if prop["use"] == "always" or prop["id"] not in found)


PROPS = Feature(
    __name__,
    hooks=[
        SET_UP(_set_up, Order.DERIVED),
        HANDOUTS(
            Handouts(
                reference=lambda table: [section(tr("Props still to be found"), _entries(table))]
            )
        ),
        CHRONICLES(Chronicle(beats=_beats)),
        NEXT_EPISODE(_carry),
    ],
)
