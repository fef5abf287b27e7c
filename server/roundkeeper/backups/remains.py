"""All that a server still knows of a game: from its store, its memory and its newest backups."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.backups import archive
from roundkeeper.backups.shelf import Shelf, Shelved
from roundkeeper.common.refusal import Refusal
from roundkeeper.games.library import Library
from roundkeeper.store import StoredGame


class Remains(NamedTuple):
    """None stands for a header or an entry of which no sound copy is left."""

    header: str | None
    log: list[str | None]
    codes: dict[str, str]
    settings: dict[str, str]
    elsewhere: list[str]
    """The entries of the newest backup, which may be later than any in `log`, or may not fit it."""
    stored_length: int

    @property
    def is_whole(self) -> bool:
        return self.header is not None and bool(self.log) and None not in self.log

    def until_damage(self) -> list[str]:
        end = self.log.index(None) if None in self.log else len(self.log)
        return list(filter(None, self.log[:end]))


def remains_of(library: Library, shelf: Shelf, game: str, *, suspect: bool = False) -> Remains:
    """Backups are read only if the store's copy is not whole, or is `suspect` of lacking rows."""
    header, log, codes, settings = library.store.salvage(game)
    remains = Remains(header, log, codes, settings, [], len(log))
    suspect = suspect or not remains.is_whole
    if live := next((each for each in library.opened() if each.id == game), None):
        remembered = StoredGame(live.header.model_dump_json(), live.game.history.texts(), {}, {})
        remains = _with(remains, remembered, same_edition=True)
    if suspect:
        edition = library.store.editions().get(game, "")
        for manifest, stored, _ in sound_backups(shelf, game):
            remains = _with(remains, stored, same_edition=manifest.edition == edition)
            remains = remains._replace(elsewhere=remains.elsewhere or list(stored.log))
            if remains.is_whole:
                break
    return remains


def sound_backups(
    shelf: Shelf, game: str, among: list[Shelved] | None = None
) -> Iterator[archive.Backup]:
    """Newest first. Each is open until the next is asked for."""
    for shelved in shelf.of_game(game) if among is None else among:
        with suppress(Refusal, OSError), shelved.path.open("rb") as f, archive.opened(f) as backup:
            backup.require_unedited()
            if backup.manifest.game == game:
                yield backup


def _with(remains: Remains, copy: StoredGame, *, same_edition: bool) -> Remains:
    return remains._replace(
        header=remains.header or copy.header,
        log=_filled(remains.log, copy.log, same_edition=same_edition),
        codes={**copy.codes, **remains.codes},
        settings={**copy.settings, **remains.settings},
    )


def _filled(log: list[str | None], copy: Sequence[str], *, same_edition: bool) -> list[str | None]:
    """A log only grows within one edition. A copy from another may have parted from this log, so it
    is trusted only up to the last entry that the two share."""
    if not any(log) and not same_edition:
        return list(copy)
    shared = [at for at, (own, other) in enumerate(zip(log, copy, strict=False)) if own == other]
    if same_edition and len(shared) == sum(own is not None for own in log[: len(copy)]):
        trusted = len(copy)
    else:
        trusted = max(shared, default=0) + 1  # Every edition begins with the same entry.
    padded = log + [None] * (trusted - len(log))
    return [own or (copy[at] if at < trusted else None) for at, own in enumerate(padded)]
