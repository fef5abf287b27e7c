"""The record of what has gone to the printer: the latest copy of each card, poster and so on."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from roundkeeper.hub import addresses
from roundkeeper.hub.paper.copies import WITH_A_SEATS_CODE, PrintedCopy
from roundkeeper.hub.paper.migration import migrated
from roundkeeper.store import Store, StoreUnavailableError

_SETTING = "printed-2"
"""The number is the version of the stored format."""
_MAILED = "codes-mailed"
"""Which code of which seat has gone into a ZIP of packets. It holds no code."""
_STORED = TypeAdapter(list[PrintedCopy])


def printed(store: Store, game: str) -> dict[str, PrintedCopy]:
    """By key."""
    settings = store.game_settings(game)
    copies: list[PrintedCopy] = []
    if _SETTING in settings:
        with suppress(ValidationError):  # A backup can bring any text.
            copies = _STORED.validate_json(settings[_SETTING])
    elif copies := migrated(store, game, settings):
        # Stored now, so that a later change of Wi-Fi shows.
        with suppress(StoreUnavailableError):
            _keep(store, game, copies)
            addresses.note_printed(store, copies[0].address or "")
    return {copy.key: copy for copy in copies}


def on_paper(store: Store, game: str, seats: Iterable[Mapping[str, Any]]) -> set[str]:
    """The ids of the seats whose present code has been printed or mailed, stale or not."""
    copies = printed(store, game).values()
    out = {_mark(copy.id, copy.reissued) for copy in copies if copy.kind in WITH_A_SEATS_CODE}
    out.update(store.game_settings(game).get(_MAILED, "").split())
    return {seat["id"] for seat in seats if _mark(seat["id"], seat["reissued"]) in out}


def note_mailed(store: Store, game: str, packets: Iterable[PrintedCopy]) -> None:
    """So that an import gives a new card to whoever takes over one of these seats."""
    store.put_game_setting(game, _MAILED, " ".join(_mark(p.id, p.reissued) for p in packets))


def _mark(seat: str, reissued: int) -> str:
    return f"{seat}:{reissued}"


def note(store: Store, game: str, fresh: Iterable[PrintedCopy], discarded: Iterable[str]) -> None:
    """`discarded` names the keys or whole kinds that are no more. Hold the game's lock."""
    gone = set(discarded)
    kept = {
        key: copy
        for key, copy in printed(store, game).items()
        if key not in gone and copy.kind not in gone
    }
    _keep(store, game, list((kept | {copy.key: copy for copy in fresh}).values()))


def _keep(store: Store, game: str, copies: list[PrintedCopy]) -> None:
    text = _STORED.dump_json(copies, exclude_defaults=True).decode()
    store.put_game_setting(game, _SETTING, text)
