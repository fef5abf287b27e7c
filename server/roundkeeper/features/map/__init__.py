"""The map of the game’s world."""

from collections.abc import Iterator

from roundkeeper.features.media.uploads import Upload
from roundkeeper.i18n import trc
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.past import Past

from .keys import MapKeys
from .layout import laid_out
from .sites import CHART, Chart, Passage, Site, refresh_chart, refresh_passages


def _set_up(table: Table) -> None:
    """Runs after the ruleset, which may have laid out sites of its own kind."""
    scenario = MapKeys.of(table)
    table.put(Chart(id=CHART, audience=EVERYONE, **scenario.map.model_dump()))
    for site, fields in laid_out(scenario.sites):
        if not table.find(Site, site.id):
            table.put(Site(**fields))
    for setup in scenario.passages:
        known = setup.model_dump(include={"between", "name", "hidden"})
        table.put(Passage(id=setup.known_as, audience=GMS, shortcut=setup.hidden, **known))


def _refresh(table: Table) -> None:
    if table.touched(Site, Passage):
        refresh_passages(table)
    if table.touched(Chart, Upload):
        refresh_chart(table)


def _beats(past: Past) -> Iterator[Beat]:
    for site in past.steps(Site):
        if site.before and site.became(hidden=False):
            yield Beat(
                site,
                trc("debrief topic", "Discovered"),
                site.record.name,
                site.record.text,
                tone="good",
            )
        if site.before and site.became(destroyed=True):
            yield Beat(site, trc("debrief topic", "Destroyed"), site.record.name, tone="grave")


def _carry(table: Table, episode: Episode) -> None:
    """A site on a patrol's route cannot start hidden."""
    scenario, written = MapKeys.of(table), episode.by_id("sites")
    stops = {stop for clock in scenario.clocks if clock.front for stop in clock.front.route}
    for site in table.open(Site):
        if site.id in written:
            now = site.model_dump(include={"x", "y", "destroyed"})
            written[site.id].update(now, hidden=site.hidden and site.id not in stops)
    for setup, passage in zip(scenario.passages, episode.settings["passages"], strict=True):
        if not table.get(Passage, setup.known_as).hidden:
            passage.update(hidden=False, findable=False, results=[])
    episode.settings["map"]["image"] = table.get(Chart, CHART).image


MAP = Feature(
    __name__,
    hooks=[
        SET_UP(_set_up, Order.DERIVED),
        AFTER_COMMAND(_refresh, Order.DERIVED),
        CHRONICLES(Chronicle(beats=_beats, replayed=(Site, Passage, Chart))),
        NEXT_EPISODE(_carry),
    ],
)
