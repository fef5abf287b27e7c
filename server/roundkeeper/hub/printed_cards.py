"""Which cards have gone to the printer, as they then read."""

import hashlib
from collections.abc import Iterable

from roundkeeper.engine.values import Json
from roundkeeper.hub.printed_migration import migrated
from roundkeeper.store import Store

_SETTING = "cards-printed"


def note_printed(store: Store, game: str, seats: Iterable[Json]) -> None:
    marks = _marks(store, game) | set(map(_mark, seats))
    store.put_game_setting(game, _SETTING, " ".join(sorted(marks)))


def unprinted(store: Store, game: str, seats: Iterable[Json]) -> list[Json]:
    """Those that are new, or that would not print as they did."""
    marks = _marks(store, game)
    return [seat for seat in seats if seat["status"] != "waiting" and _mark(seat) not in marks]


def on_paper(store: Store, game: str, seats: Iterable[Json]) -> set[str]:
    """The ids of the seats whose present code has been printed, even on a card that is stale."""
    copies = migrated(store, game, store.game_settings(game), "")
    cards = {(copy.id, copy.reissued) for copy in copies if copy.kind == "cards"}
    return {seat["id"] for seat in seats if (seat["id"], seat["reissued"]) in cards}


def _marks(store: Store, game: str) -> set[str]:
    return set(store.game_settings(game).get(_SETTING, "").split())


def _mark(seat: Json) -> str:
    face = [seat[field] for field in ("code", "name", "faction", "part")]
    return hashlib.blake2b(ascii(face).encode(), digest_size=6).hexdigest()
