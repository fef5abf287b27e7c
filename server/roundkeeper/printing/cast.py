"""The words of packets and item cards, from a game as it stands."""

from collections.abc import Iterator, Set
from functools import cache
from typing import Literal, get_args

from roundkeeper.common.grouping import grouped
from roundkeeper.common.words import alphabetical, quoted, some
from roundkeeper.features.cast.reveals import Reveal
from roundkeeper.features.factions.sides import Brief, Faction
from roundkeeper.features.groups.membership import Group, Membership
from roundkeeper.features.items.holding import HeldItem, whereabouts
from roundkeeper.features.seats.belongings import in_full, is_in_the_game
from roundkeeper.features.seats.places import Part, Seat
from roundkeeper.i18n import tr, trc, trn
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.kernel.table import Table
from roundkeeper.printing.handouts.briefs import MOST_NAMES
from roundkeeper.printing.orders import ItemCard
from roundkeeper.reports.handouts import HANDOUTS, Block, Para, Section, para, section

Secret = Literal["story", "goals", "secret-groups", "items", "codes"]
"""What a packet can hold beyond what the whole room may know."""
SECRETS: frozenset[Secret] = frozenset(get_args(Secret))


def item_cards(table: Table) -> list[ItemCard]:
    """One for each item that is held, and one of each kind that nobody has, for the GMs."""
    return [
        ItemCard(name=kind.name, text=kind.text, uses=uses, holder=holder)
        for kind, holder, uses in whereabouts(table)
    ]


class PacketWriter:
    """Writes each player's packet, with the chosen `secrets` and no others.

    It reads only records that the player's own phone is sent, so no reveal is printed early.
    What players share is worked out once, so that the cost grows only as their number does.
    """

    def __init__(self, table: Table, secrets: Set[Secret]) -> None:
        self._table, self._secrets = table, secrets
        self._reveals = grouped(table.open(Reveal), lambda each: each.seat)
        self._memberships = grouped(table.open(Membership), lambda each: each.seat)
        self._items = grouped(table.open(HeldItem), lambda each: each.seat)
        self._teams = grouped(filter(is_in_the_game, table.open(Seat)), lambda seat: seat.faction)
        self._of_faction, self._members = cache(self._faction), cache(self._who_is_in)
        self._of_group = cache(self._group)

    def opening(self, seat: Seat) -> list[Section]:
        """What stands beside the card."""
        part = self._table.find(Part, seat.id)
        if part is None:
            return []
        return [
            section(trc("one player", "Who you are"), [self._if("story", part.about)]),
            section(tr("Your own goal"), [self._if("goals", part.goal)], secret=True),
        ]

    def rest(self, seat: Seat) -> Iterator[Section]:
        told = (self._if("story", each.text) for each in self._reveals[seat.id])
        yield section(tr("What you have learnt"), told)
        yield section(tr("Your groups"), self._groups(seat))
        if "items" in self._secrets:
            yield section(tr("What you carry"), map(_item, self._items[seat.id]))
            for more in HANDOUTS.of(self._table):
                yield from more.for_player(self._table, seat.id)
        yield from self._of_faction(seat.faction)

    def _if(self, secret: Secret, text: str) -> str:
        return text if secret in self._secrets else ""

    def _groups(self, seat: Seat) -> Iterator[Block]:
        for each in self._memberships[seat.id]:
            if not each.secret:
                yield Para(lead=f"{each.name}.", text=self._if("story", each.brief))
            elif "secret-groups" in self._secrets:
                yield Para(lead=tr("{group} (secret).", group=each.name), text=each.brief)
            else:
                continue
            yield self._members(each.group)
            yield from self._of_group(each.group)

    def _group(self, group_id: str) -> list[Block]:
        table = self._table
        return [each for more in HANDOUTS.of(table) for each in more.for_group(table, group_id)]

    def _who_is_in(self, group_id: str) -> Para:
        group = self._table.get(Group, group_id)
        if not group.members_known:
            return para("", tr("Its members do not know each other"))
        seats = (self._table.get(Seat, each.seat) for each in group.members)
        names = sorted(map(in_full, seats), key=alphabetical)
        return para("", tr("In it: {names}", names=some(names, MOST_NAMES)))

    def _faction(self, faction_id: str) -> list[Section]:
        table, faction = self._table, self._table.get(Faction, faction_id)
        brief = table.get(Brief, faction.banner or faction.id)
        more = (each for some in HANDOUTS.of(table) for each in some.for_faction(table, faction.id))
        team = map(in_full, self._teams[faction.id])
        motto = Para(lead=f"{faction.name}.", text=faction.motto and quoted(faction.motto))
        return [
            section(tr("How things stand"), [table.get(Play, PLAY).premise]),
            section(tr("Your faction"), [motto, self._if("story", brief.text)]),
            section(tr("Its secret goal"), [self._if("goals", brief.secret_goal)], secret=True),
            *(more if "story" in self._secrets else ()),
            section(tr("Your people"), [para("", some(team, MOST_NAMES))]),
        ]


def with_no_phone() -> Section:
    advice = tr(
        "A teammate’s phone can act for your faction. To do anything of your own, or in secret,"
        " tell a GM. As each round opens, ask a GM if there is news for you."
    )
    return section(tr("With no phone"), [advice])


def to_come() -> Section:
    promise = tr("Whatever else you need to know, you will be told when you come.")
    return section(tr("On the day"), [promise])


def _item(item: HeldItem) -> Para:
    if item.uses is None:
        return Para(lead=f"{item.name}.", text=item.text)
    lead = trn("{item} ({count} use).", "{item} ({count} uses).", item.uses, item=item.name)
    return Para(lead=lead, text=item.text)
