"""The app's icon and the QR code in its window. They are drawn, so that no picture is stored."""

import qrcode
from PIL import Image, ImageDraw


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
    code = qrcode.QRCode(border=4)
    code.add_data(text)
    rows = code.get_matrix()
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    whole = max(1, side // len(rows)) * len(rows)
    picture = Image.frombytes("L", (len(rows), len(rows)), shades)
    return picture.resize((whole, whole), Image.Resampling.NEAREST)
