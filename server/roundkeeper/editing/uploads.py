"""The files that scenarios' `uploads` name.

All of a server's scenarios share them, so a copy of a scenario needs no copies of its files, and
the editor's undo brings a picture back. A game gets copies of its own.
"""

import json
import secrets
from collections.abc import Iterable, Iterator
from typing import NotRequired

from typing_extensions import TypedDict

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import excerpt
from roundkeeper.common.values import Json
from roundkeeper.editing.checking import Mistake
from roundkeeper.editing.drafts import Drafts
from roundkeeper.features.media.uploads import KeepUpload, Upload
from roundkeeper.features.standard import Scenario
from roundkeeper.games.live import LiveGame
from roundkeeper.games.registry import GameRegistry
from roundkeeper.i18n import tr
from roundkeeper.kernel.actor import TIMEKEEPER
from roundkeeper.media.formats import TYPES, Checked
from roundkeeper.store import Store

OWNER = "scenarios"
"""Stands for a game's id among the store's files."""
UNUSED_SECONDS = 60 * 60
"""How long a file is kept once no draft names it."""

_UNUSED = "unused-uploads"


def files_in(settings: Json) -> dict[str, str]:
    """By upload, the file that it names. Any that is miswritten is left for the check to find."""
    uploads = settings.get("uploads")
    return {
        name: each["file"]
        for name, each in (uploads.items() if isinstance(uploads, dict) else ())
        if isinstance(each, dict) and isinstance(each.get("file"), str)
    }


def _not_here(name: str) -> str:
    return tr(
        "The file for “{name}” is not on this server. Upload it again, or remove it.",
        name=excerpt(name),
    )


class OwnUpload(TypedDict):
    """An upload's keys, as a scenario holds them."""

    file: str
    width: NotRequired[int]
    height: NotRequired[int]
    title: NotRequired[str]


class ScenarioUploads:
    def __init__(self, store: Store) -> None:
        self._store = store

    def put(self, checked: Checked) -> OwnUpload:
        upload = OwnUpload(file=self._put(OWNER, checked.content, checked.ending))
        if checked.width:
            upload |= {"width": checked.width, "height": checked.height}
        return upload

    def put_all(self, settings: Json, uploads: Iterable[tuple[str, Checked]]) -> Json:
        """The settings, with these uploads naming their files on this server."""
        kept = {name: settings["uploads"][name] | self.put(checked) for name, checked in uploads}
        return settings | {"uploads": settings["uploads"] | kept} if kept else settings

    def mistakes(self, settings: Json) -> list[Mistake]:
        """The uploads whose files are not here, as after opening another server's plain TOML."""
        named = files_in(settings)
        here = self._store.files.of_game(OWNER) if named else {}
        lost = [name for name, file in named.items() if file not in here][: limits.UPLOADS]
        return [Mistake(path=("uploads", name), words=_not_here(name)) for name in lost]

    def contents(self, settings: Json) -> Iterator[tuple[str, bytes]]:
        """Each upload's name and content, read one at a time."""
        self._require_all(settings)
        for name, file in files_in(settings).items():
            if not (content := self._read(file)):
                raise Refusal("conflict", _not_here(name))
            yield name, content

    def make_game(self, registry: GameRegistry, scenario: Scenario, title: object) -> LiveGame:
        if not (uploads := scenario.own_uploads()):
            return registry.create(scenario, title)
        settings = scenario.model_dump(include={"uploads"})
        self._require_all(settings)
        live = registry.create(scenario.but(uploads={}), title)
        for name, content in self.contents(settings):
            ending = uploads[name].file.rpartition(".")[2]
            command = uploads[name].model_dump() | {
                "id": secrets.token_hex(8),
                "type": KeepUpload.type,
                "name": name,
                "title": uploads[name].title or name,
                "medium": TYPES[ending].partition("/")[0],
                "file": self._put(live.id, content, ending),
            }
            live.submit(TIMEKEEPER, command)
        return live

    def copies_of(self, uploads: list[Upload]) -> Json:
        """A game's uploads, as a scenario's. One that is damaged or gone is left out."""
        return {
            each.id: {"title": each.title}
            | self.put(Checked(content, each.file.rpartition(".")[2], each.width, each.height))
            for each in uploads
            if (content := self._read(each.file))
        }

    def sweep(self, now: int | None = None) -> None:
        """Removes the files that no draft has named for `UNUSED_SECONDS`."""
        store = self._store
        if not (files := store.files.of_game(OWNER)):
            return
        now, before = now or store.now(), json.loads(store.setting(_UNUSED) or "{}")
        unused = {file: before.get(file, now) for file in Drafts(store).unnamed(files)}
        if unused != before:
            store.put_setting(_UNUSED, json.dumps(unused))
        for file, since in unused.items():
            if now - since >= UNUSED_SECONDS * 1000:
                store.files.remove(OWNER, file)

    def _require_all(self, settings: Json) -> None:
        if lines := tuple(each.words for each in self.mistakes(settings)):
            raise Refusal("malformed", lines[0], lines)

    def _put(self, owner: str, content: bytes, ending: str) -> str:
        file = f"{secrets.token_hex(16)}.{ending}"
        self._store.files.put(owner, file, content, self._store.now())
        return file

    def _read(self, file: str) -> bytes | None:
        files = self._store.files
        if files.size(file) is None or files.is_damaged(file):
            return None
        pieces = list(files.pieces(file))
        return b"".join(filter(None, pieces)) if all(pieces) else None
