"""The backup file: a ZIP of `backup.json`, `log.jsonl` and `uploads/FILE`.

These shapes are stored: see FORMAT before changing them.
"""

import hashlib
import io
import json
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Annotated, Any, NamedTuple

from pydantic import Field

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Value
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import current_language, marked, tr, translated
from roundkeeper.i18n.language import locale_of
from roundkeeper.kernel.play import PLAY, Play
from roundkeeper.media import formats
from roundkeeper.store import Store, StoreDamagedError, StoredGame, StoreUnavailableError
from roundkeeper.store.files import PIECE_BYTES

FORMAT = 2
"""Raise this, and go on reading the old one, whenever the members or the manifest change."""

ENDING = ".roundkeeper"
"""Not .zip, which Safari would unpack as it came down."""

MANIFEST_BYTES = 16 * 2**20
LOG_BYTES = 512 * 2**20
ENTRY_BYTES = range(100, 32 * 2**20)
"""Every entry's length is in here, which keeps a log's cost in memory close to its size."""
UPLOAD_BYTES = 32 * 2**20
"""Past the limit for a new one, since a released version kept see-through pictures this large."""
MOST_BYTES = LOG_BYTES + limits.UPLOADS * limits.AUDIO_BYTES

_MANIFEST, _LOG, _UPLOADS = "backup.json", "log.jsonl", "uploads/"
_NOT_A_BACKUP = marked("That is not a backup. A backup's name ends in {ending}.")

FileName = Annotated[str, Field(pattern=rf"^[0-9a-f]{{32}}\.({'|'.join(formats.TYPES)})$")]


class Manifest(Value):
    format: int
    game: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    made: Annotated[int, Field(ge=0, lt=10**14)]
    """Wall time."""
    header: str
    entries: int
    codes: dict[str, str]
    settings: dict[str, str]
    targets: dict[str, str]
    files: Annotated[tuple[FileName, ...], Field(max_length=2 * limits.UPLOADS)]
    digest: str | None = None
    """Of the header and the log. An edited log can replay, and yet lack what the rules rely on."""
    title: str = ""
    edition: str | None = None
    """The game's generation in the store that it came from."""
    damaged: tuple[str, ...] | None = None
    """Only in what was kept of a damaged game, which is never restored: the damaged texts."""


def digest_of(header: str, log: Iterable[str]) -> str:
    digest = hashlib.sha256(header.encode(errors="replace"))
    for number, entry in enumerate(log):
        digest.update(f"\n{entry}".encode())
        if number % 1_000 == 0:
            time.sleep(0)
    return digest.hexdigest()


class _OutputBuffer(io.RawIOBase):
    """Holds what the ZIP writer has written until it is taken."""

    def __init__(self) -> None:
        self._held = bytearray()

    def write(self, data: Any) -> int:
        self._held += data
        return len(data)

    def take(self) -> bytes:
        taken, self._held = bytes(self._held), bytearray()
        return taken


def whole_backup(registry: GameRegistry, game: str) -> Iterator[bytes]:
    """Streams a backup. A damaged game is refused, and a damaged upload is left out."""
    store, title = registry.store, ""
    refusal = Refusal("conflict", tr("No backup is made from damaged data. Repair it first."))
    try:
        with suppress(Refusal):
            live = registry.get(game)
            # A code is made on first use, and a card that is printed later must be in the backup.
            registry.all_codes(live)
            title = live.game.state.get(Play, PLAY).title
        if any(each.game == game and not each.is_upload for each in registry.damage()):
            raise refusal
        generation = store.generations().get(game, "")
        header = store.header(game) if game.isalnum() else None
        if header is None:
            raise Refusal("not_found", tr("There is no such game."))
        log = store.read(game, 0)
        sound = [file for file in store.files.of_game(game) if not store.files.is_damaged(file)]
        manifest = Manifest(
            format=FORMAT,
            game=game,
            made=store.now(),
            header=header,
            entries=len(log),
            codes=store.codes_of(game),
            settings=store.game_settings(game),
            targets={target: queue.target for target, queue in store.outbox.queues(game).items()},
            files=tuple(filter(store.files.size, sound)),
            digest=digest_of(header, log),
            title=title,
            edition=generation,
        )
    except StoreDamagedError:
        raise refusal from None
    # Damage to an index can hide rows without any error.
    if not log or any(each.game is None for each in store.damage()):
        raise refusal
    return filter(None, _zipped(store, manifest, log))


def salvage_of(store: Store, game: str) -> Iterator[bytes]:
    """A damaged game in a backup's format, for inspection. A damaged entry's line is empty."""
    header, log, codes, settings, damaged_texts = store.salvage(game)
    manifest = Manifest(
        format=FORMAT,
        game=game,
        made=store.now(),
        header=header or "",
        entries=len(log),
        codes=codes,
        settings=settings,
        targets={},
        files=(),
        damaged=tuple(damaged_texts),
    )
    return filter(None, _zipped(store, manifest, [entry or "" for entry in log]))


def _zipped(store: Store, manifest: Manifest, log: list[str]) -> Iterator[bytes]:
    output = _OutputBuffer()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, manifest.model_dump_json())
        with archive.open(_LOG, "w") as member:
            for start in range(0, len(log), 100):
                member.write("".join(f"{entry}\n" for entry in log[start : start + 100]).encode())
                yield output.take()
                time.sleep(0)
        for file in manifest.files:
            with archive.open(zipfile.ZipInfo(_UPLOADS + file), "w") as member:
                for piece in store.files.pieces(file):
                    if piece is None:
                        raise StoreUnavailableError("An upload was replaced during the backup.")
                    member.write(piece)
                    yield output.take()
    yield output.take()


class Backup(NamedTuple):
    """A backup file that is open, and whose every member has been checked."""

    manifest: Manifest
    stored: StoredGame
    archive: zipfile.ZipFile

    def upload(self, file: str) -> bytes:
        return _member(self.archive, _UPLOADS + file, UPLOAD_BYTES)

    def restore_upload(self, store: Store, file: str) -> None:
        store.files.remove(self.manifest.game, file)
        store.files.put(self.manifest.game, file, self.upload(file), store.now())

    def require_unedited(self) -> None:
        if self.manifest.digest not in (None, digest_of(self.stored.header, self.stored.log)):
            raise damaged(tr("its log or its scenario has been edited since it was made"))


def local_time(wall: int) -> str:
    when = time.localtime(wall / 1000)
    month = locale_of(current_language()).months["format"]["wide"][when.tm_mon]
    return tr(
        "{day} {month}, {time}", day=when.tm_mday, month=month, time=time.strftime("%H:%M", when)
    )


def damaged(why: str) -> Refusal:
    """`why` is a clause that stands after a colon."""
    return Refusal(
        "malformed", tr("That backup is damaged: {why}. Nothing has been changed.", why=why)
    )


def too_new() -> Refusal:
    return Refusal(
        "conflict", tr("That backup is from a newer Roundkeeper. Upgrade, and try again.")
    )


@contextmanager
def opened(file: IO[bytes]) -> Iterator[Backup]:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        file.seek(0)
        if file.read(2) == b"PK":
            raise damaged(tr("its end is missing, so copy or download it again")) from None
        raise Refusal("malformed", translated(_NOT_A_BACKUP, ending=ENDING)) from None
    with archive:
        if _MANIFEST not in archive.namelist():
            raise Refusal("malformed", translated(_NOT_A_BACKUP, ending=ENDING))
        manifest = _manifest(_member(archive, _MANIFEST, MANIFEST_BYTES))
        if manifest.damaged is not None:
            raise damaged(tr("it is what was left of a damaged game, so choose an earlier one"))
        log = list(_entries(_pieces(archive, _LOG, LOG_BYTES)))
        if not log or len(log) != manifest.entries:
            raise damaged(tr("some of its log is missing"))
        stored = StoredGame(manifest.header, log, manifest.codes, manifest.settings)
        backup = Backup(manifest, stored, archive)
        for name in manifest.files:
            _check_upload(backup.upload(name))
        yield backup


def title_in(path: Path) -> str:
    """Reads only the manifest. Empty if the file does not give a title."""
    unreadable = (Refusal, OSError, zipfile.BadZipFile, ValueError, NotImplementedError)
    with suppress(*unreadable), zipfile.ZipFile(path) as archive:
        return _manifest(_member(archive, _MANIFEST, MANIFEST_BYTES)).title
    return ""


def _manifest(content: bytes) -> Manifest:
    try:
        if json.loads(content)["format"] > FORMAT:
            raise too_new()
        return Manifest.model_validate_json(content)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise damaged(tr("its {file} cannot be read", file=_MANIFEST)) from None


def _check_upload(content: bytes) -> None:
    try:
        formats.medium_of(content[: formats.HEAD_BYTES])
    except Refusal:
        raise damaged(tr("one of its uploads is neither a picture nor a sound")) from None


def _entries(pieces: Iterator[bytes]) -> Iterator[str]:
    unfinished = bytearray()
    for piece in pieces:
        *ends, rest = piece.split(b"\n")
        for end in ends:
            unfinished += end
            if len(unfinished) not in ENTRY_BYTES:
                raise damaged(tr("a line of its log is not an entry"))
            yield unfinished.decode(errors="replace")
            unfinished.clear()
        unfinished += rest
        if len(unfinished) >= ENTRY_BYTES.stop:
            raise damaged(tr("a line of its log is not an entry"))


def _member(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    return b"".join(_pieces(archive, name, most))


def _pieces(archive: zipfile.ZipFile, name: str, most: int) -> Iterator[bytes]:
    """The reader stops at the size that the archive declares, and checks the CRC there."""
    try:
        about = archive.getinfo(name)
        if about.file_size > most:
            raise Refusal(
                "too_large",
                tr(
                    "In that backup, {file} is over {size} MB, its limit.",
                    file=name,
                    size=most >> 20,
                ),
            )
        if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged(tr("{file} is packed in an unknown way", file=name))
        with archive.open(about) as member:
            while piece := member.read(PIECE_BYTES):
                yield piece
                time.sleep(0)
    except KeyError:
        raise damaged(tr("{file} is missing", file=name)) from None
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise damaged(tr("{file} cannot be unpacked", file=name)) from None
