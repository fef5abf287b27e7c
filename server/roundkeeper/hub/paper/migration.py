"""Reads what the first release recorded of printing: addresses, and a hash of each card's face."""

import hashlib
from collections.abc import Iterator, Mapping

from roundkeeper.backups.seats import entries_about_seats
from roundkeeper.common.values import Json
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.registry import REISSUE, TAG
from roundkeeper.hub.paper import venue_wifi
from roundkeeper.hub.paper.copies import PrintedCopy
from roundkeeper.store import Store


def migrated(store: Store, game: str, settings: Mapping[str, str]) -> list[PrintedCopy]:
    """It did not record the Wi-Fi, so whatever it printed is taken to hold the present one."""
    copies: list[PrintedCopy] = []
    if address := " or ".join(settings.get("printed", "").split()):
        wifi = venue_wifi.fingerprint(venue_wifi.kept(store), game)
        codes, marks = store.codes_of(game), set(settings.get("cards-printed", "").split())
        cards = {
            seat["id"]: PrintedCopy(
                kind="cards",
                id=seat["id"],
                name=seat["name"],
                reissued=seat["reissued"],
                details=(seat["faction"], seat["part"]),
                address=address,
                wifi=wifi,
            )
            for seat in _every_state_of_every_seat(store, game)
            if _mark(seat, codes) in marks
        }
        copies += cards.values()
        # One list of addresses stood for the cards and for these three.
        copies.append(PrintedCopy(kind="spares", address=address, wifi=wifi, assumed=True))
        copies.append(PrintedCopy(kind="posters", address=address, wifi=wifi, assumed=True))
        tagged = (holder.removeprefix(TAG) for holder in codes if holder.startswith(TAG))
        copies += (
            PrintedCopy(kind="tags", id=each, address=address, assumed=True) for each in tagged
        )
    if address := settings.get("props-printed", ""):
        copies.append(PrintedCopy(kind="props", address=address))
    return copies


def _every_state_of_every_seat(store: Store, game: str) -> Iterator[Json]:
    """Oldest first. A hash can be matched only by trying each face that a card has had."""
    seats: dict[str, Json] = {}
    for entry in entries_about_seats(store.read(game, 0)):
        for change in entry.changes:
            if change.kind == Seat.kind and change.after:
                blank = {"id": change.id, "reissued": 0, "faction": None, "part": None}
                seats[change.id] = seats.get(change.id, blank) | change.after
                yield seats[change.id]


def _mark(seat: Json, codes: Mapping[str, str]) -> str:
    card = f"{seat['id']}{REISSUE}{seat['reissued']}" if seat["reissued"] else seat["id"]
    face = [codes.get(card), seat["name"], seat["faction"], seat["part"]]
    return hashlib.blake2b(ascii(face).encode(), digest_size=6).hexdigest()
