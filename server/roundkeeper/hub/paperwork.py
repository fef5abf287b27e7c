"""A game's seats, factions and props as links, cards, posters and slips."""

from collections import defaultdict
from collections.abc import Collection

from roundkeeper.engine.parts import factions
from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.parts.props import Prop
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.games.library import POSTER, PROP
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.hub import Hub
from roundkeeper.printing import Banner, Card, Paper, Poster, PrintOrder, Slip


class Paperwork:
    """As of one moment, and for one address."""

    def __init__(self, hub: Hub, live: LiveGame) -> None:
        self.address = hub.addresses.current()
        with live.current() as game:
            self._title = game.state.get(Play, PLAY).title
            self._factions = {faction.id: faction for faction in game.state.open(Faction)}
            self._banners = {banner.id: banner for banner in game.state.open(factions.Banner)}
            self._seats = game.state.open(Seat)
            self._props = sorted(game.state.open(Prop), key=lambda prop: prop.order)
            self._codes = hub.library.all_codes(live)

    def seats(self) -> list[Json]:
        return [
            seat.model_dump(exclude={"audience"}) | self._way_in(seat.id) for seat in self._seats
        ]

    def factions(self) -> list[Json]:
        known = {"id", "name", "colour", "emblem", "banner"}
        return [
            faction.model_dump(include=known) | self._way_in(POSTER + faction.id)
            for faction in self._factions.values()
        ]

    def banners(self) -> list[Json]:
        known = {"id", "name", "colour", "emblem"}
        return [banner.model_dump(include=known) for banner in self._banners.values()]

    def props(self) -> list[Json]:
        known = {"id", "name", "where", "use"}
        return [
            prop.model_dump(include=known) | self._way_in(PROP + prop.id) for prop in self._props
        ]

    def cards(self, paper: Paper, only: Collection[str] = ()) -> PrintOrder:
        """Faction by faction, so that each stack can be handed out together."""
        if not set(only) <= {seat.id for seat in self._seats}:
            raise Refusal("not_found", "There is no such seat, or it has been revoked.")
        order = {faction: place for place, faction in enumerate((*self._factions, None))}
        places = self._places()
        cards = tuple(
            Card(
                name=seat.name,
                role=seat.role,
                part=seat.part,
                banner=self._banner(seat.faction) if seat.faction else None,
                place=places.get(seat.id),
                **self._way_in(seat.id),
            )
            for seat in sorted(self._seats, key=lambda seat: order[seat.faction])
            if not only or seat.id in only
        )
        if not cards:
            raise Refusal("conflict", "There are no seats to print. Add one first.")
        return PrintOrder(title=self._title, address=self.address, paper=paper, cards=cards)

    def posters(self, paper: Paper) -> PrintOrder:
        posters = (
            Poster(banner=self._banner(faction), **self._way_in(POSTER + faction))
            for faction in self._factions
        )
        return PrintOrder(
            title=self._title, address=self.address, paper=paper, posters=tuple(posters)
        )

    def address_poster(self, paper: Paper) -> PrintOrder:
        poster = Poster(url=f"{self.address}/")
        return PrintOrder(title=self._title, address=self.address, paper=paper, posters=(poster,))

    def slips(self, paper: Paper) -> PrintOrder:
        if not self._props:
            raise Refusal("conflict", "This game has no props to print.")
        return PrintOrder(title=self._title, address=self.address, paper=paper, slips=self._slips())

    def proof(self) -> PrintOrder:
        """Every word that could be printed. The posters have none that the cards lack."""
        return self.cards("a4").model_copy(update={"slips": self._slips()})

    def _slips(self) -> tuple[Slip, ...]:
        printed = {"name", "teaser", "where", "use"}
        return tuple(
            Slip(**prop.model_dump(include=printed), **self._way_in(PROP + prop.id))
            for prop in self._props
        )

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

    def _way_in(self, holder: str) -> Json:
        # Printed cards hold this path, so it can never change.
        return {"code": self._codes[holder], "url": f"{self.address}/c/{self._codes[holder]}"}
