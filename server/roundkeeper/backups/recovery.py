"""All that a server still knows of a game: from its store, its memory and its newest backups."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from roundkeeper.backups import archive
from roundkeeper.backups.directory import BackupDirectory, BackupFile
from roundkeeper.common.refusal import Refusal
from roundkeeper.games.registry import GameRegistry
from roundkeeper.store import StoredGame


class RecoveredGame(NamedTuple):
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


def recover(
    registry: GameRegistry, directory: BackupDirectory, game: str, *, suspect: bool = False
) -> RecoveredGame:
    """Backups are read only if the store's copy is not whole, or is `suspect` of lacking rows."""
    header, log, codes, settings, _ = registry.store.salvage(game)
    recovered = RecoveredGame(header, log, codes, settings, [], len(log))
    suspect = suspect or not recovered.is_whole
    if live := registry.in_memory(game):
        remembered = StoredGame(live.header.model_dump_json(), live.game.history.texts(), {}, {})
        recovered = _with(recovered, remembered, same_generation=True)
    if suspect:
        generation = registry.store.generations().get(game, "")
        for manifest, stored, _ in sound_backups(directory, game):
            recovered = _with(recovered, stored, same_generation=manifest.edition == generation)
            recovered = recovered._replace(elsewhere=recovered.elsewhere or list(stored.log))
            if recovered.is_whole:
                break
    return recovered


def sound_backups(
    directory: BackupDirectory, game: str, among: list[BackupFile] | None = None
) -> Iterator[archive.Backup]:
    """Newest first. Each is open until the next is asked for."""
    for kept in directory.of_game(game) if among is None else among:
        with (
            suppress(Refusal, OSError),
            kept.path.open("rb") as f,
            archive.opened(f) as backup,
        ):
            backup.require_unedited()
            if backup.manifest.game == game:
                yield backup


def _with(recovered: RecoveredGame, copy: StoredGame, *, same_generation: bool) -> RecoveredGame:
    return recovered._replace(
        header=recovered.header or copy.header,
        log=_filled(recovered.log, copy.log, same_generation=same_generation),
        codes={**copy.codes, **recovered.codes},
        settings={**copy.settings, **recovered.settings},
    )


def _filled(
    log: list[str | None], copy: Sequence[str], *, same_generation: bool
) -> list[str | None]:
    """Fills a log's gaps from a copy. A log only grows within one generation. A copy from another
    may have diverged, so it is trusted only up to the last entry that the two share."""
    if not any(log) and not same_generation:
        return list(copy)
    shared = [at for at, (own, other) in enumerate(zip(log, copy, strict=False)) if own == other]
    if same_generation and len(shared) == sum(own is not None for own in log[: len(copy)]):
        trusted = len(copy)
    else:
        trusted = max(shared, default=0) + 1  # Every generation begins with the same entry.
    padded = log + [None] * (trusted - len(log))
    return [own or (copy[at] if at < trusted else None) for at, own in enumerate(padded)]
