"""The message for whoever scans a card that no longer works, found from the log."""

from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import ImportRoster
from roundkeeper.features.seats.seating import TurnAway
from roundkeeper.i18n import marked, translated
from roundkeeper.kernel.game import Game

_REPLACED = marked("This card has been replaced. Ask the organiser for the new one.")
_HANDED_ON = marked("This card no longer works: its seat has gone to someone else.")
_OFF_THE_LIST = marked("This card no longer works: it was cancelled when the sign-up list changed.")
_REVOKED = marked("This card no longer works: its seat has been cancelled.")
_TURNED_AWAY = marked("You were not let in. Ask at the door, or find a GM.")
_UNKNOWN = marked("This card no longer works.")
_ASK = marked("If you mean to play, ask the organiser.")


def why_stopped(game: Game, seat_id: str, reissued: int | None) -> str:
    """`reissued` says which of the seat's cards it is, and None means its last.

    It names nobody, as anyone may have picked the card up.
    """
    seat = game.state.find(Seat, seat_id)
    if seat is None:
        return _with_advice(_UNKNOWN)
    card = seat.reissued if reissued is None else reissued
    # The earliest event since this card was issued that took the seat from its bearer.
    why = None
    for entry in game.history.standing_on((Seat.kind, seat_id)):
        change = next(each for each in entry.changes if each.ref == (Seat.kind, seat_id))
        after = change.after or {}
        is_revoking = after.get("status") == "revoked"
        if not is_revoking and after.get("reissued", card) <= card:
            continue
        if entry.type == TurnAway.type:
            why = _TURNED_AWAY
        elif entry.type == ImportRoster.type:
            why = _with_advice(_OFF_THE_LIST)
        elif is_revoking:
            why = _with_advice(_REVOKED)
        elif change.before and "name" in after:
            why = _with_advice(_HANDED_ON)
    return translated(why or (_REPLACED if seat.is_open else _with_advice(_REVOKED)))


def _with_advice(why: str) -> str:
    return f"{translated(why)} {translated(_ASK)}"
