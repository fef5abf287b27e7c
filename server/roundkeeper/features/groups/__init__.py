"""Groups of players from any factions: an office, a council, a conspiracy."""

from collections.abc import Iterator

from roundkeeper.common.words import listed
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.seats.belongings import in_full, known_as
from roundkeeper.features.seats.places import PART_GIVEN, Seat
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.feature import AFTER_COMMAND, SET_UP, Feature, Order
from roundkeeper.kernel.table import Table
from roundkeeper.reports.chronicle import CHRONICLES, Beat, Chronicle
from roundkeeper.reports.episode import NEXT_EPISODE, Episode
from roundkeeper.reports.handouts import HANDOUTS, Blank, Handouts, Para, Section, grid, section
from roundkeeper.reports.past import Past

from .keys import GroupKeys
from .membership import Group, Membership, enrol, refresh_groups

NAMES_A_ROW = 12
"""On the state sheets, where a row cannot run over to the next page."""


def _set_up(table: Table) -> None:
    # Secret ones share the last place, or gaps in the order would count them.
    setups = sorted(GroupKeys.of(table).group_setups, key=lambda each: each.secret)
    public = sum(not each.secret for each in setups)
    for order, setup in enumerate(setups):
        table.put(Group.copied_from(setup, audience=GMS, order=min(order, public)))


def _enrol(table: Table, seat: Seat, part: PartSetup) -> None:
    for group in dict.fromkeys(part.groups):
        enrol(table, seat, group)


def _names(group: Group) -> str:
    return listed(each.part or each.name for each in group.members) if group.members else "Nobody"


def _on_paper(table: Table) -> Iterator[Section]:
    rows = []
    for group in table.open(Group):
        names = sorted(in_full(table.get(Seat, each.seat)) for each in group.members) or ["Nobody"]
        secret = "(secret)" if group.members_known else "(secret, even from each other)"
        for start in range(0, len(names), NAMES_A_ROW):
            members = ", ".join(names[start : start + NAMES_A_ROW])
            rows.append((Para(lead=group.name, text=secret * group.secret), members, Blank()))
    columns = {"Group": 3.0, "Members": 4.2, "Joined or left": 3.5}
    yield section("Who is in which group", [grid(columns, rows)] if rows else [], wide=True)


def _beats(past: Past) -> Iterator[Beat]:
    for step in past.steps(Membership):
        seat, group = past.get(Seat, step.record.seat), step.record.name
        if step.round and not (step.before and step.after):
            does = "joins" if step.after else "leaves"
            yield Beat(step, "Group", f"{known_as(seat)} {does} {group}", faction=seat.faction)
    firsts = {step.record.group: step for step in reversed(past.steps(Membership))}
    for first in firsts.values():
        if (last := past.get(Group, first.record.group)).secret:
            yield Beat(first, "Secret group", last.name, f"By the end: {_names(last)}.")


def _carry(table: Table, episode: Episode) -> None:
    for membership in table.open(Membership):
        if part := episode.parts.get(membership.seat):
            part["groups"].append(membership.group)


GROUPS = Feature(
    __name__,
    hooks=[
        SET_UP(_set_up),
        PART_GIVEN(_enrol),
        AFTER_COMMAND(refresh_groups, Order.DERIVED),
        HANDOUTS(Handouts(ledger=_on_paper)),
        CHRONICLES(Chronicle(beats=_beats)),
        NEXT_EPISODE(_carry),
    ],
)
