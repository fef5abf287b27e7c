"""Whole games in and out of the store: restored, copied for a rehearsal, or deleted."""

import json
import re
import secrets
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress

from roundkeeper.backups.archive import Backup, damaged, digest_of, too_new
from roundkeeper.backups.shelf import Shelf
from roundkeeper.cues.targets import MOST_TARGETS, KeptTarget
from roundkeeper.engine import entries, limits
from roundkeeper.engine.actor import TIMEKEEPER
from roundkeeper.engine.decide import decide
from roundkeeper.engine.entries import Header
from roundkeeper.engine.game import Game
from roundkeeper.engine.parts.phases import present_phase
from roundkeeper.engine.parts.play import PLAY, Play, StallGame, is_running
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.parts.uploads import Upload
from roundkeeper.engine.refusal import Refusal
from roundkeeper.games.chance import RealChance
from roundkeeper.games.codes import read_code
from roundkeeper.games.library import Library, card_of
from roundkeeper.games.live import LiveGame
from roundkeeper.store import Store, StoredGame
from roundkeeper.store.files import PIECE_BYTES

MOST_SHELVINGS = 3


class Restoration:
    """A backup that has been replayed and found sound. Nothing is changed until `finish`."""

    def __init__(self, library: Library, backup: Backup) -> None:
        self._library, self._backup = library, backup
        self._game = _replayed(library, backup)
        if backup.manifest.digest not in (None, digest_of(backup.stored.header, backup.stored.log)):
            raise damaged("its log or its scenario has been edited since it was made")
        self.id = backup.manifest.game
        self.title = self._game.state.get(Play, PLAY).title
        self.replaces = library.store.header(self.id) is not None
        self._targets = _targets(backup.manifest.targets)
        self._check_codes_and_files()

    def beside_the_original(self) -> list[str]:
        """How the two differ, in sentences."""
        made = time.strftime("%d %B, %H:%M", time.localtime(self._backup.manifest.made / 1000))
        lines = [f"The backup is from {made}: {_standing(self._game)}."]
        with suppress(Refusal), self._library.get(self.id).current() as game:
            lines.append(f"The game here: {_standing(game)}.")
        if names := self.cards_that_stop():
            lines.append(f"These newer cards would stop working: {', '.join(names)}.")
        if names := self.cards_that_revive():
            lines.append(f"These revoked cards would work again: {', '.join(names)}.")
        return lines

    def cards_that_stop(self) -> list[str]:
        """By their holders' names."""
        here, kept = self._library.store.codes_of(self.id), self._backup.manifest.codes
        with suppress(Refusal), self._library.get(self.id).current() as game:
            cards = {card_of(seat): seat.name for seat in game.state.open(Seat)}
            return [
                name for card, name in cards.items() if here.get(card) not in (None, kept.get(card))
            ]
        return []

    def cards_that_revive(self) -> list[str]:
        """By their holders' names."""
        with suppress(Refusal), self._library.get(self.id).current() as game:
            revoked = {seat.id for seat in game.state.every(Seat) if not seat.is_open}
            return [seat.name for seat in self._game.state.open(Seat) if seat.id in revoked]
        return []

    def finish(self, shelf: Shelf, *, with_targets: bool) -> LiveGame:
        """Whatever it replaces goes on the shelf first."""
        store, backup, edition = self._library.store, self._backup, secrets.token_hex(8)
        here = {target: tray.target for target, tray in store.outbox.trays(self.id).items()}
        targets = self._targets if with_targets else _targets(here)
        for file in backup.manifest.files:
            if store.files.size(file) is None:
                store.files.remove(self.id, file)
                store.files.put(self.id, file, backup.upload(file), store.pulse().now)
        log = _paused(self._game, backup.manifest.made)
        with ExitStack() as held:
            # Play waits, or a move answered meanwhile would be in neither game nor backup.
            with suppress(Refusal):
                live = self._library.get(self.id)
                held.enter_context(live.current())
                held.callback(lambda: live.withdraw_if_outdated(store.editions().get(self.id, "")))
            if self.replaces:
                self._shelve(shelf)
            store.put_game(self.id, backup.stored._replace(log=log), edition)
        store.outbox.clear(self.id)
        for target, kept in targets.items():
            store.outbox.put_target(self.id, target, kept.but(since=len(log)).model_dump_json())
        self._library.drop_outdated()
        return self._library.get(self.id)

    def _shelve(self, shelf: Shelf) -> None:
        """Again if another hub has written to it meanwhile."""
        for _ in range(MOST_SHELVINGS):
            length = len(self._library.store.read(self.id, 0))
            shelf.back_up(self.id, "before-restore")
            if not self._library.store.read(self.id, length):
                return
        raise Refusal("conflict", "The game is too busy to replace. Pause it, and try again.")

    def _check_codes_and_files(self) -> None:
        store, manifest = self._library.store, self._backup.manifest
        codes = list(manifest.codes.values())
        numbered = all(re.fullmatch(r"[^#]+(#[0-9]{1,9})?", holder) for holder in manifest.codes)
        if not numbered or len(set(codes)) < len(codes) or any(read_code(c) != c for c in codes):
            raise damaged("its cards' codes cannot be read")
        holders = filter(None, map(store.holder_of, codes))
        foreign_files = set(manifest.files) - store.files.of_game(self.id).keys()
        if any(game != self.id for game, _ in holders) or any(map(store.files.size, foreign_files)):
            raise Refusal("conflict", "Another game here has the same cards or uploads.")


def _standing(game: Game) -> str:
    phase = present_phase(game.state)
    if game.state.get(Play, PLAY).status == "ended":
        return "ended"
    return f"round {phase.round}, {phase.phase}" if phase else "not started"


def _replayed(library: Library, backup: Backup) -> Game:
    try:
        fields = json.loads(backup.stored.header)
        if fields["format"] > entries.FORMAT:
            raise too_new()
        if fields["ruleset"] not in library.rulesets:
            raise Refusal("conflict", f"Install the ruleset “{fields['ruleset']}” first.")
        game = library.blank_game(Header.model_validate_json(backup.stored.header))
    except (ValueError, LookupError, TypeError, RecursionError):
        raise damaged("its scenario cannot be read") from None
    try:
        for text in backup.stored.log:
            game.replay(text)
            time.sleep(0)
        game.state.get(Play, PLAY)
    except (ValueError, LookupError, TypeError):
        raise Refusal(
            "malformed",
            f"Entry {len(game.history) + 1} of that backup is damaged, or from a newer Roundkeeper."
            " Nothing has been changed.",
        ) from None
    return game


def _targets(texts: Mapping[str, str]) -> dict[str, KeptTarget]:
    with suppress(ValueError):
        if len(texts) <= MOST_TARGETS:
            return {target: KeptTarget.model_validate_json(text) for target, text in texts.items()}
    raise damaged("its targets cannot be read")


def _paused(game: Game, wall: int) -> Sequence[str]:
    """Its log, paused as of then. Otherwise all the time since would count as played."""
    log, chance = game.history.texts(), RealChance()
    if is_running(game.state):
        order = {"id": chance.token(), "type": StallGame.type}
        log.append(decide(game, TIMEKEEPER, order, wall, chance).model_dump_json())
    return log


def copy_for_rehearsal(library: Library, live: LiveGame) -> LiveGame:
    """The game as it stands, paused, with new codes and no targets."""
    store, copy = library.store, secrets.token_hex(8)
    header = Header.model_validate_json(store.header(live.id) or "")
    with live.current() as game:
        log = _paused(game, store.pulse().now)
        # A browser keeps its cards and drafts by seat, and a file belongs to one game.
        fresh = {seat.id: secrets.token_hex(8) for seat in game.state.every(Seat)}
        files = [upload.file for upload in game.state.open(Upload)]
    fresh |= {file.partition(".")[0]: secrets.token_hex(16) for file in files}

    def renamed(text: str) -> str:
        time.sleep(0)
        return re.sub(r"\b[0-9a-f]{16,32}\b", lambda old: fresh.get(old[0], old[0]), text)

    for file in files:
        if content := _whole(store, file):
            store.files.put(copy, renamed(file), content, store.pulse().now)
    first, *rest = map(renamed, log)
    header = header.but(id=copy, rehearsal_of=live.rehearsal_of or live.id)
    log = [first if live.rehearsal_of else _marked_as_a_rehearsal(first), *rest]
    store.put_game(copy, StoredGame(header.model_dump_json(), log, {}, {}), secrets.token_hex(8))
    if store.header(live.id) is None:  # It was deleted meanwhile, and its names must go too.
        delete_game(library, copy)
    return library.get(copy)


def _marked_as_a_rehearsal(first_entry: str) -> str:
    entry = json.loads(first_entry)
    play = next(change["after"] for change in entry["changes"] if change["kind"] == Play.kind)
    play["title"] = f"Rehearsal: {play['title']}"[: limits.NAME_CHARACTERS]
    play["rehearsal"] = True
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":"))


def _whole(store: Store, file: str) -> bytes:
    count = -(-(store.files.size(file) or 0) // PIECE_BYTES)
    return b"".join(store.files.piece(file, number) or b"" for number in range(count))


def delete_game(library: Library, game: str) -> None:
    """Its rehearsals go too, since they hold the same names."""
    store = library.store
    if not game.isalnum() or store.header(game) is None:
        raise Refusal("not_found", "There is no such game.")
    # The game itself goes last, so that deleting it again finishes what a crash cut short.
    for each in (*(other for other in store.game_ids() if _rehearses(store, other, game)), game):
        store.outbox.clear(each)
        for file in store.files.of_game(each):
            store.files.remove(each, file)
        store.delete_game(each)
    library.drop_outdated()
    store.scrub()


def _rehearses(store: Store, copy: str, game: str) -> bool:
    """By its header alone, since it may be too damaged to open."""
    try:
        return bool(json.loads(store.header(copy) or "")["rehearsal_of"] == game)
    except (ValueError, LookupError, TypeError):
        return False
