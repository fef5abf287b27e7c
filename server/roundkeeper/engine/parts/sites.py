"""The map: its sites, the passages between them, and what they are drawn on."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, dist, inf, sqrt
from typing import Any, TypeVar

from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.uploads import uploaded
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.setups import Percent, Region, SiteSetup
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Flag, Id, Json, Remark, Slug
from roundkeeper.engine.words import because, listed

CHART = "map"

S = TypeVar("S", bound=SiteSetup)


class Site(Record):
    """A place, `x` and `y` per cent across and down the map. A hidden one is sent to GMs alone."""

    kind = "site"

    order: int
    name: str
    text: str
    x: float
    y: float
    hidden: bool
    destroyed: bool = False


class Passage(Record):
    """A way `between` two sites, sent to players once it and both are known."""

    kind = "passage"

    between: tuple[str, ...]
    name: str | None
    hidden: bool
    shortcut: bool


class Chart(Record):
    """What the map is drawn on: its `regions`, or the `file` of the upload called `image`."""

    kind = "map"
    reversible = False

    regions: tuple[Region, ...]
    image: str | None
    file: str | None = None
    width: int = 0
    height: int = 0


def laid_out(setups: Sequence[S]) -> Iterator[tuple[S, Json]]:
    """Each setup with its record's common fields. Hidden sites leave no gap, and share an order."""
    known = [setup for setup in setups if not setup.hidden]
    columns = max(2, ceil(sqrt(len(known))))
    rows = max(2, ceil(len(known) / columns))
    taken = [(setup.x, setup.y) for setup in setups if setup.x is not None and setup.y is not None]
    spots = _Spots(len(setups))
    for order, setup in enumerate([*known, *(setup for setup in setups if setup.hidden)]):
        if setup.x is not None and setup.y is not None:
            x, y = setup.x, setup.y
        elif setup.hidden:
            x, y = spots.furthest_from(taken)
        else:
            row, column = divmod(order, columns)
            x, y = round(100 * (column + 0.5) / columns, 1), round(100 * (row + 0.5) / rows, 1)
        taken.append((x, y))
        fields = setup.model_dump(include={"id", "name", "text", "hidden"})
        audience = GMS if setup.hidden else EVERYONE
        place = min(order, len(known))
        yield setup, {**fields, "audience": audience, "order": place, "x": x, "y": y}


class _Spots:
    """Where a hidden site could go, each with its distance from the nearest site so far."""

    def __init__(self, sites: int) -> None:
        steps = 2 * ceil(sqrt(sites)) + 2
        line = [round(12 + 76 * step / steps, 1) for step in range(steps + 1)]
        self._room = dict.fromkeys(product(line, line), inf)
        self._measured = 0

    def furthest_from(self, taken: Sequence[tuple[float, float]]) -> tuple[float, float]:
        for site in taken[self._measured :]:
            self._room = {spot: min(room, dist(spot, site)) for spot, room in self._room.items()}
        self._measured = len(taken)
        return max(self._room, key=self._room.__getitem__)


def reveal_site(table: Table, site: Site, cause: str) -> None:
    if site.hidden:
        table.change(site, hidden=False, audience=EVERYONE)
        table.say(EVERYONE, because(f"{site.name} is found", cause))


def reveal_passage(table: Table, passage: Passage, cause: str) -> None:
    """And the sites at its ends, since a way leads somewhere."""
    if not passage.hidden:
        return
    table.change(passage, hidden=False)
    ends = [table.get(Site, end) for end in passage.between]
    for end in ends:
        reveal_site(table, end, cause)
    way = f"{passage.name or 'A shortcut'} is found, between {listed(end.name for end in ends)}"
    table.say(EVERYONE, because(way, cause))
    setup = next(each for each in table.game.scenario.passages if each.known_as == passage.id)
    table.game.ruleset.befall(table, setup.results, "the new shortcut", None)


def refresh_passages(table: Table) -> None:
    for passage in table.open(Passage):
        secret = passage.hidden or any(table.get(Site, end).hidden for end in passage.between)
        if (audience := GMS if secret else EVERYONE) != passage.audience:
            table.change(passage, audience=audience)


def refresh_chart(table: Table) -> None:
    chart = table.get(Chart, CHART)
    if upload := uploaded(table, chart.image, "image"):
        table.change(chart, file=upload.file, width=upload.width, height=upload.height)
    else:
        table.change(chart, file=None, width=0, height=0)


class EditSite(Command):
    """Reveals, hides, destroys or restores a site."""

    type = "site.edit"
    senders = GM

    site: Id
    hidden: Flag | None = None
    destroyed: Flag | None = None
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        old = table.named(Site, self.site)
        site = old.but(**self.model_dump(exclude={"site", "reason"}, exclude_none=True))
        site = table.put(site.but(audience=GMS if site.hidden else EVERYONE))
        words = self.words(site)
        news = [words[name] for name in words if getattr(old, name) != getattr(site, name)]
        if not news:
            raise Refusal("conflict", f"That would change nothing about {site.name}.")
        table.say(site.audience, because(f"{site.name} is now {listed(news)}", self.reason))

    def words(self, site: Any) -> dict[str, str]:
        """What follows "is now", by the field that has changed."""
        return {
            "hidden": "hidden" if site.hidden else "found",
            "destroyed": "destroyed" if site.destroyed else "standing again",
        }


class PlaceSite(Command):
    """Moves a site on the map."""

    type = "site.place"
    senders = GM

    site: Id
    x: Percent
    y: Percent

    def apply(self, table: Table) -> None:
        site = table.change(table.named(Site, self.site), x=self.x, y=self.y)
        table.say(GMS, f"{site.name} is moved on the map.")


class OpenPassage(Command):
    """Reveals a hidden passage, with whatever the scenario says comes of finding it."""

    type = "passage.reveal"
    senders = GM

    passage: Id
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        passage = table.named(Passage, self.passage)
        if not passage.hidden:
            raise Refusal("conflict", "That passage is not hidden.")
        reveal_passage(table, passage, self.reason)


class SetChart(Command):
    """Draws the map on the upload called `image`, or with none on the scenario's regions."""

    type = "map.set"
    senders = GM
    final = True

    image: Slug | None = None

    def apply(self, table: Table) -> None:
        if self.image and not uploaded(table, self.image, "image"):
            raise Refusal("not_found", f"No picture has been uploaded as “{self.image}”.")
        regions = table.game.scenario.map.regions
        table.put(Chart(id=CHART, audience=EVERYONE, regions=regions, image=self.image))
        table.say(GMS, f"The map is drawn {'on a picture' if self.image else 'plain'}.")
