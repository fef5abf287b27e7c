"""A game's seats, factions and props as links, and what has been printed of them."""

import hashlib
from collections.abc import Collection, Iterable
from typing import get_args

from typing_extensions import TypedDict

from roundkeeper.common.values import pick
from roundkeeper.features.cast.listing import cast_of
from roundkeeper.features.factions import sides
from roundkeeper.features.factions.sides import Faction, Look
from roundkeeper.features.groups.membership import Group, Membership
from roundkeeper.features.items.holding import HeldItem, ItemType
from roundkeeper.features.props import Prop
from roundkeeper.features.props.keys import Use
from roundkeeper.features.seats.places import Part, Role, Seat, SeatStatus
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import POSTER, PROP, tagged
from roundkeeper.hub import addresses
from roundkeeper.hub.context import Hub
from roundkeeper.hub.paper import print_history, venue_wifi
from roundkeeper.hub.paper.copies import Kind, PrintedCopy
from roundkeeper.hub.paper.report import PaperReport
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.printing.cast import Secret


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
            PrintedCopy.copied_from(
                seat,
                kind="cards",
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

    def _people(self) -> list[Seat]:
        return [seat for seat in self._seats if seat.role != "screen" and not seat.is_request]

    def _by_faction(self, seats: Iterable[Seat]) -> list[Seat]:
        """Last come those with none, or with one that an edited backup has lost."""
        order = {faction: place for place, faction in enumerate(self._factions)}
        return sorted(seats, key=lambda seat: order.get(seat.faction or "", len(order)))

    def _with_badges(self) -> list[Seat]:
        """The players who have something to be called by."""
        return [s for s in self._seats if s.id in self._cast and (s.part or s.is_named)]

    def _with_packets(self) -> list[Seat]:
        return self._by_faction(s for s in self._seats if self._has_parts and s.id in self._cast)

    def _link(self, holder: str) -> CodeAndUrl:
        # Printed cards hold this path, so it can never change.
        return {"code": self._codes[holder], "url": f"{self.address}/c/{self._codes[holder]}"}


def _digest(seats: Iterable[Seat]) -> str:
    """A hash of what a list of these people would say."""
    facts = sorted((seat.name, seat.faction or "", seat.part or "") for seat in seats)
    return hashlib.blake2b(ascii(facts).encode(), digest_size=8).hexdigest()
