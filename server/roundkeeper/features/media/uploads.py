"""Pictures and music that GMs bring. The files are kept beside the log, never in it."""

from typing import Literal

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Count, Id, Name, Slug, Value
from roundkeeper.i18n import marked, tr
from roundkeeper.kernel.audience import GMS
from roundkeeper.kernel.commands import GM_OR_ORGANISER, Command
from roundkeeper.kernel.effects import Effect
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

Medium = Literal["image", "audio"]


class Upload(Record):
    """A picture or a piece of music. Its id is the name by which scenes and the map ask for it.

    Whoever is sent its `file` can fetch `/media/FILE`.
    """

    kind = "upload"
    no_such = marked("There is no such upload.")
    reversible = False

    medium: Medium
    file: str
    title: str
    width: int
    height: int


def uploaded(table: Table, name: str | None, medium: Medium) -> Upload | None:
    upload = table.find(Upload, name)
    return upload if upload and upload.medium == medium else None


def require_room(table: Table, name: str) -> None:
    if not table.find(Upload, name) and len(table.open(Upload)) >= limits.UPLOADS:
        raise Refusal(
            "limit",
            tr("A game holds {most} uploads at most. Remove one first.", most=limits.UPLOADS),
        )


class KeepUpload(Command):
    """Names a file that the hub has checked and stored, in place of any other of that name."""

    type = "upload.keep"
    senders = frozenset({"timekeeper"})
    final = True

    name: Slug
    medium: Medium
    file: Id
    title: Name
    width: Count = 0
    height: Count = 0

    def apply(self, table: Table) -> Record:
        require_room(table, self.name)
        table.say(GMS, tr("“{title}” is uploaded as “{name}”.", title=self.title, name=self.name))
        return table.put(Upload(id=self.name, audience=GMS, **self.model_dump(exclude={"name"})))


class RemoveUpload(Command):
    """Takes an upload out of the game."""

    type = "upload.remove"
    senders = GM_OR_ORGANISER
    final = True

    upload: Id

    def apply(self, table: Table) -> None:
        upload = table.named(Upload, self.upload)
        table.remove(upload)
        table.say(GMS, tr("The upload “{title}” is removed.", title=upload.title))


class Wanted(Value):
    name: str
    medium: Medium


class UploadEffect(Effect):
    def wanted(self) -> Wanted | None:
        """The upload that it asks for."""
        raise NotImplementedError
