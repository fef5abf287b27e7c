"""Repairs a damaged store, keeping all that is sound."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from roundkeeper.backups.archive import local_time
from roundkeeper.backups.directory import BackupDirectory
from roundkeeper.backups.recovery import RecoveredGame, recover, sound_backups
from roundkeeper.backups.restoring import held, progress_of, replace_game, replayed, rewind
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import quoted
from roundkeeper.cues.targets import KeptTarget
from roundkeeper.features.media.uploads import Upload
from roundkeeper.features.seats.places import Seat
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry, card_of
from roundkeeper.i18n import tr, trn
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play, is_running
from roundkeeper.store import DELETED, StoredGame, StoreError, StoreUnavailableError, checksums

MOST_TRIES = 3


class Report(NamedTuple):
    kept_in: Path | None
    """The folder that holds the damaged data file."""
    outcomes: list[str]
    """Sentences, on each game that was touched."""


def repair(registry: GameRegistry, directory: BackupDirectory) -> Report:
    """Changes nothing if nothing is damaged."""
    store = registry.store
    with registry.repairing:
        store.inspect(every_upload=True)
        if not (damage := registry.damage()):
            return Report(None, [])
        registry.wake_all()
        try:
            kept_in = store.rebuild()
        except StoreUnavailableError:
            raise
        except StoreError as error:
            raise Refusal("conflict", str(error)) from None
        registry.drop_outdated()
        # Before any more are opened: only these were read while the store was still sound.
        remembered = {live.id: live for live in registry.opened()}
        generations, named = store.generations(), [each.game for each in damage]
        outcomes, parts = [], {each.part for each in damage}
        for game in dict.fromkeys([*store.game_ids(), *remembered, *directory.own_games()]):
            if generations.get(game) != DELETED and (game in named or None in named):
                try:
                    was_lost = game not in store.game_ids()
                    outcomes += _repair_game(
                        registry, directory, game, remembered.get(game), was_hit=game in named
                    )
                    if checksums.CODES in parts:
                        outcomes += _lost_cards(registry, game)
                    if was_lost or checksums.TARGETS in parts:
                        outcomes += _repair_targets(registry, directory, game)
                except Refusal as refusal:
                    failed = tr("Game {id} cannot be repaired.", id=game)
                    outcomes.append(f"{failed} {refusal.message}")
        store.inspect()
    outcomes = outcomes or [tr("Every game is whole. No move was lost.")]
    if checksums.SETTINGS in parts:
        outcomes.append(tr("Look over the address, Wi-Fi and scenario drafts: some may be lost."))
    return Report(kept_in, outcomes)


def _repair_game(
    registry: GameRegistry,
    directory: BackupDirectory,
    game_id: str,
    remembered: LiveGame | None,
    *,
    was_hit: bool,
) -> list[str]:
    store = registry.store
    for _ in range(MOST_TRIES):  # Again if another hub adds an entry meanwhile.
        with held(registry, game_id) as is_open:
            found = store.salvage(game_id)
            if not (is_open or was_hit) and found.header and found.log and None not in found.log:
                return []  # It is shut for another reason, such as a missing ruleset.
            recovered = recover(registry, directory, game_id, suspect=True)
            if recovered.header is None or not (log := recovered.until_damage()):
                raise Refusal(
                    "conflict",
                    tr(
                        "No sound backup of it is in the backups folder. Restore one that you have"
                        " downloaded, or delete the game."
                    ),
                )
            game = replayed(registry, recovered.header, log)
            title = quoted(game.state.get(Play, PLAY).title)
            in_play = is_open and remembered is not None
            if in_play and (found.header, found.log) == (recovered.header, log):
                store.issue_codes(game_id, recovered.codes)
                for name in recovered.settings.keys() - found.settings.keys():
                    store.put_game_setting(game_id, name, recovered.settings[name])
                outcome = (
                    [tr("{title} is whole. No move was lost.", title=title)] if was_hit else []
                )
                break
            if found.header is None or None in found.log:
                directory.keep_damaged(game_id)
            outcome = [_extent(title, recovered, game, is_certain=remembered is not None)]
            # Time went on while nobody could play, so a game that was shut comes back paused.
            if not in_play or not recovered.is_whole:
                outcome += (
                    [tr("A GM must resume {title}.", title=title)] if is_running(game.state) else []
                )
                wall = (
                    remembered.log.wall() if remembered and recovered.is_whole else game.state.wall
                )
                log, lost = rewind(registry, game_id, game, recovered, wall)
                if lost:
                    outcome.append(
                        tr(
                            "These seats are lost, so add them again: {names}.",
                            names=", ".join(lost),
                        )
                    )
            stored = StoredGame(recovered.header, log, recovered.codes, recovered.settings)
            if replace_game(registry, game_id, stored, if_length=recovered.stored_length):
                break
    else:
        raise Refusal("conflict", tr("It is too busy. Pause it, and try again."))
    registry.drop_outdated()
    return outcome + [
        tr("In {title}, “{upload}” is lost. Upload it again.", title=title, upload=upload)
        for upload in _repair_uploads(registry, directory, game_id, game)
    ]


def _extent(title: str, recovered: RecoveredGame, game: Game, *, is_certain: bool) -> str:
    """Says how much is back. Only a hub that has the game in memory can be sure that no end is
    lost."""
    when, progress = local_time(game.state.wall), progress_of(game)
    if not recovered.is_whole:
        return trn(
            "{title} is back as of {when}: {progress}. Its log has lost {count} later entry.",
            "{title} is back as of {when}: {progress}. Its log has lost {count} later entries.",
            len(recovered.log) - len(game.history),
            title=title,
            when=when,
            progress=progress,
        )
    if is_certain:
        return tr("{title} is whole again. No move was lost.", title=title)
    return tr(
        "{title} is back, up to its last known move, on {when}: {progress}.",
        title=title,
        when=when,
        progress=progress,
    )


def _lost_cards(registry: GameRegistry, game_id: str) -> list[str]:
    """A seat whose code no backup had gets a new one, so its card on paper has stopped."""
    live = next((each for each in registry.open_all() if each.id == game_id), None)
    if live is None or live.rehearsal_of:
        return []
    codes, state = registry.store.codes_of(game_id), live.game.state
    names = ", ".join(seat.name for seat in state.open(Seat) if card_of(seat) not in codes)
    title = state.get(Play, PLAY).title
    advice = tr(
        "In “{title}”, print new cards for: {names}. Their codes are lost.",
        title=title,
        names=names,
    )
    return [advice] if names else []


def _repair_uploads(
    registry: GameRegistry, directory: BackupDirectory, game_id: str, game: Game
) -> list[str]:
    """Returns the titles of those that no backup has."""
    files = registry.store.files
    for file in filter(files.is_damaged, files.of_game(game_id)):
        files.remove(game_id, file)
    missing = {up.file: up.title for up in game.state.open(Upload) if files.size(up.file) is None}
    for backup in sound_backups(directory, game_id) if missing else ():
        for file in missing.keys() & backup.manifest.files:
            backup.restore_upload(registry.store, file)
            del missing[file]
        if not missing:
            break
    return list(missing.values())


def _repair_targets(registry: GameRegistry, directory: BackupDirectory, game_id: str) -> list[str]:
    outbox, game = registry.store.outbox, registry.get(game_id).game
    newest = next(sound_backups(directory, game_id), None)
    kept = newest.manifest.targets if newest else {}
    for name in kept.keys() - outbox.queues(game_id).keys():
        with suppress(ValueError):
            target = KeptTarget.model_validate_json(kept[name]).but(since=len(game.history))
            outbox.put_target(game_id, name, target.model_dump_json())
    title = game.state.get(Play, PLAY).title
    advice = tr(
        "Look over the targets of “{title}”, under Stage: they may be as of its last backup.",
        title=title,
    )
    return [advice] if outbox.queues(game_id) else []
