"""Sites, the passages between them, and what they are drawn on."""

from collections.abc import Iterable
from typing import Any, Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Id, Remark, Slug
from roundkeeper.common.words import because, listed
from roundkeeper.features.clocks.keys import Percent
from roundkeeper.features.media.projector import require_upload
from roundkeeper.features.media.uploads import uploaded
from roundkeeper.i18n import marked, tr, trc
from roundkeeper.kernel.audience import EVERYONE, GMS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause, Effect, Link, Wording, apply_effects
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .keys import MapKeys, Region

CHART = "map"


class Site(Record):
    """A place, `x` and `y` per cent across and down the map. A hidden one is sent to GMs alone."""

    kind = "site"
    no_such = marked("There is no such site.")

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
    no_such = marked("There is no such passage.")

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


def reveal_site(table: Table, site: Site, cause: str) -> None:
    if site.hidden:
        table.change(site, hidden=False, audience=EVERYONE)
        table.say(EVERYONE, because(tr("{site} is found", site=site.name), cause))


def reveal_passage(table: Table, passage: Passage, cause: str) -> None:
    """Reveals it, and the sites at its ends."""
    if not passage.hidden:
        return
    table.change(passage, hidden=False)
    ends = [table.get(Site, end) for end in passage.between]
    for end in ends:
        reveal_site(table, end, cause)
    sites = listed(end.name for end in ends)
    if passage.name:
        way = tr("{passage} is found, between {sites}", passage=passage.name, sites=sites)
    else:
        way = tr("A shortcut is found, between {sites}", sites=sites)
    table.say(EVERYONE, because(way, cause))
    setup = next(each for each in MapKeys.of(table).passages if each.known_as == passage.id)
    apply_effects(table, setup.results, Cause(tr("the new shortcut")))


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
            raise Refusal("conflict", tr("That would change nothing about {site}.", site=site.name))
        # Translators: {states} lists labels, such as "hidden". Brackets spare them any agreement.
        changed = tr("{site} is now {states}", site=site.name, states=listed(news))
        table.say(site.audience, because(changed, self.reason))

    def words(self, site: Any) -> dict[str, str]:
        """A label for its state, by the field that has changed."""
        return {
            "hidden": trc("site", "hidden") if site.hidden else trc("site", "found"),
            "destroyed": trc("site", "destroyed")
            if site.destroyed
            else trc("site", "standing again"),
        }


class PlaceSite(Command):
    """Moves a site on the map."""

    type = "site.place"

    site: Id
    x: Percent
    y: Percent

    def apply(self, table: Table) -> None:
        site = table.change(table.named(Site, self.site), x=self.x, y=self.y)
        table.say(GMS, tr("{site} is moved on the map.", site=site.name))


class OpenPassage(Command):
    """Reveals a hidden passage, with whatever the scenario says comes of finding it."""

    type = "passage.reveal"

    passage: Id
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        passage = table.named(Passage, self.passage)
        if not passage.hidden:
            raise Refusal("conflict", tr("That passage is not hidden."))
        reveal_passage(table, passage, self.reason)


class SetChart(Command):
    """Draws the map on the upload called `image`, or with none on the scenario's regions."""

    type = "map.set"
    final = True

    image: Slug | None = None

    def apply(self, table: Table) -> None:
        require_upload(table, self.image, "image")
        regions = MapKeys.of(table).map.regions
        table.put(Chart(id=CHART, audience=EVERYONE, regions=regions, image=self.image))
        table.say(
            GMS,
            tr("The map is drawn on a picture.") if self.image else tr("The map is drawn plain."),
        )


def site_name(table: Table, site_id: str | None, wording: Wording) -> str:
    """A hidden site is named only if the wording allows secrets."""
    site = table.find(Site, site_id)
    return site.name if site and (wording.secrets or not site.hidden) else tr("a hidden place")


class RevealSite(Effect):
    type: Literal["reveal_site"] = "reveal_site"
    site: Id

    def apply(self, table: Table, cause: Cause) -> None:
        reveal_site(table, table.known(Site, self.site), cause.words)

    def describe(self, table: Table, wording: Wording) -> str:
        return tr("{site} is found", site=site_name(table, self.site, wording))


class RevealPassage(Effect):
    type: Literal["reveal_passage"] = "reveal_passage"
    passage: Id

    def apply(self, table: Table, cause: Cause) -> None:
        reveal_passage(table, table.known(Passage, self.passage), cause.words)

    def describe(self, table: Table, wording: Wording) -> str:
        return tr("a shortcut is found")

    def sets_off(self, scenario: object) -> Iterable[Link]:
        return [Link("passage", self.passage)]
