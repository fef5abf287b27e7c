"""Which seats of a rehearsal are simulated, and which is left for a person."""

from collections import Counter
from typing import Literal

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Input, Json, Value
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import tr
from roundkeeper.kernel.state import State
from roundkeeper.kit.bots import Room

MOST_PHONES = 500


class RehearsalOptions(Input):
    gm: Literal["person", "simulated"] = "person"
    pace: Literal["real", "brisk"] = "real"
    room: Room = "middling"


class SimulatedSeat(Value):
    """With no faction, it is a GM's."""

    seat: str
    faction: str | None
    code: str


class RehearsalPlan(Value):
    choices: RehearsalOptions
    cards: tuple[SimulatedSeat, ...]
    guest: SimulatedSeat | None
    scenario: Json
    """For the simulated GM, who has read it as any GM has. Players go by their phones alone."""


def _playing(state: State) -> list[Seat]:
    return [s for s in state.open(Seat) if (s.role, s.status) == ("player", "playing")]


def guest_seat(state: State) -> Seat | None:
    """The seat left for a person: the last of the biggest crew, which can best spare it."""
    seats = _playing(state)
    sizes = Counter(seat.faction for seat in seats)
    if len(seats) < 2:
        return None
    biggest = sizes.most_common(1)[0][0]
    return [seat for seat in seats if seat.faction == biggest][-1]


def seats_to_fill(state: State, choices: RehearsalOptions) -> list[Seat]:
    guest = guest_seat(state)
    seats = [seat for seat in _playing(state) if seat != guest]
    if not seats:
        raise Refusal("conflict", tr("This game has no players' seats to fill. Add some first."))
    if len(seats) >= MOST_PHONES:
        raise Refusal(
            "limit",
            tr("A rehearsal can have {most} players at most.", most=MOST_PHONES),
        )
    gms = [seat for seat in state.open(Seat) if seat.role == "gm"]
    if choices.gm == "simulated" and not gms:
        raise Refusal("conflict", tr("This game has no GM's seat. Add one first."))
    return gms[-1:] + seats if choices.gm == "simulated" else seats


def plan_rehearsal(
    registry: GameRegistry, live: LiveGame, choices: RehearsalOptions
) -> RehearsalPlan:
    with live.current() as game:
        seats, guest = seats_to_fill(game.state, choices), guest_seat(game.state)
    codes = registry.all_codes(live)

    def card(seat: Seat) -> SimulatedSeat:
        return SimulatedSeat(seat=seat.id, faction=seat.faction, code=codes[seat.id])

    return RehearsalPlan(
        choices=choices,
        cards=tuple(map(card, seats)),
        guest=card(guest) if guest else None,
        scenario=game.scenario.model_dump(mode="json"),
    )
