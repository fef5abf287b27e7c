"""A game's seats, factions and props as links, and as things to print."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Set
from datetime import datetime
from typing import Any, get_args

from typing_extensions import TypedDict

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import pick
from roundkeeper.features.cast.listing import cast_of
from roundkeeper.features.characters.sheets import sheets_of
from roundkeeper.features.factions import sides
from roundkeeper.features.factions.sides import Faction, Look
from roundkeeper.features.groups.membership import Group, Membership
from roundkeeper.features.items.holding import HeldItem, ItemType
from roundkeeper.features.props import Prop
from roundkeeper.features.props.keys import Use
from roundkeeper.features.seats.places import Part, Role, Seat, SeatStatus
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import POSTER, PROP, TAG, tagged
from roundkeeper.hub import addresses
from roundkeeper.hub.context import Hub
from roundkeeper.hub.paper import print_history, venue_wifi
from roundkeeper.hub.paper.copies import Kind, PrintedCopy
from roundkeeper.hub.paper.report import PaperReport
from roundkeeper.kernel.actor import ORGANISER, Actor
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.printing import handouts
from roundkeeper.printing.cast import (
    SECRETS,
    TO_COME,
    WITH_NO_PHONE,
    PacketWriter,
    Secret,
    item_cards,
)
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


class CodeAndUrl(TypedDict):
    code: str
    url: str


class SeatSummary(TypedDict):
    id: str
    name: str
    faction: str | None
    part: str | None
    status: SeatStatus
    reissued: int


class SeatDetail(SeatSummary, CodeAndUrl):
    role: Role
    banner: str | None
    at: int


class FactionDetail(Look, CodeAndUrl):
    banner: str | None


class PropDetail(CodeAndUrl):
    id: str
    name: str
    where: str
    use: Use


class Paperwork:
    """A snapshot of one game, for the server's present address."""

    def __init__(self, hub: Hub, live: LiveGame) -> None:
        self._store, self._live = hub.store, live
        self.address = hub.addresses.current()
        self._wifi = venue_wifi.kept(self._store)
        with live.current() as game:
            self._title = game.state.get(Play, PLAY).title
            self._factions = {faction.id: faction for faction in game.state.open(Faction)}
            self._banners = {banner.id: banner for banner in game.state.open(sides.Banner)}
            self._seats = game.state.open(Seat)
            self._props = sorted(game.state.open(Prop), key=lambda prop: prop.order)
            self._tagged = tagged(live)
            cast = game.state.derived(cast_of, Seat, Part, Group)
            self._cast = {member.seat: member for member in cast}
            self._has_parts = any(game.state.open_by_id(k) for k in (Part, Membership, HeldItem))
            self._has_items = bool(game.state.open_by_id(ItemType))
            self._has_secret_groups = any(group.secret for group in game.state.open(Group))
            self._codes = hub.registry.all_codes(live)

    def seats(self) -> list[SeatDetail]:
        return [pick(SeatDetail, seat, **self._link(seat.id)) for seat in self._seats]

    def factions(self) -> list[FactionDetail]:
        factions = self._factions.values()
        return [pick(FactionDetail, each, **self._link(POSTER + each.id)) for each in factions]

    def banners(self) -> list[Look]:
        return [pick(Look, banner) for banner in self._banners.values()]

    def props(self) -> list[PropDetail]:
        return [pick(PropDetail, prop, **self._link(PROP + prop.id)) for prop in self._props]

    def copies(self) -> dict[str, PrintedCopy]:
        """By key, what each thing would say if it were printed now."""
        address, wifi = self.address, venue_wifi.fingerprint(self._wifi, self._live.id)
        copies = [
            PrintedCopy(
                kind="cards",
                id=seat.id,
                name=seat.name,
                reissued=seat.reissued,
                details=(seat.faction, seat.part),
                address=address,
                wifi=wifi,
                waiting=seat.is_request,
            )
            for seat in self._seats
        ]
        kinds: tuple[Kind, ...] = ("spares", "posters", "address")
        copies += (PrintedCopy(kind=kind, address=address, wifi=wifi) for kind in kinds)
        copies += (
            PrintedCopy(
                kind="tags",
                id=sheet.id,
                name=sheet.name,
                details=(sheet.faction,),
                address=address,
                any_name=sheet.made,
            )
            for sheet in self._tagged
        )
        cards = {copy.id: copy for copy in copies if copy.kind == "cards"}
        copies += (cards[seat.id].but(kind="packets") for seat in self._with_packets())
        known = self._with_badges()
        copies += (
            PrintedCopy(kind="badges", id=seat.id, name=seat.name, details=cards[seat.id].details)
            for seat in known
        )
        if known:
            copies.append(PrintedCopy(kind="cast-list", details=(_digest(known),)))
        if self._props:
            copies.append(PrintedCopy(kind="props", address=address))
        people = self._people()
        for faction in self._factions.values():
            members = (_digest(seat for seat in people if seat.faction == faction.id),)
            brief = PrintedCopy(kind="briefs", id=faction.id, name=faction.name, details=members)
            copies.append(brief.but(any_name=True))
        copies.append(PrintedCopy(kind="door-list", details=(_digest(people),)))
        return {copy.key: copy for copy in copies}

    def report(self) -> PaperReport:
        return PaperReport(print_history.printed(self._store, self._live.id), self.copies())

    def note_printed(self, things: Collection[str], spares: int = 0) -> None:
        """`things` are keys, or kinds. Printing all of a kind replaces the whole of its pile."""
        fresh = [
            copy.but(count=spares) if copy.kind == "spares" else copy
            for key, copy in self.copies().items()
            if key in things or copy.kind in things
        ]
        with self._live.current():
            print_history.note(self._store, self._live.id, fresh, things)
        if any(copy.address for copy in fresh):
            addresses.note_printed(self._store, self.address)

    def secrets(self) -> list[Secret]:
        """Those that this game's packets can hold."""
        has = {"secret-groups": self._has_secret_groups, "items": self._has_items}
        return [each for each in get_args(Secret) if self._has_parts and has.get(each, True)]

    def note_mailed(self) -> None:
        packets = (copy for copy in self.copies().values() if copy.kind == "packets")
        print_history.note_mailed(self._store, self._live.id, packets)

    def cards(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        """Faction by faction, so that each stack can be handed out together."""
        if not set(only) <= {seat.id for seat in self._seats}:
            raise Refusal("not_found", "There is no such seat, or it has been revoked.")
        places, banners = self._places(), {each: self._banner(each) for each in self._factions}
        cards = tuple(
            Card(
                name=seat.name,
                role=seat.role,
                part=seat.part,
                banner=banners[seat.faction] if seat.faction else None,
                place=places.get(seat.id),
                **self._link(seat.id),
            )
            for seat in self._by_faction(self._seats)
            if not only or seat.id in only
        )
        if not cards:
            raise Refusal("conflict", "There are no seats to print. Add one first.")
        return self._order(paper, wifi=self._wifi, cards=cards)

    def spares(self, paper: Paper, count: int) -> PrintOrder:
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
        return self._order(paper, wifi=self._wifi, spares=spares)

    def posters(self, paper: Paper) -> PrintOrder:
        posters = (
            Poster(banner=self._banner(faction), **self._link(POSTER + faction))
            for faction in self._factions
        )
        return self._order(paper, wifi=self._wifi, posters=tuple(posters))

    def address_poster(self, paper: Paper) -> PrintOrder:
        poster = Poster(url=f"{self.address}/", news=self.report().poster_news() or "address")
        return self._order(paper, wifi=self._wifi, posters=[poster])

    def door_list(self, paper: Paper) -> PrintOrder:
        people = {seat.id for seat in self._people()}
        cards = self.cards(paper, people).cards if people else ()
        return self._order(paper, handouts=[handouts.door_list(cards)])

    def slips(self, paper: Paper) -> PrintOrder:
        if not self._props:
            raise Refusal("conflict", "This game has no props to print.")
        printed = {"name", "teaser", "where", "use"}
        slips = [
            Slip(**prop.model_dump(include=printed), **self._link(PROP + prop.id))
            for prop in self._props
        ]
        return self._order(paper, slips=slips)

    def tags(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        if not self._tagged:
            raise Refusal("conflict", "This game has no tags to print.")
        tags = [
            Tag(
                name=sheet.name,
                side=self._factions[sheet.faction].name,
                words=sheets_of(self._live.game).on_tag,
                **self._link(TAG + sheet.id),
            )
            for sheet in sorted(self._tagged, key=lambda each: self._factions[each.faction].order)
            if not only or sheet.id in only
        ]
        return self._order(paper, tags=tags)

    def badges(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        seats = self._by_faction(self._named_or_refused())
        badges = [self._badge(seat) for seat in seats if not only or seat.id in only]
        return self._order(paper, badges=badges)

    def cast_list(self, paper: Paper) -> PrintOrder:
        seats = {seat.id: seat for seat in self._named_or_refused()}
        return self._order(paper, cast=[self._badge(seats[s]) for s in self._cast if s in seats])

    def packets(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        seats = [seat for seat in self._with_packets() if not only or seat.id in only]
        if len(seats) > MOST_PACKETS:
            instead = "Print those of “Send ahead” instead, with every box ticked."
            raise Refusal("limit", f"One file holds {MOST_PACKETS} packets at most. {instead}")
        packets = self._packets(paper, seats, SECRETS, WITH_NO_PHONE)
        return self._order(paper, wifi=self._wifi, packets=packets)

    def mailing(self, paper: Paper, secrets: Set[Secret], separator: str) -> Mailing:
        """The Wi-Fi's password is left off the cards, since it is not the organiser's to send."""
        packets = self._packets(paper, self._with_packets(), secrets, TO_COME)
        return Mailing(order=self._order(paper, packets=packets), separator=separator)

    def items(self, paper: Paper) -> PrintOrder:
        if not self._has_items:
            raise Refusal("conflict", "This game has no items to print.")
        with self._live.read_by(ORGANISER) as table:
            return self._order(paper, items=item_cards(table))

    def briefs(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        """`only` names factions, crews or banners."""
        if not set(only) <= {*self._factions, *self._banners}:
            raise Refusal("not_found", "There is no such faction.")
        banners = {
            faction.id: self._banner(faction.id)
            for faction in self._factions.values()
            if not only or faction.id in only or faction.banner in only
        }
        with self._live.read_by(ORGANISER) as table:
            return self._order(paper, handouts=handouts.briefs(table, banners))

    def sheets(self, paper: Paper, reader: Actor, only: str | None = None) -> PrintOrder:
        banners = {faction: self._banner(faction) for faction in self._factions}
        with self._live.read_by(reader) as table:
            if not (pages := handouts.sheet_pages(table, banners, only)):
                raise Refusal("conflict", "Nobody has made a sheet yet.")
            return self._order(paper, handouts=pages)

    def players_rules(self, paper: Paper, copies: int = 1) -> PrintOrder:
        with self._live.read_by(ORGANISER) as table:
            return self._order(paper, handouts=[handouts.players_rules(table).but(copies=copies)])

    def gms_rules(self, paper: Paper, copies: int = 1) -> PrintOrder:
        with self._live.read_by(ORGANISER) as table:
            return self._order(paper, handouts=[handouts.gms_rules(table).but(copies=copies)])

    def state(self, paper: Paper) -> PrintOrder:
        with self._live.read_by(ORGANISER) as table:
            # With its zone, since a hosted server's may not be the hall's.
            now = datetime.fromtimestamp(table.wall / 1000).astimezone()
            as_of = f"{now:%H:%M %Z}, {now.day} {now:%B %Y}"
            return self._order(paper, handouts=[handouts.state_sheets(table, as_of)])

    @property
    def packs_packets(self) -> bool:
        return 0 < len(self._with_packets()) <= MOST_PACKETS

    def pack(self, paper: Paper, spares: int) -> PrintOrder:
        """Everything, with the rules once for each faction and each GM."""
        gms = sum(seat.role == "gm" for seat in self._seats)
        orders = [
            *([self.cards(paper)] if self._seats else []),
            *([self.tags(paper)] if self._tagged else []),
            *([self.slips(paper)] if self._props else []),
            *([self.badges(paper), self.cast_list(paper)] if self._with_badges() else []),
            *([self.packets(paper)] if self.packs_packets else []),
            *([self.items(paper)] if self._has_items else []),
            *(self.spares(paper, spares), self.posters(paper)),
            *(self.door_list(paper), self.briefs(paper)),
            self.players_rules(paper, len(self._factions)),
            self.gms_rules(paper, max(1, gms)),
            self.state(paper),
        ]
        return self._joined(paper, orders, cover=True)

    def selection(self, paper: Paper, things: Collection[str], spares: int) -> PrintOrder:
        """Any mixture of things, each named by its key or by its kind."""
        copies = self.copies()
        if not things or not set(things) <= {*copies, *(c.kind for c in copies.values())}:
            raise Refusal("not_found", "This game has no such thing to print. Reload the page.")
        chosen = defaultdict(list)
        for key, copy in copies.items():
            if key in things or copy.kind in things:
                chosen[copy.kind].append(copy.id)
        makers: dict[Kind, Callable[[], PrintOrder]] = {
            "cards": lambda: self.cards(paper, set(chosen["cards"])),
            "spares": lambda: self.spares(paper, spares),
            "tags": lambda: self.tags(paper, chosen["tags"]),
            "badges": lambda: self.badges(paper, set(chosen["badges"])),
            "packets": lambda: self.packets(paper, set(chosen["packets"])),
            "cast-list": lambda: self.cast_list(paper),
            "posters": lambda: self.posters(paper),
            "address": lambda: self.address_poster(paper),
            "door-list": lambda: self.door_list(paper),
            "briefs": lambda: self.briefs(paper, chosen["briefs"]),
            "props": lambda: self.slips(paper),
        }
        return self._joined(paper, [make() for kind, make in makers.items() if kind in chosen])

    def _joined(self, paper: Paper, orders: list[PrintOrder], *, cover: bool = False) -> PrintOrder:
        parts = {name: [x for order in orders for x in getattr(order, name)] for name in CONTENTS}
        return self._order(paper, wifi=self._wifi, cover=cover, **parts)

    def _people(self) -> list[Seat]:
        return [seat for seat in self._seats if seat.role != "screen" and not seat.is_request]

    def _by_faction(self, seats: Iterable[Seat]) -> list[Seat]:
        order = {faction: place for place, faction in enumerate((*self._factions, None))}
        return sorted(seats, key=lambda seat: order[seat.faction])

    def _with_badges(self) -> list[Seat]:
        """The players who have something to be called by."""
        return [s for s in self._seats if s.id in self._cast and (s.part or s.is_named)]

    def _named_or_refused(self) -> list[Seat]:
        if not (seats := self._with_badges()):
            raise Refusal("conflict", "No player has a name or a part yet. Name them under People.")
        return seats

    def _with_packets(self) -> list[Seat]:
        return self._by_faction(s for s in self._seats if self._has_parts and s.id in self._cast)

    def _badge(self, seat: Seat) -> Badge:
        member = self._cast[seat.id]
        return Badge(
            name=seat.name if seat.is_named or not seat.part else "",
            banner=self._banner(member.faction),
            **member.model_dump(include={"part", "public", "groups"}),
        )

    def _packets(
        self, paper: Paper, seats: list[Seat], secrets: Set[Secret], closing: Section
    ) -> list[Packet]:
        """`seats` are by faction, as their cards are."""
        if not seats:
            raise Refusal("conflict", "No player has a part, so there are no packets.")
        cards = self.cards(paper, {seat.id for seat in seats}).cards
        with self._live.read_by(ORGANISER) as table:
            writer = PacketWriter(table, secrets)
            return [
                Packet(
                    who=self._badge(seat),
                    card=card if "codes" in secrets else None,
                    opening=tuple(writer.opening(seat)),
                    sections=(*writer.rest(seat), closing),
                )
                for seat, card in zip(seats, cards, strict=True)
            ]

    def _order(self, paper: Paper, **parts: Any) -> PrintOrder:
        return PrintOrder(title=self._title, address=self.address, paper=paper, **parts)

    def _places(self) -> dict[str, tuple[int, int]]:
        """Counted over the whole game, so that a card printed alone keeps its number."""
        stacks = defaultdict(list)
        for seat in self._seats:
            if seat.faction and not seat.is_request:
                stacks[seat.faction].append(seat.id)
        return {
            seat: (place, len(stack))
            for stack in stacks.values()
            for place, seat in enumerate(stack, 1)
        }

    def _banner(self, faction_id: str) -> Banner:
        faction = self._factions[faction_id]
        look = faction.model_dump(include={"colour", "emblem"})
        if faction.banner:
            return Banner(name=self._banners[faction.banner].name, crew=faction.name, **look)
        return Banner(name=faction.name, **look)

    def _link(self, holder: str) -> CodeAndUrl:
        # Printed cards hold this path, so it can never change.
        return {"code": self._codes[holder], "url": f"{self.address}/c/{self._codes[holder]}"}


def _digest(seats: Iterable[Seat]) -> str:
    """A hash of what a list of these people would say."""
    facts = sorted((seat.name, seat.faction or "", seat.part or "") for seat in seats)
    return hashlib.blake2b(ascii(facts).encode(), digest_size=8).hexdigest()
