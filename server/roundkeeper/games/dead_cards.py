"""A second record of the cards that have been stopped, kept beside the log.

The entry that revoked a card may be the very one that is damaged, and a deleted game has no log at
all. A restore must not bring the card back in either case. The record holds no name and no code.
"""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.entries import Entry
from roundkeeper.store import Store, StoreUnavailableError

_SETTING = "dead-cards:"
"""A game has one for each entry that stopped cards, so that no two hubs write the same one."""


class Dead(NamedTuple):
    """A seat's cards numbered below `reissued` are dead, and all of them if it is `revoked`."""

    reissued: int = 0
    revoked: bool = False


DeadCards = dict[str, Dead]
"""By seat."""


def stopped_by(entry: Entry) -> DeadCards:
    seats = {c.id: c.after for c in entry.changes if c.kind == Seat.kind and c.after}
    found = {
        seat: Dead(after.get("reissued", 0), after.get("status") == "revoked")
        for seat, after in seats.items()
    }
    return {seat: dead for seat, dead in found.items() if dead != Dead()}


def note(store: Store, game: str, entry: Entry) -> None:
    if dead := stopped_by(entry):
        with suppress(StoreUnavailableError):  # The log has it, so the command has happened.
            store.put_game_setting(game, _SETTING + entry.id, json.dumps(dead))


def noted_in(settings: Mapping[str, str]) -> DeadCards:
    return merged(_read(text) for name, text in settings.items() if name.startswith(_SETTING))


def keep_past_deletion(store: Store, game: str, dead: DeadCards) -> None:
    if dead:
        store.put_setting(_SETTING + game, json.dumps(merged([dead, at_deletion(store, game)])))


def at_deletion(store: Store, game: str) -> DeadCards:
    return _read(store.setting(_SETTING + game) or "{}")


def merged(records: Iterable[DeadCards]) -> DeadCards:
    """Combines records. A card that is dead in any of them is dead."""
    result: DeadCards = {}
    for record in records:
        for seat, dead in record.items():
            known = result.get(seat, Dead())
            result[seat] = Dead(max(known.reissued, dead.reissued), known.revoked or dead.revoked)
    return result


def _read(text: str) -> DeadCards:
    """Empty if the text cannot be read, since a backup can hold anything."""
    try:
        return {
            seat: Dead(int(n), bool(revoked)) for seat, (n, revoked) in json.loads(text).items()
        }
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        return {}
