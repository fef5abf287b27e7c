"""The print order for each of a game's documents."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Set
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from roundkeeper.common.grouping import grouped
from roundkeeper.common.refusal import Refusal
from roundkeeper.features.characters.sheets import made_sheet, sheets_of
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import POSTER, PROP, TAG
from roundkeeper.hub.context import Hub
from roundkeeper.hub.paper.copies import Kind
from roundkeeper.hub.paper.paperwork import Paperwork
from roundkeeper.i18n import InLanguage, tr, translated
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.kernel.table import Table
from roundkeeper.printing import handouts
from roundkeeper.printing.cast import (
    SECRETS,
    PacketWriter,
    Secret,
    item_cards,
    to_come,
    with_no_phone,
)
from roundkeeper.printing.dates import time_and_date
from roundkeeper.printing.orders import (
    CONTENTS,
    Badge,
    Banner,
    Card,
    Mailing,
    Packet,
    Paper,
    Poster,
    PrintOrder,
    Slip,
    Tag,
)
from roundkeeper.reports.handouts import Section

MOST_PACKETS = 250
"""In one PDF, since each takes megabytes until the whole file is set."""


class Documents(Paperwork):
    """A game's paperwork, to be set on one size of paper.

    What is printed is in the game's language. Refusals are in the asker's.
    """

    def __init__(self, hub: Hub, live: LiveGame, paper: Paper) -> None:
        super().__init__(hub, live)
        self._paper, self._language = paper, live.game.language

    def cards(self, only: Collection[str] = ()) -> PrintOrder:
        """Faction by faction, so that each stack can be handed out together."""
        if not set(only) <= {seat.id for seat in self._seats}:
            raise Refusal("not_found", tr("There is no such seat, or it has been revoked."))
        places, banners = self._places(), {each: self._banner(each) for each in self._factions}
        cards = tuple(
            Card.copied_from(
                seat,
                banner=banners[seat.faction] if seat.faction else None,
                place=places.get(seat.id),
                **self._link(seat.id),
            )
            for seat in self._by_faction(self._seats)
            if not only or seat.id in only
        )
        if not cards:
            raise Refusal("conflict", tr("There are no seats to print. Add one first."))
        return self._order(wifi=self._wifi, cards=cards)

    def spares(self, count: int) -> PrintOrder:
        """Each holds a poster's code, so it is nothing in the game until someone asks to join.

        They are dealt to whichever faction is smallest, so taking from the top evens them up.
        Among crews of one size, the banners take turns.
        """
        sizes = Counter(seat.faction for seat in self._seats)
        dealt: Counter[str | None] = Counter()
        spares = []
        for _ in range(count):
            faction = min(self._factions.values(), key=lambda f: (sizes[f.id], dealt[f.banner]))
            sizes[faction.id] += 1
            dealt[faction.banner] += 1
            link = self._link(POSTER + faction.id)
            spares.append(Card(name="", role="spare", banner=self._banner(faction.id), **link))
        return self._order(wifi=self._wifi, spares=spares)

    def posters(self) -> PrintOrder:
        posters = (
            Poster(banner=self._banner(faction), **self._link(POSTER + faction))
            for faction in self._factions
        )
        return self._order(wifi=self._wifi, posters=tuple(posters))

    def address_poster(self) -> PrintOrder:
        poster = Poster(url=f"{self.address}/", news=self.report().poster_news() or "address")
        return self._order(wifi=self._wifi, posters=[poster])

    def door_list(self) -> PrintOrder:
        people = {seat.id for seat in self._people()}
        cards = self.cards(people).cards if people else ()
        with InLanguage(self._language):
            return self._order(handouts=[handouts.door_list(cards)])

    def slips(self) -> PrintOrder:
        if not self._props:
            raise Refusal("conflict", tr("This game has no props to print."))
        slips = [Slip.copied_from(prop, **self._link(PROP + prop.id)) for prop in self._props]
        return self._order(slips=slips)

    def tags(self, only: Collection[str] = ()) -> PrintOrder:
        if not self._tagged:
            raise Refusal("conflict", tr("This game has no tags to print."))
        with InLanguage(self._language):
            words = translated(sheets_of(self._live.game).on_tag)
        tags = [
            Tag(
                name=sheet.name,
                side=self._factions[sheet.faction].name,
                words=words,
                **self._link(TAG + sheet.id),
            )
            for sheet in sorted(self._tagged, key=lambda each: self._factions[each.faction].order)
            if not only or sheet.id in only
        ]
        return self._order(tags=tags)

    def badges(self, only: Collection[str] = ()) -> PrintOrder:
        seats = self._by_faction(self._named_or_refused())
        badges = [self._badge(seat) for seat in seats if not only or seat.id in only]
        return self._order(badges=badges)

    def cast_list(self) -> PrintOrder:
        seats = {seat.id: seat for seat in self._named_or_refused()}
        return self._order(cast=[self._badge(seats[s]) for s in self._cast if s in seats])

    def packets(self, only: Collection[str] = ()) -> PrintOrder:
        seats = [seat for seat in self._with_packets() if not only or seat.id in only]
        if len(seats) > MOST_PACKETS:
            why = tr(
                "One file holds {most} packets at most."
                " Print those of “Send ahead” instead, with every box ticked.",
                most=MOST_PACKETS,
            )
            raise Refusal("limit", why)
        packets = self._packets(seats, SECRETS, with_no_phone)
        return self._order(wifi=self._wifi, packets=packets)

    def mailing(self, secrets: Set[Secret], separator: str) -> Mailing:
        """The Wi-Fi's password is left off the cards, since it is not the organiser's to send."""
        packets = self._packets(self._with_packets(), secrets, to_come)
        return Mailing(order=self._order(packets=packets), separator=separator)

    def items(self) -> PrintOrder:
        if not self._has_items:
            raise Refusal("conflict", tr("This game has no items to print."))
        with self._table() as table:
            return self._order(items=item_cards(table))

    def briefs(self, only: Collection[str] = ()) -> PrintOrder:
        """`only` names factions, crews or banners."""
        if not set(only) <= {*self._factions, *self._banners}:
            raise Refusal("not_found", tr("There is no such faction."))
        banners = {
            faction.id: self._banner(faction.id)
            for faction in self._factions.values()
            if not only or faction.id in only or faction.banner in only
        }
        with self._table() as table:
            return self._order(handouts=handouts.briefs(table, banners))

    def sheets(self, reader: Actor, only: str | None = None) -> PrintOrder:
        banners = {faction: self._banner(faction) for faction in self._factions}
        with self._live.read_by(reader) as table:
            if only:
                made_sheet(table, only)  # Here, so that a refusal is in the asker's language.
            with InLanguage(self._language):
                pages = handouts.sheet_pages(table, banners, only)
        if not pages:
            raise Refusal("conflict", tr("Nobody has made a sheet yet."))
        return self._order(handouts=pages)

    def players_rules(self, copies: int = 1) -> PrintOrder:
        with self._table() as table:
            return self._order(handouts=[handouts.players_rules(table).but(copies=copies)])

    def gms_rules(self, copies: int = 1) -> PrintOrder:
        with self._table() as table:
            return self._order(handouts=[handouts.gms_rules(table).but(copies=copies)])

    def state(self) -> PrintOrder:
        with self._table() as table:
            as_of = time_and_date(datetime.fromtimestamp(table.wall / 1000))
            return self._order(handouts=[handouts.state_sheets(table, as_of)])

    @property
    def packs_packets(self) -> bool:
        return 0 < len(self._with_packets()) <= MOST_PACKETS

    def pack(self, spares: int) -> PrintOrder:
        """Everything, with the rules once for each faction and each GM."""
        gms = sum(seat.role == "gm" for seat in self._seats)
        orders = [
            *([self.cards()] if self._seats else []),
            *([self.tags()] if self._tagged else []),
            *([self.slips()] if self._props else []),
            *([self.badges(), self.cast_list()] if self._with_badges() else []),
            *([self.packets()] if self.packs_packets else []),
            *([self.items()] if self._has_items else []),
            *(self.spares(spares), self.posters()),
            *(self.door_list(), self.briefs()),
            self.players_rules(len(self._factions)),
            self.gms_rules(max(1, gms)),
            self.state(),
        ]
        return self._joined(orders, cover=True)

    def selection(self, things: Collection[str], spares: int) -> PrintOrder:
        """Any mixture of things, each named by its key or by its kind."""
        copies = self.copies()
        if not things or not set(things) <= {*copies, *(c.kind for c in copies.values())}:
            raise Refusal("not_found", tr("This game has no such thing to print. Reload the page."))
        chosen = defaultdict(set)
        for key, copy in copies.items():
            if key in things or copy.kind in things:
                chosen[copy.kind].add(copy.id)
        makers: dict[Kind, Callable[[], PrintOrder]] = {
            "cards": lambda: self.cards(chosen["cards"]),
            "spares": lambda: self.spares(spares),
            "tags": lambda: self.tags(chosen["tags"]),
            "badges": lambda: self.badges(chosen["badges"]),
            "packets": lambda: self.packets(chosen["packets"]),
            "cast-list": self.cast_list,
            "posters": self.posters,
            "address": self.address_poster,
            "door-list": self.door_list,
            "briefs": lambda: self.briefs(chosen["briefs"]),
            "props": self.slips,
        }
        return self._joined([make() for kind, make in makers.items() if kind in chosen])

    def _joined(self, orders: list[PrintOrder], *, cover: bool = False) -> PrintOrder:
        parts = {name: [x for order in orders for x in getattr(order, name)] for name in CONTENTS}
        return self._order(wifi=self._wifi, cover=cover, **parts)

    def _named_or_refused(self) -> list[Seat]:
        if not (seats := self._with_badges()):
            raise Refusal(
                "conflict", tr("No player has a name or a part yet. Name them under People.")
            )
        return seats

    def _badge(self, seat: Seat) -> Badge:
        member = self._cast[seat.id]
        name = seat.name if seat.is_named or not seat.part else ""
        return Badge.copied_from(member, name=name, banner=self._banner(member.faction))

    def _packets(
        self, seats: list[Seat], secrets: Set[Secret], closing: Callable[[], Section]
    ) -> list[Packet]:
        """`seats` are by faction, as their cards are."""
        if not seats:
            raise Refusal("conflict", tr("No player has a part, so there are no packets."))
        cards = self.cards({seat.id for seat in seats}).cards
        with self._table() as table:
            writer = PacketWriter(table, secrets)
            return [
                Packet(
                    who=self._badge(seat),
                    card=card if "codes" in secrets else None,
                    opening=tuple(writer.opening(seat)),
                    sections=(*writer.rest(seat), closing()),
                )
                for seat, card in zip(seats, cards, strict=True)
            ]

    @contextmanager
    def _table(self) -> Iterator[Table]:
        with self._live.read_by(ORGANISER) as table, InLanguage(self._language):
            yield table

    def _order(self, **parts: Any) -> PrintOrder:
        return PrintOrder(
            title=self._title,
            address=self.address,
            paper=self._paper,
            language=self._language,
            **parts,
        )

    def _places(self) -> dict[str, tuple[int, int]]:
        """Counted over the whole game, so that a card printed alone keeps its number."""
        players = (seat for seat in self._seats if seat.faction and not seat.is_request)
        return {
            seat.id: (place, len(stack))
            for stack in grouped(players, lambda seat: seat.faction).values()
            for place, seat in enumerate(stack, 1)
        }

    def _banner(self, faction_id: str) -> Banner:
        faction = self._factions[faction_id]
        look = faction.model_dump(include={"colour", "emblem"})
        if faction.banner:
            return Banner(name=self._banners[faction.banner].name, crew=faction.name, **look)
        return Banner(name=faction.name, **look)
