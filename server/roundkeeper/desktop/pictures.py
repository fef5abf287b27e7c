"""The app's icon and the QR code in its window. They are drawn, so that no picture is stored."""

import qrcode
from PIL import Image, ImageDraw
from qrcode.image.pil import PilImage


def icon(side: int) -> Image.Image:
    """The threat clock of the pages' own icon."""
    picture = Image.new("RGBA", (1024, 1024))
    draw, ring = ImageDraw.Draw(picture), (96, 96, 928, 928)
    draw.ellipse((0, 0, 1023, 1023), fill="#14110f")
    draw.arc(ring, 0, 360, "#55483b", 192)
    draw.arc(ring, -90, 135, "#f0b44c", 192)
    return picture.resize((side, side), Image.Resampling.LANCZOS)


def qr_code(text: str, side: int) -> Image.Image:
    """No wider than `side`, with a whole number of pixels to each module."""
    picture: Image.Image = qrcode.make(text, image_factory=PilImage, box_size=1).convert("L")
    whole = max(1, side // picture.width) * picture.width
    return picture.resize((whole, whole), Image.Resampling.NEAREST)
