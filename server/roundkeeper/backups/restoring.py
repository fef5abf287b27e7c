"""Whole games in and out of the store: restored, copied for a rehearsal, or deleted."""

import json
import re
import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress

from roundkeeper.backups.archive import Backup, damaged, local_time, too_new
from roundkeeper.backups.directory import BEFORE_RESTORE, BackupDirectory
from roundkeeper.backups.recovery import RecoveredGame, recover, sound_backups
from roundkeeper.backups.seats import entries_about_seats, keep_seats
from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.cues.targets import MOST_TARGETS, KeptTarget
from roundkeeper.features.media.uploads import Upload
from roundkeeper.features.phases.rounds import present_phase
from roundkeeper.features.seats.places import Seat
from roundkeeper.games import dead_cards
from roundkeeper.games.chance import RealChance
from roundkeeper.games.codes import read_code
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import InLanguage, tr, translated, trc
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.kernel.decide import decide
from roundkeeper.kernel.entries import FORMAT, Entry, Header
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import PLAY, Play, StallGame, is_running
from roundkeeper.store import Store, StoreDamagedError, StoredGame

MOST_TRIES = 3


class Restoration:
    """A backup that has been replayed and found sound. Nothing is changed until `finish`."""

    def __init__(self, registry: GameRegistry, backup: Backup) -> None:
        self._registry, self._backup = registry, backup
        self._game = replayed(registry, backup.stored.header, backup.stored.log)
        backup.require_unedited()
        self.id = backup.manifest.game
        self.title = self._game.state.get(Play, PLAY).title
        self.lost_seats: list[str] = []
        """After `finish`: the names of those whose seats were lost with a damaged log."""
        self._targets = _targets(backup.manifest.targets)

    @property
    def replaces(self) -> bool:
        return self.id in self._registry.store.game_ids()

    def beside_the_original(self) -> list[str]:
        """How the two differ, in sentences."""
        made = local_time(self._backup.manifest.made)
        lines = [
            tr(
                "The backup is from {when}: {progress}.",
                when=made,
                progress=progress_of(self._game),
            )
        ]
        with suppress(Refusal), self._registry.get(self.id).current() as game:
            lines.append(tr("The game here: {progress}.", progress=progress_of(game)))
        return lines

    def finish(self, directory: BackupDirectory, *, with_targets: bool) -> LiveGame:
        """Backs up whatever it replaces first. Seats and cards stay as they are now."""
        registry, store, backup = self._registry, self._registry.store, self._backup
        self._check_codes_and_files()
        for file in backup.manifest.files:
            if store.files.size(file) is None or store.files.is_damaged(file):
                backup.restore_upload(store, file)
        pasts = sound_backups(directory, self.id, directory.before_restores(self.id))
        was_here = any(backup.stored.log[-1] in past.stored.log for past in pasts)
        for attempt in range(MOST_TRIES):  # Again if another hub adds an entry meanwhile.
            if attempt:
                self._game = replayed(registry, backup.stored.header, backup.stored.log)
            with held(registry, self.id) as in_play:
                here = recover(registry, directory, self.id, suspect=not in_play)
                if self.replaces:
                    self._back_up_replaced(directory, in_play=in_play)
                targets = self._targets if with_targets else None
                stored = self._with(here, outdated=was_here and in_play and here.is_whole)
                if replace_game(registry, self.id, stored, targets, if_length=here.stored_length):
                    break
        else:
            raise Refusal(
                "conflict", tr("The game is too busy to replace. Pause it, and try again.")
            )
        registry.drop_outdated()
        return registry.get(self.id)

    def _with(self, here: RecoveredGame, *, outdated: bool) -> StoredGame:
        kept = self._backup.stored
        # What has been printed stays printed, so the notes of it are those of the later copy.
        if len(here.log) >= len(kept.log):
            settings = {**kept.settings, **here.settings}
        else:
            settings = {**here.settings, **kept.settings}
        taken = set(here.codes.values())
        codes = {card: code for card, code in kept.codes.items() if code not in taken} | here.codes
        log, self.lost_seats = rewind(
            self._registry,
            self.id,
            self._game,
            here._replace(codes=codes, settings=settings),
            self._backup.manifest.made,
            outdated=outdated,
        )
        return StoredGame(kept.header, log, codes, settings)

    def _back_up_replaced(self, directory: BackupDirectory, *, in_play: bool) -> None:
        try:
            if in_play:
                return directory.back_up(self.id, BEFORE_RESTORE)
        except Refusal:
            if not any(each.reaches(self.id) for each in self._registry.damage()):
                raise
        return directory.keep_damaged(self.id)

    def _check_codes_and_files(self) -> None:
        store, manifest = self._registry.store, self._backup.manifest
        codes = list(manifest.codes.values())
        numbered = all(re.fullmatch(r"[^#]+(#[0-9]{1,9})?", holder) for holder in manifest.codes)
        if not numbered or len(set(codes)) < len(codes) or any(read_code(c) != c for c in codes):
            raise damaged(tr("its cards' codes cannot be read"))
        holders = filter(None, map(store.holder_of, codes))
        foreign_files = set(manifest.files) - store.files.of_game(self.id).keys()
        if any(game != self.id for game, _ in holders) or any(map(store.files.size, foreign_files)):
            raise Refusal("conflict", tr("Another game here has the same cards or uploads."))


@contextmanager
def held(registry: GameRegistry, game: str) -> Iterator[bool]:
    """Locks the game, or a move accepted meanwhile would be lost. Yields False if it is shut."""
    with ExitStack() as stack:
        in_play = False
        with suppress(Refusal):
            live, store = registry.get(game), registry.store
            stack.enter_context(live.current())
            stack.callback(lambda: live.log.evict_if_outdated(store.generations().get(game, "")))
            in_play = True
        yield in_play


def rewind(
    registry: GameRegistry,
    game_id: str,
    game: Game,
    here: RecoveredGame,
    wall: int,
    *,
    outdated: bool = False,
) -> tuple[list[str], list[str]]:
    """Pauses an earlier state of a game as of `wall`, and gives it the seats of the present one.

    Returns its log, and the names of those whose seats could not be kept. It is `outdated` if
    an earlier restore took it back: what it has changed since the two logs parted then yields too.
    """
    heartbeat, known = registry.store.heartbeat(), set(game.history.texts())
    later = dict.fromkeys(text for text in (*here.elsewhere, *here.log) if text)
    unseen = (text for text in later if text not in known)
    since = entries_about_seats(filter(None, here.log) if outdated else unseen)
    dead = [dead_cards.noted_in(here.settings), dead_cards.at_deletion(registry.store, game_id)]

    def add(entry: Entry | None) -> None:
        if entry:
            game.replay(entry.but(clock_offset=heartbeat.steady - heartbeat.now).model_dump_json())

    try:
        add(_pause(game, wall))
        with InLanguage(game.language):
            kept = keep_seats(game, since, here.codes, dead_cards.merged(dead), heartbeat.now)
    except (ValueError, LookupError, TypeError):
        raise damaged(tr("its log lacks what the rules need")) from None
    add(kept.entry)
    return game.history.texts(), [translated(name) for name in kept.lost]


def replace_game(
    registry: GameRegistry,
    game: str,
    stored: StoredGame,
    targets: Mapping[str, KeptTarget] | None = None,
    *,
    if_length: int,
) -> bool:
    """False if its log has grown past that length. Without `targets`, it keeps its own."""
    store = registry.store
    if targets is None:
        targets = {}
        with suppress(StoreDamagedError):
            targets = _targets(
                {name: queue.target for name, queue in store.outbox.queues(game).items()}
            )
    if not store.put_game(game, stored, secrets.token_hex(8), if_length=if_length):
        return False
    store.outbox.clear(game)
    for target, kept in targets.items():
        store.outbox.put_target(game, target, kept.but(since=len(stored.log)).model_dump_json())
    return True


def progress_of(game: Game) -> str:
    phase = present_phase(game.state)
    if game.state.get(Play, PLAY).status == "ended":
        return trc("how far a game has got", "ended")
    if phase is None:
        return trc("how far a game has got", "not started")
    return tr("round {round}, {phase}", round=phase.round, phase=phase.name)


def replayed(registry: GameRegistry, header: str, log: Sequence[str]) -> Game:
    try:
        fields = json.loads(header)
        if fields["format"] > FORMAT:
            raise too_new()
        if fields["ruleset"] not in registry.rulesets:
            raise Refusal(
                "conflict", tr("Install the ruleset “{ruleset}” first.", ruleset=fields["ruleset"])
            )
        game = registry.blank_game(Header.model_validate_json(header))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise damaged(tr("its scenario cannot be read")) from None
    try:
        for text in log:
            game.replay(text)
            time.sleep(0)
        game.state.get(Play, PLAY)
    except (ValueError, LookupError, TypeError):
        raise Refusal(
            "malformed",
            tr(
                "Entry {number} of that backup is damaged, or from a newer Roundkeeper."
                " Nothing has been changed.",
                number=str(len(game.history) + 1),
            ),
        ) from None
    return game


def _targets(texts: Mapping[str, str]) -> dict[str, KeptTarget]:
    with suppress(ValueError):
        if len(texts) <= MOST_TARGETS:
            return {target: KeptTarget.model_validate_json(text) for target, text in texts.items()}
    raise damaged(tr("its targets cannot be read"))


def _pause(game: Game, wall: int) -> Entry | None:
    """The entry that pauses a running game as of `wall`, so that the time since is not played."""
    chance = RealChance()
    order = {"id": chance.token(), "type": StallGame.type}
    return decide(game, TIMEKEEPER, order, wall, chance) if is_running(game.state) else None


def copy_for_rehearsal(registry: GameRegistry, live: LiveGame) -> LiveGame:
    """The game as it stands, paused, with new codes and no targets."""
    store, copy = registry.store, secrets.token_hex(8)
    header = Header.model_validate_json(store.header(live.id) or "")
    with live.current() as game:
        log, heartbeat = game.history.texts(), store.heartbeat()
        if pause := _pause(game, heartbeat.now):
            log.append(pause.but(clock_offset=heartbeat.steady - heartbeat.now).model_dump_json())
        # A browser keeps its cards and drafts by seat, and a file belongs to one game.
        fresh = {seat.id: secrets.token_hex(8) for seat in game.state.every(Seat)}
        files = [upload.file for upload in game.state.open(Upload)]
    fresh |= {file.partition(".")[0]: secrets.token_hex(16) for file in files}

    def renamed(text: str) -> str:
        time.sleep(0)
        return re.sub(r"\b[0-9a-f]{16,32}\b", lambda old: fresh.get(old[0], old[0]), text)

    for file in files:
        if content := b"".join(filter(None, store.files.pieces(file))):
            store.files.put(copy, renamed(file), content, store.now())
    first, *rest = map(renamed, log)
    header = header.but(id=copy, rehearsal_of=live.rehearsal_of or live.id)
    with InLanguage(live.game.language):
        log = [first if live.rehearsal_of else _marked_as_a_rehearsal(first), *rest]
    store.put_game(copy, StoredGame(header.model_dump_json(), log, {}, {}), secrets.token_hex(8))
    if store.header(live.id) is None:  # It was deleted meanwhile, and its names must go too.
        delete_game(registry, copy)
    return registry.get(copy)


def _marked_as_a_rehearsal(first_entry: str) -> str:
    entry = json.loads(first_entry)
    play = next(change["after"] for change in entry["changes"] if change["kind"] == Play.kind)
    play["title"] = tr("Rehearsal: {title}", title=play["title"])[: limits.NAME_CHARACTERS]
    play["rehearsal"] = True
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":"))


def delete_game(registry: GameRegistry, game: str) -> None:
    """Its rehearsals go too, since they hold the same names."""
    store = registry.store
    if game not in store.game_ids():
        raise Refusal("not_found", tr("There is no such game."))
    _, log, _, settings, _ = store.salvage(game)
    stopped = map(dead_cards.stopped_by, entries_about_seats(filter(None, log)))
    dead = dead_cards.merged([dead_cards.noted_in(settings), *stopped])
    dead_cards.keep_past_deletion(store, game, dead)
    # The game itself goes last, so that deleting it again finishes what a crash cut short.
    for each in (*(other for other in store.game_ids() if _rehearses(store, other, game)), game):
        store.outbox.clear(each)
        for file in store.files.of_game(each):
            store.files.remove(each, file)
        store.delete_game(each)
    registry.drop_outdated()
    store.scrub()


def _rehearses(store: Store, copy: str, game: str) -> bool:
    """By its header alone, since it may be too damaged to open."""
    try:
        return bool(json.loads(store.header(copy) or "")["rehearsal_of"] == game)
    except (ValueError, LookupError, TypeError, StoreDamagedError):
        return False
