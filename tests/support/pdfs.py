"""Reads a PDF as its users would: by looking at the pages and pointing a scanner at them."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2  # type: ignore[import-untyped]
import zxingcpp
from PIL import Image, ImageFilter

DPI = 150
PIXELS_PER_MM = DPI / 25.4
_QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


def page_images(pdf: bytes) -> Iterator[Image.Image]:
    """Each page as a black-and-white printer would give it, at `DPI`."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for page in document:
            yield page.render(scale=DPI / 72).to_pil().convert("L")


def scan(image: Image.Image) -> list[zxingcpp.Barcode]:
    """The QR codes in `image`, in reading order."""

    codes = zxingcpp.read_barcodes(image, formats=_QR_ONLY)
    tops = [code.position.top_left.y for code in codes]

    def place(code: zxingcpp.Barcode) -> tuple[int, int]:
        # Neighbours in a row start at slightly different heights if their links differ in length.
        corner = code.position.top_left
        return sum(top < corner.y - 20 * PIXELS_PER_MM for top in tops), corner.x

    return sorted(codes, key=place)


def qr_texts(pdf: bytes, *, blur: float = 0) -> list[str]:
    """What every QR code says, in the order printed.

    `blur` is the radius of a Gaussian blur, in pixels. A module on a card is about six wide.
    """
    return [
        code.text
        for image in page_images(pdf)
        for code in scan(image.filter(ImageFilter.GaussianBlur(blur)) if blur else image)
    ]


def page_texts(pdf: bytes) -> list[str]:
    """With single spaces for line breaks, so that a wrapped name is still found."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    # PDFium reports a hyphen at the end of a line as U+FFFE.
    return [" ".join(page.replace("\ufffe", "-").replace("\u200b", "").split()) for page in pages]


def pdf_text(pdf: bytes) -> str:
    return " ".join(page_texts(pdf))
