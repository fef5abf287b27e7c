"""A game's seats as an import finds them: whose they are, and which are spare."""

from collections.abc import Set
from typing import NamedTuple

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.factions.keys import FactionKeys
from roundkeeper.features.factions.sides import Banner, Faction
from roundkeeper.features.seats.arrivals import Arrival
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import SheetRow, Signup, decided_in, fingerprint
from roundkeeper.i18n import InLanguage, tr
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.roster.reading import Known
from roundkeeper.roster.vocabulary import key


def spare_name(seat: Seat, language: str) -> str:
    with InLanguage(language):
        return seat.part or (tr("Spare seat") if seat.faction else tr("Unused GM seat"))


class SeatOwner(NamedTuple):
    """A seat that is somebody's. It has no `signup` if it was named by hand."""

    seat: Seat
    signup: Signup | None

    @property
    def row(self) -> SheetRow:
        return self.signup.row if self.signup else SheetRow(name=self.seat.name)

    @property
    def is_handed_on(self) -> bool:
        has_new_card = self.signup is not None and self.seat.reissued > self.signup.card
        return has_new_card and key(self.seat.name) != key(self.row.name)

    @property
    def is_from_a_sheet(self) -> bool:
        return self.signup is not None and not self.is_handed_on


class ExistingSeats:
    """A snapshot of a game's seats."""

    def __init__(
        self, game: Game, printed: Set[str] = frozenset(), connected: Set[str] = frozenset()
    ) -> None:
        state, self.language = game.state, game.language
        movers = (seat for seat in state.open(Seat) if seat.id in game.history.actors)
        arrived = (*state.open(Arrival), *(seat for seat in movers if not seat.reissued))
        self.opened = {each.id for each in arrived} | connected
        self.out = self.opened | printed
        """The seats whose code is on paper or on a phone, and so must not go to anyone else."""
        self.as_of, self.decided = fingerprint(state), decided_in(state)
        self.in_lobby = state.get(Play, PLAY).status == "lobby"
        self.crews = {crew.id: crew for crew in sorted(state.open(Faction), key=lambda c: c.order)}
        self.sides: dict[str, Faction | Banner] = {each.id: each for each in state.open(Banner)}
        self.sides |= self.crews
        self.setups = {setup.id: setup for setup in FactionKeys.of(game).factions}
        self.seats = state.open(Seat)
        self.owners: list[SeatOwner] = []
        self.spares: list[Seat] = []
        for seat in self.seats:
            signup = state.find(Signup, seat.id)
            if seat.role == "screen" or seat.status == "waiting":
                continue
            if signup or seat.is_named or seat.status != "playing":
                self.owners.append(SeatOwner(seat, signup))
            else:
                self.spares.append(seat)
        kept = set(self.decided.kept)
        self.listed = [each for each in self.owners if each.signup and each.seat.id not in kept]
        """Those whose rows were on the last sheet."""
        self.revoked = [s.row for s in state.open(Signup) if not state.get(Seat, s.id).is_open]
        self.revoked_names = {key(row.name) for row in self.revoked}
        self._leading = {
            (setup.id, part.name): place
            for setup in self.setups.values()
            for place, part in enumerate(setup.parts)
        }
        self.part_names = {key(seat.part) for seat in self.seats if seat.part}

    def known(self) -> Known:
        """What the reader needs, to read a sheet for this game."""
        return Known(**dict(self.decided)).but(
            left_out=(*self.decided.left_out, *self.revoked),
            language=self.language,
            seated=tuple(owner.row for owner in self.listed),
            factions=frozenset(side.name for side in self.sides.values()),
            parts=frozenset(seat.part for seat in self.seats if seat.part),
        )

    def part_rank(self, seat: Seat) -> int:
        """Lowest for the parts that the plot needs most, which a scenario lists first."""
        return self._leading.get((seat.banner or seat.faction or "", seat.part or ""), 10**6)

    def crews_of(self, side: str) -> list[str]:
        if side not in self.sides:
            raise Refusal("not_found", tr("This game has no such faction."))
        return [crew.id for crew in self.crews.values() if side in (crew.id, crew.banner)]

    def newcomers_part(self, crew: str) -> str | None:
        part = self.setups[self.crews[crew].banner or crew].newcomer
        return part.name if part else None
