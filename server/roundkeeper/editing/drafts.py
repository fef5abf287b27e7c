"""The organiser's own scenarios, finished or not, kept among the store's settings."""

import json
import re
import secrets
import threading
import time
from collections.abc import Collection

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json, Value
from roundkeeper.i18n import tr
from roundkeeper.store import Store

DRAFT_FORMAT = 1
MOST_DRAFTS = 50

_LIST = "drafts"
_DELETED = ""
_ID = re.compile(r"[a-z0-9_-]{1,40}")
_FILE = re.compile(r'"([0-9a-f]{32}\.\w+)"')


class Listing(Value):
    id: str
    title: str
    saved: int
    """Wall time in milliseconds."""


class Draft(Value):
    revision: str
    scenario: Json


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._writing = threading.Lock()

    def listed(self) -> list[Listing]:
        """The one saved last comes first."""
        kept = self._read(_LIST)
        return [Listing.model_validate(each) for each in kept["drafts"]] if kept else []

    def get(self, draft: str) -> Draft:
        if kept := self._read(_setting(draft)):
            return Draft.model_validate(kept)
        raise Refusal("not_found", tr("There is no such scenario. It may have been deleted."))

    def put(self, draft: str, new: Draft, after: Collection[str]) -> None:
        """Saves it if the stored revision is one of `after`, or if there is no such draft.

        A writer that heard no reply cannot know which of its revisions landed, so names them all.
        """
        if not _ID.fullmatch(draft):
            raise Refusal("malformed", tr("A draft's id is up to 40 of a to z, digits, - and _."))
        with self._writing:
            kept = self._read(_setting(draft))
            if kept is None and after and self._store.setting(_setting(draft)) == _DELETED:
                raise Refusal("conflict", tr("This scenario has been deleted in another tab."))
            if kept and kept["revision"] not in (*after, new.revision):
                raise Refusal("conflict", tr("This scenario has been changed in another tab."))
            others = [each for each in self.listed() if each.id != draft]
            if kept is None and len(others) >= MOST_DRAFTS:
                raise Refusal(
                    "limit",
                    tr(
                        "A server keeps {most} scenarios of your own. Delete one.", most=MOST_DRAFTS
                    ),
                )
            title = str(new.scenario.get("title", ""))[: limits.NAME_CHARACTERS]
            self._write(_setting(draft), new.model_dump())
            self._list([Listing(id=draft, title=title, saved=self._store.now()), *others])

    def add(self, draft: str, scenario: Json) -> bool:
        """False if there is a draft with that id already, which is left as it is."""
        try:
            self.put(draft, Draft(revision=secrets.token_hex(8), scenario=scenario), after=())
        except Refusal as refusal:
            if refusal.code != "conflict":
                raise
            return False
        return True

    def delete(self, draft: str) -> None:
        with self._writing:
            listed = self.listed()
            if any(each.id == draft for each in listed):
                self._store.put_setting(_setting(draft), _DELETED)
                self._list([each for each in listed if each.id != draft])

    def unnamed(self, files: Collection[str]) -> list[str]:
        """Those that no draft names. It searches their text, so a newer format's count too."""
        left = list(files)
        for each in self.listed():
            text = self._store.setting(_setting(each.id)) or ""
            named = set(_FILE.findall(text))
            left = [file for file in left if file not in named]
            time.sleep(0)
        return left

    def has(self, draft: str) -> bool:
        return bool(self._store.setting(_setting(draft)))

    def _list(self, listed: list[Listing]) -> None:
        self._write(_LIST, {"drafts": [each.model_dump() for each in listed]})

    def _write(self, name: str, value: Json) -> None:
        self._store.put_setting(name, json.dumps({"format": DRAFT_FORMAT, **value}))

    def _read(self, name: str) -> Json | None:
        if not (text := self._store.setting(name)):
            return None
        kept: Json = json.loads(text)
        if kept.pop("format") > DRAFT_FORMAT:
            raise Refusal(
                "conflict", tr("That was saved by a newer Roundkeeper. Upgrade to open it.")
            )
        return kept


def _setting(draft: str) -> str:
    return f"draft:{draft}"
