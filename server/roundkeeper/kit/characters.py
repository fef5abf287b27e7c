"""For games with a character for each player, or crews that carry over."""

from roundkeeper.features.characters import CHARACTERS
from roundkeeper.features.characters.own_records import (
    OfSeat,
    follow_seats,
    has_left,
    in_the_open,
    is_big_room,
    new_for,
    of_seat,
    places,
    require_own_seat,
    seats_may_have_changed,
    seen_by,
)
from roundkeeper.features.seats.arrivals import is_first_move, is_in_use
from roundkeeper.features.tags import TAGS, is_key_of, issue_tag

__all__ = [
    "CHARACTERS", "TAGS", "OfSeat", "follow_seats", "has_left", "in_the_open", "is_big_room",
    "is_first_move", "is_in_use", "is_key_of", "issue_tag", "new_for", "of_seat", "places",
    "require_own_seat", "seats_may_have_changed", "seen_by",
]  # fmt: skip
