import random
import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from roundkeeper.common.refusal import Refusal
from roundkeeper.media import pictures
from roundkeeper.media.formats import medium_of
from roundkeeper.media.pictures import check_picture
from tests.support.media import SVG, opened, picture, saved


def noise(size):
    return Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))


def exif_of(**tags):
    exif = Image.Exif()
    exif.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return exif


@pytest.mark.parametrize(
    ("kind", "ending"), [("PNG", "png"), ("GIF", "png"), ("JPEG", "jpg"), ("WEBP", "jpg")]
)
def test_each_kind_is_drawn_again_without_what_rode_along(kind, ending):
    given = picture(kind) + b"<script>1</script>"
    assert medium_of(given) == "image"
    checked = check_picture(given)
    assert checked[1:] == (ending, 64, 48)
    assert b"script" not in checked.content
    assert opened(checked.content).getpixel((5, 5)) == pytest.approx((0, 128, 128), abs=4)


@pytest.mark.parametrize("turn", range(1, 9))
def test_a_photograph_is_turned_upright(turn):
    given = saved(noise((6, 4)), exif=exif_of(Orientation=turn))
    upright, checked = ImageOps.exif_transpose(opened(given)), check_picture(given)
    assert (checked.width, checked.height) == upright.size
    assert opened(checked.content).tobytes() == upright.tobytes()


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
def test_a_phones_photograph_is_turned_once_and_becomes_a_jpeg(kind):
    photo = Image.new("RGB", (64, 32), "red")
    photo.paste("blue", (0, 0, 32, 32))
    given = saved(photo, kind, exif=exif_of(Orientation=6).tobytes())
    assert medium_of(given) == "image"
    checked = check_picture(given)
    assert checked[1:] == ("jpg", 32, 64)
    assert opened(checked.content).getpixel((16, 8)) == pytest.approx((0, 0, 255), abs=12)


def test_no_metadata_is_passed_on():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "The traitor is Ada")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    tags = {"exif": exif_of(Artist="The traitor is Ada"), "icc_profile": profile}
    for given in (
        saved(noise((8, 8)), "JPEG", comment="The traitor is Ada", xmp=b"traitor", **tags),
        saved(noise((8, 8)), pnginfo=text, **tags),
    ):
        content = check_picture(given).content
        assert b"traitor" not in content
        assert not {"exif", "icc_profile"} & opened(content).info.keys()


def test_garbled_metadata_is_no_reason_to_refuse():
    for kind in ("JPEG", "PNG", "WEBP"):
        given = saved(noise((8, 8)), kind, exif=b"Exif\0\0garbled!", icc_profile=b"garbled")
        assert check_picture(given).width == 8


@pytest.mark.parametrize(("turn", "size"), [(1, (3840, 96)), (6, (54, 2160))])
def test_a_large_one_is_scaled_to_the_projector(turn, size):
    given = saved(Image.new("RGB", (8000, 200)), "JPEG", exif=exif_of(Orientation=turn))
    assert check_picture(given)[2:] == size


@pytest.mark.parametrize(
    ("image", "kind", "pixel"),
    [
        (Image.new("RGBA", (4, 4), (9, 8, 7, 6)), "PNG", (9, 8, 7, 6)),
        (Image.new("RGBA", (4, 4), (9, 8, 7, 255)), "PNG", (9, 8, 7)),
        (Image.new("LA", (4, 4), (9, 6)), "PNG", (9, 9, 9, 6)),
        (Image.new("I;16", (4, 4), 32_896), "PNG", (128, 128, 128)),
        (Image.new("1", (4, 4), 1), "PNG", (255, 255, 255)),
        (Image.new("CMYK", (4, 4), (0, 255, 255, 0)), "JPEG", (255, 0, 0)),
    ],
    ids=lambda each: getattr(each, "mode", ""),
)
def test_colours_and_transparency_survive(image, kind, pixel):
    redrawn = opened(check_picture(saved(image, kind)).content)
    assert redrawn.getpixel((1, 1)) == pytest.approx(pixel, abs=2)


def test_an_animation_keeps_its_first_frame():
    first, second = (Image.new("RGB", (4, 4), colour) for colour in ("red", "blue"))
    given = saved(first, "GIF", save_all=True, append_images=[second])
    assert opened(check_picture(given).content).getpixel((0, 0)) == (255, 0, 0)


def test_a_photograph_in_a_png_becomes_a_jpeg():
    assert check_picture(saved(noise((1000, 800)), compress_level=0)).ending == "jpg"


@pytest.mark.parametrize("side", [8_400, 12_000, 60_000])
def test_a_small_file_of_too_many_pixels_is_refused_unread(side):
    small = picture()
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    with pytest.raises(Refusal, match=f"{pictures.MOST_MEGAPIXELS} megapixels"):
        check_picture(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "HEIF", "AVIF"])
def test_one_that_is_cut_short_is_refused(kind):
    whole = saved(noise((64, 64)), kind)
    for length in (16, len(whole) // 2):
        with pytest.raises(Refusal, match="damaged"):
            check_picture(whole[:length])


@pytest.mark.parametrize(
    ("head", "words"),
    [
        (b"", "empty"),
        (SVG, "format is SVG"),
        (picture("TIFF"), "format is TIFF"),
        (picture("BMP"), "format is BMP"),
        (b"%PDF-1.7", "format is PDF"),
        (b"FORM\0\0\1\0AIFFCOMM" + bytes(30), "format is AIFF"),
        (b"\xff\xf1\x50\x80" + bytes(30), "format is AAC"),
        (bytes.fromhex("3026B2758E66CF11A6D900AA0062CE6C") + bytes(30), "format is WMA"),
        (b"<!doctype html><script>1</script>", "is not a picture"),
        ("Notes".encode("utf-16"), "is not a picture"),
    ],
    ids=range(10),
)
def test_anything_else_is_refused_by_its_first_bytes(head, words):
    with pytest.raises(Refusal, match=words):
        medium_of(head)


def test_a_see_through_picture_is_kept_within_the_limit(monkeypatch):
    monkeypatch.setattr("roundkeeper.common.limits.IMAGE_BYTES", 20_000)
    given = noise((200, 100))
    given.putalpha(128)
    checked = check_picture(saved(given, "WEBP"))
    assert len(checked.content) <= 20_000
    assert opened(checked.content).mode == "RGBA"
