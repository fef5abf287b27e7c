"""Who a command or a request comes from, and whether their card still works."""

from typing import Self

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.stopped_cards import why_stopped
from roundkeeper.i18n import InLanguage
from roundkeeper.kernel.actor import Actor
from roundkeeper.kernel.game import Game


class CardSeatId(str):
    """A seat's id, with the number of the card that was shown. Refused once that is replaced."""

    reissued: int

    def __new__(cls, seat: str, reissued: int) -> Self:
        bearer = super().__new__(cls, seat)
        bearer.reissued = reissued
        return bearer


Sender = Actor | str
"""A seat goes by its id, and is looked up afresh for each command in case it has been revoked."""


def actor_in(game: Game, sender: Sender) -> Actor:
    if isinstance(sender, Actor):
        return sender
    seat = game.state.find(Seat, sender)
    card = sender.reissued if isinstance(sender, CardSeatId) else None
    if seat is None or not seat.is_open or card not in (None, seat.reissued):
        with InLanguage(game.language):  # Another request may be the one that commits this command.
            raise Refusal("unauthorised", why_stopped(game, sender, card))
    known = game.actors.get(seat.id)
    if known is None or known[0] is not seat:
        known = game.actors[seat.id] = seat, seat.actor()
    return known[1]
