"""A sound is kept as it came, if it is one that browsers play."""

import io
import re

from tinytag import TinyTag, TinyTagException

from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr, trc
from roundkeeper.media.formats import Checked

# By the type and codec that tinytag reports. WAV's are PCM, floats, A-law and µ-law.
_PLAYABLE = {
    "flac": r"audio/flac",
    "ogg": r'audio/ogg; codecs="(vorbis|opus|flac)"',
    "wav": r'audio/wav; codecs="(1|3|6|7|FFFE)"',
    "m4a": r'audio/mp4; codecs="mp4a.*"',
}

_FRAME = re.compile(rb"\xff(?=[\xe2\xe3\xf2\xf3\xfa\xfb])")
_MPEG_1_KBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_KBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_SAMPLE_RATES = (44_100, 48_000, 32_000, 0)
_SEARCH_BYTES = 64 * 1024
_FRAMES_IN_A_ROW = 3


def check_sound(content: bytes) -> Checked:
    damaged = Refusal("malformed", tr("That sound is damaged or empty. Save it again, as an MP3."))
    start = _after_tags(content)
    if not re.match(rb"OggS|fLaC|RIFF|....ftyp", content[start : start + 8], re.DOTALL):
        # tinytag finds an MP3 in any noise that begins like one, and searches all of it.
        if not _has_mp3_frames(content, start):
            raise damaged
        return Checked(content, "mp3")
    content = content[start:]
    try:
        sound = TinyTag.get(file_obj=io.BytesIO(content), tags=False)
    except TinyTagException:
        raise damaged from None
    # An M4A or a FLAC that was written as a stream plays well, but does not state its length.
    has_length = sound.duration or not content.startswith(b"RIFF")
    if not (has_length and sound.samplerate and sound.channels):
        raise damaged
    for ending, playable in _PLAYABLE.items():
        if re.fullmatch(playable, sound.mime_type or ""):
            return Checked(content, ending)
    container, _, codec = (sound.mime_type or "").removeprefix("audio/").partition("; codecs=")
    codec = trc("of a sound file", "compressed") if container == "wav" else codec.strip('"').upper()
    name = f"{container.upper()}, {codec}".strip(", ")
    raise Refusal(
        "malformed",
        tr("Not every browser plays that format ({name}). Save it as an MP3.", name=name),
    )


def _after_tags(content: bytes) -> int:
    at = 0
    while content.startswith(b"ID3", at):
        size = content[at + 6 : at + 10]
        at += 10 + sum((byte & 0x7F) << 7 * place for place, byte in enumerate(reversed(size)))
    return at


def _has_mp3_frames(content: bytes, start: int) -> bool:
    for found in _FRAME.finditer(content, start, start + _SEARCH_BYTES):
        at = found.start()
        for _ in range(_FRAMES_IN_A_ROW):
            if not (length := _frame_length(content[at : at + 3])):
                break
            at += length
        else:
            return True
    return False


def _frame_length(header: bytes) -> int:
    """0 unless this is the header of a frame of MPEG layer III."""
    if len(header) < 3 or not _FRAME.match(header):
        return 0
    halvings = {3: 0, 2: 1, 0: 2}[header[1] >> 3 & 3]
    kbits = (_MPEG_2_KBITS if halvings else _MPEG_1_KBITS)[header[2] >> 4]
    rate = _SAMPLE_RATES[header[2] >> 2 & 3] >> halvings
    if not kbits or not rate:
        return 0
    return (72_000 if halvings else 144_000) * kbits // rate + (header[2] >> 1 & 1)
