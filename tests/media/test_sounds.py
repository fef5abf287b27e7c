import random

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.media.formats import medium_of
from roundkeeper.media.sounds import check_sound
from tests.support.media import SVG, sound, wav

NOISE = random.Random(1).randbytes(200_000)
BARE_MP3 = sound()[sound().index(b"\xff\xfb") :]


def tagged(content, tag=b"cover art"):
    size = bytes(len(tag) >> shift & 0x7F for shift in (21, 14, 7, 0))
    return b"ID3\x03\0\0" + size + tag + content


GOOD = {
    "mp3": (sound(), "mp3"),
    "mp3 with no tags": (BARE_MP3, "mp3"),
    "mp3 after padding": (bytes(500) + BARE_MP3, "mp3"),
    "mp3 with a large cover": (tagged(BARE_MP3, SVG + NOISE), "mp3"),
    "vorbis": (sound("tone.ogg"), "ogg"),
    "opus": (sound("tone.opus"), "ogg"),
    "flac": (sound("tone.flac"), "flac"),
    "m4a": (sound("tone.m4a"), "m4a"),
    "m4a of unstated length": (sound("streamed.m4a"), "m4a"),
    "wav": (wav(1_000), "wav"),
}


@pytest.mark.parametrize(("content", "ending"), GOOD.values(), ids=GOOD)
def test_an_ordinary_sound_is_kept_as_it_is(content, ending):
    assert medium_of(content[:4_096]) == "audio"
    assert check_sound(content)[:2] == (content, ending)


def test_a_flac_loses_the_tag_that_belongs_on_an_mp3():
    assert check_sound(tagged(sound("tone.flac")))[:2] == (sound("tone.flac"), "flac")


@pytest.mark.parametrize(
    "start", [tagged(b""), b"\xff\xfb\x90\0", b"OggS", b"fLaC", b"RIFF....WAVE", b"....ftypM4A "]
)
def test_beginning_like_a_sound_is_not_enough(start):
    for rest in (b"", b"<script>1</script>" * 99, NOISE):
        with pytest.raises(Refusal, match="damaged"):
            check_sound(start + rest)


def test_a_wav_with_nothing_in_it_is_refused():
    with pytest.raises(Refusal, match="empty"):
        check_sound(wav(44))


def test_one_that_only_some_browsers_play_is_refused():
    with pytest.raises(Refusal, match="MP4, ALAC"):
        check_sound(sound("lossless.m4a"))
