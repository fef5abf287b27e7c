"""A ruler, for rendered pages and the codes found on them."""

from PIL import ImageOps

from tests.support.pdfs import PIXELS_PER_MM

SLACK = 2
"""Pixels, for the scanner's rounding and for smoothed edges."""


def bounds(code):
    start, end = code.position.top_left, code.position.bottom_right
    return start.x, start.y, end.x, end.y


def side_mm(code):
    left, _, right, _ = bounds(code)
    return (right - left) / PIXELS_PER_MM


def is_black_on_quiet_white(page, code):
    """With four modules of nothing around it."""
    left, top, right, bottom = bounds(code)
    modules = 17 + 4 * int(code.extra["Version"])
    quiet = round(4 * (right - left) / modules)
    around = ImageOps.crop(
        page.crop((left - quiet, top - quiet, right + quiet, bottom + quiet)), SLACK
    )
    inset = quiet - 2 * SLACK
    around.paste(255, (inset, inset, around.width - inset, around.height - inset))
    return page.crop(bounds(code)).getextrema() == (0, 255) and around.getextrema() == (255, 255)


def margin_mm(page):
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    return min(left, top, page.width - right, page.height - bottom) / PIXELS_PER_MM
