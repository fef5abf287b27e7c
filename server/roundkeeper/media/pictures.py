"""A picture is drawn again from its pixels, so that nothing else in its file is passed on."""

import io
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms, ImageOps

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.i18n import tr
from roundkeeper.media.formats import Checked

try:
    from pillow_heif import register_heif_opener
except ImportError:  # The packaged app has this build instead, which leaves out a GPL encoder.
    from pi_heif import register_heif_opener  # type: ignore[no-redef]

MOST_MEGAPIXELS = 70
"""Over what a phone's camera takes. A small file can unpack into far more."""
PROJECTOR = (3840, 2160)
LARGEST_PNG = 2 * 1024 * 1024
"""A drawing stays sharp as a PNG. Past this it is more of a photograph, and slow on a phone."""

_ON_ITS_SIDE = (5, 6, 7, 8)
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF")

register_heif_opener()


def check_picture(content: bytes) -> Checked:
    """Of an animation, the first frame is kept."""
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as given:
            if given.width * given.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            picture, lossless = _redrawn(given), given.format in ("PNG", "GIF")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(
            "too_large",
            tr(
                "A picture can be {most} megapixels at most. Scale it down.",
                most=MOST_MEGAPIXELS,
            ),
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Refusal(
            "malformed", tr("That picture is damaged or cut short. Save it again.")
        ) from None
    if lossless or picture.mode == "RGBA":
        png = _saved(picture, "PNG")
        while picture.mode == "RGBA" and len(png) > limits.IMAGE_BYTES:
            # A small WebP can make a PNG that would be refused when it went to another server.
            picture = picture.reduce(2)
            png = _saved(picture, "PNG")
        if picture.mode == "RGBA" or len(png) <= LARGEST_PNG:
            return Checked(png, "png", *picture.size)
    return Checked(_saved(picture, "JPEG", quality=88, progressive=True), "jpg", *picture.size)


def _redrawn(given: Image.Image) -> Image.Image:
    turn = _orientation(given)
    box = PROJECTOR[::-1] if turn in _ON_ITS_SIDE else PROJECTOR
    given.draft(None, box)  # A large JPEG can be read at a fraction of its size.
    picture = _in_plain_colours(given)
    picture.thumbnail(box, Image.Resampling.LANCZOS)
    if picture.mode == "RGBA" and picture.getchannel("A").getextrema() == (255, 255):
        picture = picture.convert("RGB")
    # The copy has only the pixels, so no garbled camera data is read again to turn it upright.
    copy = Image.frombytes(picture.mode, picture.size, picture.tobytes())
    copy.getexif()[ExifTags.Base.Orientation] = turn
    ImageOps.exif_transpose(copy, in_place=True)
    return copy


def _orientation(given: Image.Image) -> int:
    """Garbled camera data is common, and no reason to refuse a picture."""
    with suppress(SyntaxError, ValueError, TypeError):
        return int(given.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _in_plain_colours(given: Image.Image) -> Image.Image:
    """In sRGB, since the colour profile goes with the rest of the metadata."""
    mode = "RGBA" if given.has_transparency_data else "RGB"
    if given.mode.startswith("I"):  # Converting would clip 16 bits of grey to white.
        return given.point(lambda grey: grey / 257).convert("RGB")
    picture = given if given.mode in (mode, "CMYK") else given.convert(mode)
    if profile := given.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            plain = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode)
            picture = plain or picture
    return picture if picture.mode == mode else picture.convert(mode)


def _saved(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
