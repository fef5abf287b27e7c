"""A sheet for each faction or crew. It holds nothing that all of its members may not read."""

from collections.abc import Iterator, Mapping, Sequence

from roundkeeper.common.grouping import grouped
from roundkeeper.features.factions.sides import Brief, Faction, crews_of
from roundkeeper.features.seats.places import Seat
from roundkeeper.i18n import tr, trc, trn
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import Table
from roundkeeper.printing.orders import Banner, Handout
from roundkeeper.reports.handouts import HANDOUTS, Section, section

MOST_NAMES = 30
MOST_IN_A_COLUMN = 8


def briefs(table: Table, banners: Mapping[str, Banner]) -> list[Handout]:
    """One for each of `banners`, which are by their faction's id."""
    members = grouped((s for s in table.open(Seat) if not s.is_request), lambda s: s.faction)
    return [
        Handout(
            kind="brief",
            title=faction.name,
            subtitle=faction.motto,
            banner=banners[faction.id],
            sections=tuple(_sections(table, faction, members[faction.id])),
        )
        for faction in table.open(Faction)
        if faction.id in banners
    ]


def _sections(table: Table, faction: Faction, members: Sequence[Seat]) -> Iterator[Section]:
    brief = table.get(Brief, faction.banner or faction.id)
    yield section(tr("How things stand"), [table.get(Play, PLAY).premise], wide=True)
    yield section(trc("a faction", "Who you are"), [brief.text], wide=True)
    yield section(trc("a faction", "Your secret goal"), [brief.secret_goal], wide=True, secret=True)
    for some in HANDOUTS.of(table):
        yield from some.for_faction(table, faction.id)
    if members:
        names = [
            tr("{player} (as {part})", player=seat.name, part=seat.part)
            if seat.part not in (None, seat.name)
            else seat.name
            for seat in members
        ]
        own = tr("Each of you has a part and a goal of your own, on your phone.")
        parts = any(seat.part for seat in members)
        yield section(trc("a faction", "Your people"), [*_some(names), own if parts else ""])
    if faction.banner:
        crews = [crew.name for crew in crews_of(table, faction.banner) if crew.id != faction.id]
        yield section(tr("Crews that share this brief"), _some(crews))


def _some(names: Sequence[str]) -> Sequence[str]:
    """A line each, or run together if they are many."""
    if len(names) <= MOST_IN_A_COLUMN:
        return names
    more = len(names) - MOST_NAMES
    rest = trn("There is {count} more.", "There are {count} more.", more) if more > 0 else ""
    return [", ".join(names[:MOST_NAMES]), rest]
