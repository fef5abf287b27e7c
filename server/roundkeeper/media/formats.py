"""The kinds of file that are taken, and what a file's first bytes say that it is."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

import puremagic

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import listed
from roundkeeper.i18n import marked, tr, translated

Medium = Literal["image", "audio"]

TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "mp3": "audio/mpeg",
    "ogg": "audio/ogg",
    "wav": "audio/wav",
    "flac": "audio/flac",
    "m4a": "audio/mp4",
}
"""What is served, by the ending of the stored file's name. None of them can run script."""

MOST_BYTES: dict[Medium, int] = {"image": limits.IMAGE_BYTES, "audio": limits.AUDIO_BYTES}
HEAD_BYTES = 4_096

PICTURES = ("PNG", "JPEG", "HEIC", "AVIF", "WebP", "GIF")
SOUNDS = ("MP3", "Ogg", "Opus", "WAV", "FLAC", "M4A")

_TOO_LARGE: dict[Medium, str] = {
    "image": marked("A picture can be {size} MB at most. Save it smaller, or as a JPEG."),
    "audio": marked("A sound can be {size} MB at most. Shorten it, or save it as an MP3."),
}
_PICTURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|hev|mif|msf|avi[fs])",
    re.DOTALL,
)
_SOUND = re.compile(
    rb"ID3|\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]|OggS|fLaC|RIFF....WAVE|....ftyp", re.DOTALL
)


class Checked(NamedTuple):
    """A file that is fit to serve."""

    content: bytes
    ending: str
    width: int = 0
    height: int = 0


def medium_of(head: bytes) -> Medium:
    """A first look, by which a wrong file is refused before the rest of it has come."""
    if not head:
        raise Refusal("malformed", tr("That file is empty."))
    if _PICTURE.match(head):
        return "image"
    if _SOUND.match(head):
        return "audio"
    taken = {"pictures": listed(PICTURES, either=True), "sounds": listed(SOUNDS, either=True)}
    if name := _format_of(head):
        words = tr(
            "That file’s format is {format}. Save it as a picture ({pictures}) or a sound"
            " ({sounds}).",
            format=name,
            **taken,
        )
    else:
        words = tr("That file is not a picture ({pictures}) or a sound ({sounds}).", **taken)
    raise Refusal("malformed", words)


def _format_of(head: bytes) -> str | None:
    """The name of a format that someone could take for a picture or a sound."""
    if b"<svg" in head:  # To puremagic, most of these are only XML.
        return "SVG"
    with suppress(puremagic.PureError):
        for match in puremagic.magic_string(head):
            if re.match("image/|audio/|video/|application/pdf", match.mime_type):
                return {".wmv": listed(("WMA", "WMV"), either=True)}.get(
                    match.extension, match.extension[1:].upper()
                )
    return None


def require_size(medium: Medium, size: int) -> None:
    if size > MOST_BYTES[medium]:
        raise Refusal("too_large", translated(_TOO_LARGE[medium], size=MOST_BYTES[medium] >> 20))
