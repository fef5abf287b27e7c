"""A game's seats, factions and props as links, cards, posters and slips."""

from collections.abc import Collection
from typing import Literal

from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.parts.props import Prop
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.values import Json
from roundkeeper.games.library import POSTER, PROP
from roundkeeper.games.live import LiveGame
from roundkeeper.hub.hub import Hub
from roundkeeper.printing import Banner, Card, Poster, PrintOrder

Paper = Literal["a4", "letter"]


def read_paper(given: str) -> Paper:
    match given.lower():
        case "a4":
            return "a4"
        case "letter":
            return "letter"
    raise Refusal("malformed", "“paper” should be a4 or letter.")


class Paperwork:
    """As of one moment, and for one address."""

    def __init__(self, hub: Hub, live: LiveGame) -> None:
        self.address = hub.addresses.current()
        with live.current() as game:
            self._title = game.state.get(Play, PLAY).title
            self._factions = {faction.id: faction for faction in game.state.open(Faction)}
            self._seats = game.state.open(Seat)
            self._props = sorted(game.state.open(Prop), key=lambda prop: prop.order)
        holders = [seat.id for seat in self._seats] + [POSTER + each for each in self._factions]
        holders += [PROP + prop.id for prop in self._props]
        self._codes = hub.library.codes(live, holders)

    def seats(self) -> list[Json]:
        return [
            seat.model_dump(exclude={"audience"}) | self._way_in(seat.id) for seat in self._seats
        ]

    def factions(self) -> list[Json]:
        known = {"id", "name", "colour", "emblem"}
        return [
            faction.model_dump(include=known) | self._way_in(POSTER + faction.id)
            for faction in self._factions.values()
        ]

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
        cards = tuple(
            Card(
                name=seat.name,
                role=seat.role,
                part=seat.part,
                banner=self._banner(seat.faction) if seat.faction else None,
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

    def _banner(self, faction: str) -> Banner:
        return Banner(**self._factions[faction].model_dump(include={"name", "colour", "emblem"}))

    def _way_in(self, holder: str) -> Json:
        # Printed cards hold this path, so it can never change.
        return {"code": self._codes[holder], "url": f"{self.address}/c/{self._codes[holder]}"}
