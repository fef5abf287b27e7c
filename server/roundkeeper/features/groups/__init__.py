"""Groups of players from any factions: an office, a council, a conspiracy."""

from collections.abc import Iterator

from roundkeeper.common.words import alphabetical, listed
from roundkeeper.features.factions.setups import PartSetup
from roundkeeper.features.seats.belongings import in_full, known_as
from roundkeeper.features.seats.places import PART_GIVEN, Seat
from roundkeeper.i18n import tr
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
    return (
        listed(each.part or each.name for each in group.members) if group.members else tr("Nobody")
    )


def _on_paper(table: Table) -> Iterator[Section]:
    rows = []
    for group in table.open(Group):
        seats = (table.get(Seat, each.seat) for each in group.members)
        names = sorted(map(in_full, seats), key=alphabetical) or [tr("Nobody")]
        secret = tr("(secret)") if group.members_known else tr("(secret, even from each other)")
        for start in range(0, len(names), NAMES_A_ROW):
            members = ", ".join(names[start : start + NAMES_A_ROW])
            rows.append((Para(lead=group.name, text=secret * group.secret), members, Blank()))
    columns = {tr("Group"): 3.0, tr("Members"): 4.2, tr("Joined or left"): 3.5}
    yield section(tr("Who is in which group"), [grid(columns, rows)] if rows else [], wide=True)


def _beats(past: Past) -> Iterator[Beat]:
    for step in past.steps(Membership):
        seat, group = past.get(Seat, step.record.seat), step.record.name
        if step.round and not (step.before and step.after):
            if step.after:
                title = tr("{name} joins {group}", name=known_as(seat), group=group)
            else:
                title = tr("{name} leaves {group}", name=known_as(seat), group=group)
            yield Beat(step, tr("Group"), title, faction=seat.faction)
    firsts = {step.record.group: step for step in reversed(past.steps(Membership))}
    for first in firsts.values():
        if (last := past.get(Group, first.record.group)).secret:
            yield Beat(
                first, tr("Secret group"), last.name, tr("By the end: {names}.", names=_names(last))
            )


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
