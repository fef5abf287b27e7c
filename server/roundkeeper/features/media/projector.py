"""Pictures and music on the projector.

Each is a record of its own and the latest stands, so any of them can be undone alone.
"""

from math import inf
from operator import attrgetter
from typing import Annotated, Literal

from pydantic import Field

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Flag, Input, Remark, Seconds, Slug, milliseconds
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE, GMS, Keys
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.effects import Cause, Wording
from roundkeeper.kernel.records import Notice
from roundkeeper.kernel.serials import next_number
from roundkeeper.kernel.table import Table

from .uploads import Medium, Upload, UploadEffect, Wanted, uploaded


class Picture(Notice):
    """What covers the projector, `until` a game time or the next one. It may hold nothing."""

    kind = "picture"

    order: int
    file: str | None
    caption: str
    until: int | None


class Music(Notice):
    """What the projector plays, or with no `file` silence. `fade` is in milliseconds."""

    kind = "music"

    order: int
    file: str | None
    volume: int
    loop: bool
    fade: int


Volume = Annotated[int, Field(strict=True, ge=0, le=100)]


Fade = Annotated[float, Field(strict=True, ge=0, le=60)]


class Showing(Input):
    image: Slug | None = None
    caption: Remark = ""
    seconds: Seconds | None = None


class Playing(Input):
    sound: Slug | None = None
    volume: Volume = 80
    loop: Flag = False
    fade_seconds: Fade = 0


def show_picture(table: Table, showing: Showing) -> None:
    upload = _upload(table, showing.image, "image")
    if showing.image and not upload and not showing.caption:
        return
    until = table.now + milliseconds(seconds=showing.seconds) if showing.seconds else None
    file, order = upload and upload.file, next_number(table, Picture.kind)
    table.new(Picture, EVERYONE, order=order, file=file, caption=showing.caption, until=until)
    shown = upload.title if upload else showing.caption
    table.say(
        GMS,
        tr("On the projector: {title}.", title=shown)
        if shown
        else tr("The picture is taken down."),
    )


def take_picture_down(table: Table) -> None:
    in_view = table.game.state.in_view(Keys(EVERYONE))
    shown = (table.get(Picture, each) for kind, each in in_view if kind == Picture.kind)
    latest = max(shown, key=attrgetter("order"), default=None)
    if latest and (latest.file or latest.caption) and (latest.until or inf) > table.now:
        show_picture(table, Showing())


def play_music(table: Table, playing: Playing) -> None:
    upload = _upload(table, playing.sound, "audio")
    if playing.sound and not upload:
        return
    fade = milliseconds(seconds=playing.fade_seconds)
    file, order = upload and upload.file, next_number(table, Music.kind)
    table.new(
        Music, EVERYONE, order=order, file=file, volume=playing.volume, loop=playing.loop, fade=fade
    )
    table.say(
        GMS,
        tr("Music: {title}, at {volume}%.", title=upload.title, volume=playing.volume)
        if upload
        else tr("Music stops."),
    )


def _upload(table: Table, name: str | None, medium: Medium) -> Upload | None:
    """The upload of that name. If there is none the GMs are told, and the scene goes on."""
    upload = uploaded(table, name, medium)
    if name and not upload:
        table.say(GMS, _missing(name, medium))
    return upload


def require_upload(table: Table, name: str | None, medium: Medium) -> None:
    if name and not uploaded(table, name, medium):
        raise Refusal("not_found", _missing(name, medium))


def _missing(name: str, medium: Medium) -> str:
    if medium == "image":
        return tr("No picture has been uploaded as “{name}”.", name=name)
    return tr("No music has been uploaded as “{name}”.", name=name)


class PutUpPicture(Command, Showing):
    """Shows the upload called `image`, a `caption` or both. With neither, takes the last down."""

    type = "picture.show"

    def apply(self, table: Table) -> None:
        require_upload(table, self.image, "image")
        show_picture(table, self)


class StartMusic(Command, Playing):
    """Plays the upload called `sound`, or with none stops. What is playing already plays on."""

    type = "music.play"

    def apply(self, table: Table) -> None:
        require_upload(table, self.sound, "audio")
        play_music(table, self)


class ShowPicture(Showing, UploadEffect):
    type: Literal["picture"] = "picture"

    def apply(self, table: Table, cause: Cause) -> None:
        show_picture(table, self)

    def describe(self, table: Table, wording: Wording) -> str:
        if not wording.secrets:
            return tr("a picture")
        shown = self.caption or self.image
        return tr("picture: {name}", name=shown) if shown else tr("picture: none")

    def wanted(self) -> Wanted | None:
        return Wanted(name=self.image, medium="image") if self.image else None


class PlayMusic(Playing, UploadEffect):
    type: Literal["music"] = "music"

    def apply(self, table: Table, cause: Cause) -> None:
        play_music(table, self)

    def describe(self, table: Table, wording: Wording) -> str:
        if not wording.secrets:
            return tr("music")
        return tr("music: {name}", name=self.sound) if self.sound else tr("music: stops")

    def wanted(self) -> Wanted | None:
        return Wanted(name=self.sound, medium="audio") if self.sound else None
