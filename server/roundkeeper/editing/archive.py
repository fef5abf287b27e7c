"""A scenario with its uploads as one file: a ZIP of `archive.json`, `scenario.toml` and `uploads/`.

These shapes are stored: see FORMAT before changing them.
"""

import io
import json
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Any, cast

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import excerpt
from roundkeeper.common.values import Json
from roundkeeper.common.words import labelled
from roundkeeper.editing.form import Form
from roundkeeper.editing.uploads import files_in
from roundkeeper.editing.writing import write
from roundkeeper.i18n import tr
from roundkeeper.media import formats
from roundkeeper.media.job import check
from roundkeeper.store.files import PIECE_BYTES
from roundkeeper.threads import run_in_thread

FORMAT = 1
"""Raise this, and go on reading the old one, whenever the members or the manifest change."""

ENDING = ".rkscenario"
"""Not .zip, which Safari would unpack as it came down."""

SIGNATURE = b"PK"
MOST_MEMBERS = 1_000
"""Room for every upload, and for the folders and hidden files that zipping again adds."""

_MANIFEST, _SCENARIO = "archive.json", "scenario.toml"
_MANIFEST_BYTES = 1024 * 1024
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def too_large(name: str) -> Refusal:
    most = limits.ARCHIVE_BYTES >> 20
    words = tr("{name} is over {most} MB, the limit with pictures and music.", name=name, most=most)
    return Refusal("too_large", words)


def pack(to: IO[bytes], form: Form, settings: Json, contents: Iterable[tuple[str, bytes]]) -> None:
    """What `opened` would refuse for its size is refused here, while it can still be mended."""
    uploads, files = dict(settings["uploads"]), files_in(settings)
    if len(files) > limits.UPLOADS:
        raise _too_many_uploads(tr("This scenario"))
    with zipfile.ZipFile(to, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps({"format": FORMAT}))
        for number, (name, content) in enumerate(contents, 1):
            # A name that the check refuses can still be downloaded, and must not become a path.
            is_plain = name.isascii() and name.replace("-", "_").isidentifier() and name.islower()
            member = f"uploads/{name if is_plain else number}.{files[name].rpartition('.')[2]}"
            run_in_thread(archive.writestr, member, content, zipfile.ZIP_STORED)
            kept = {key: each for key, each in uploads[name].items() if key == "title"}
            uploads[name] = {"file": member, **kept}
            if to.tell() > limits.ARCHIVE_BYTES - 2 * limits.SCENARIO_BYTES:
                raise too_large(tr("This scenario"))
        archive.writestr(_SCENARIO, run_in_thread(write, form, settings | {"uploads": uploads}))


class ScenarioFile:
    """A plain TOML file."""

    def __init__(self, toml: bytes) -> None:
        self.toml = toml

    def uploads(self, settings: Json) -> Iterator[tuple[str, formats.Checked]]:
        """Each upload that comes with it, by name, after the checks that any upload gets."""
        return iter(())


class Archive(ScenarioFile):
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive, self._name = archive, name
        if len(archive.infolist()) > MOST_MEMBERS:
            raise _too_many_members(name)
        self._members = {_comparable(each.filename): each for each in archive.infolist()}
        if sum(each.file_size for each in archive.infolist()) > limits.ARCHIVE_BYTES:
            raise _too_large_unpacked(name)
        self._folder = self._find_folder()
        self._require_known_format()
        super().__init__(self._read(_SCENARIO, limits.SCENARIO_BYTES))

    def uploads(self, settings: Json) -> Iterator[tuple[str, formats.Checked]]:
        files = files_in(settings)
        if len(files) > limits.UPLOADS:
            raise _too_many_uploads(self._name)
        # Many uploads can name one member, and each is stored by itself.
        if sum(self._member(file).file_size for file in files.values()) > limits.ARCHIVE_BYTES:
            raise _too_large_unpacked(self._name)
        for name, file in files.items():
            # A picture that is kept as a PNG can have outgrown the limit that it came in under.
            content = self._read(file, limits.AUDIO_BYTES)
            try:
                yield name, check(content, formats.medium_of(content[: formats.HEAD_BYTES]))
            except Refusal as refusal:
                words = labelled(self._name, labelled(excerpt(file), refusal.message))
                raise Refusal(refusal.code, words) from None

    def _find_folder(self) -> str:
        """Zipping a folder puts it inside. The copies that macOS adds start with `._`."""
        places = [path.rpartition("/") for path in self._members]
        folders = [folder + slash for folder, slash, file in places if file == _MANIFEST]
        if len(folders) == 1:
            return folders[0]
        if folders:
            words = tr("{name} holds more than one scenario. Zip each by itself.", name=self._name)
        elif "backup.json" in self._members:
            words = tr(
                "{name} is a game’s backup, not a scenario. Restore it instead.", name=self._name
            )
        else:
            words = tr(
                "{name} is not a scenario: it has no {file} inside."
                " A scenario’s name ends in .toml or {ending}.",
                name=self._name,
                file=_MANIFEST,
                ending=ENDING,
            )
        raise Refusal("malformed", words)

    def _require_known_format(self) -> None:
        try:
            is_newer = json.loads(self._read(_MANIFEST, _MANIFEST_BYTES))["format"] > FORMAT
        except (ValueError, LookupError, TypeError, RecursionError):
            raise _damaged(self._name, tr("its {file} cannot be read", file=_MANIFEST)) from None
        if is_newer:
            words = tr("{name} is from a newer Roundkeeper. Upgrade to open it.", name=self._name)
            raise Refusal("malformed", words)

    def _member(self, file: str) -> zipfile.ZipInfo:
        if member := self._members.get(self._folder + _comparable(file)):
            return member
        raise _damaged(self._name, tr("{file} is missing from it", file=excerpt(file)))

    def _read(self, file: str, most: int) -> bytes:
        """In pieces, so that the reader stops at the size that the archive declares."""
        member, shown = self._member(file), excerpt(file)
        if member.file_size > most:
            words = tr("{file} is over {most} MB, its limit.", file=shown, most=most >> 20)
            raise Refusal("too_large", labelled(self._name, words))
        is_encrypted = member.flag_bits & 1
        if is_encrypted or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            words = tr(
                "{name} has a password, or is packed in an unusual way."
                " Unzip it, and zip it plainly.",
                name=self._name,
            )
            raise Refusal("malformed", words)

        def unpack() -> bytes:
            with self._archive.open(member) as content:
                return b"".join(iter(lambda: content.read(PIECE_BYTES), b""))

        try:
            return run_in_thread(unpack)
        except _UNREADABLE:
            raise _damaged(self._name, tr("{file} cannot be unpacked", file=shown)) from None


@contextmanager
def opened(file: IO[bytes], name: str) -> Iterator[ScenarioFile]:
    """Either kind of scenario file, told apart by its content."""
    if not (head := file.read(len(SIGNATURE))).startswith(SIGNATURE):
        yield ScenarioFile(head + file.read(limits.SCENARIO_BYTES))
        return
    if file.seek(0, io.SEEK_END) > limits.ARCHIVE_BYTES:
        raise too_large(name)
    try:
        archive = zipfile.ZipFile(cast(IO[bytes], _ShortReads(file, name)))
    except _UNREADABLE:
        raise _damaged(name, tr("its end is missing")) from None
    with archive:
        yield Archive(archive, name)


class _ShortReads:
    """Refuses a vast list of members, which `zipfile` would read at once and then parse."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name

    def read(self, size: int = -1) -> bytes:
        if size > 2 * PIECE_BYTES:
            raise _too_many_members(self._name)
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)


def _comparable(path: str) -> str:
    """Windows may write backslashes, macOS splits accents off, and neither minds the case."""
    return unicodedata.normalize("NFC", path[:500]).replace("\\", "/").casefold()


def _damaged(name: str, why: str) -> Refusal:
    words = tr("{name} is damaged: {reason}. Copy or download it again.", name=name, reason=why)
    return Refusal("malformed", words)


def _too_large_unpacked(name: str) -> Refusal:
    words = tr(
        "Unpacked, {name} is over {most} MB, the limit with pictures and music.",
        name=name,
        most=limits.ARCHIVE_BYTES >> 20,
    )
    return Refusal("too_large", words)


def _too_many_members(name: str) -> Refusal:
    words = tr("{name} holds over {most} files, which is the limit.", name=name, most=MOST_MEMBERS)
    return Refusal("too_large", words)


def _too_many_uploads(name: str) -> Refusal:
    words = tr(
        "{name} has over {most} uploads, which is the limit.", name=name, most=limits.UPLOADS
    )
    return Refusal("too_large", words)
