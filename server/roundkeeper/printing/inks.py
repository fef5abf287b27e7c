"""Turns a faction's colour, chosen for a dark screen, into inks that read on white paper."""

from typing import TypedDict

from roundkeeper.features.panels.palette import luminance

Rgb = tuple[int, ...]

_WHITE = (255, 255, 255)
_BLACK = (0, 0, 0)
# Above WCAG's 4.5, since the lettering is small and a black-and-white printer dithers it.
_LETTERING_CONTRAST = 6
_EMBLEM_CONTRAST = 3.5


class Inks(TypedDict):
    true: str  # the colour as given, for the disc behind the emblem
    deep: str  # dark enough for lettering and rules
    wash: str  # faint enough to lie behind black text
    emblem: str  # stands out against `true`


def inks(colour: str) -> Inks:
    """The inks for `colour`. All are written as "#rrggbb"."""
    true = tuple(bytes.fromhex(colour.removeprefix("#")))
    light_emblem = _contrast(true, _WHITE) >= _EMBLEM_CONTRAST
    return Inks(
        true=_hex(true),
        deep=_hex(_darkened(true, against=_WHITE)),
        wash=_hex(_mixed(true, _WHITE, 0.91)),
        emblem=_hex(_WHITE if light_emblem else _darkened(true, against=true)),
    )


def _darkened(colour: Rgb, *, against: Rgb) -> Rgb:
    shades = (_mixed(colour, _BLACK, step / 20) for step in range(20))
    return next((s for s in shades if _contrast(s, against) >= _LETTERING_CONTRAST), _BLACK)


def _mixed(colour: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def _contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _hex(colour: Rgb) -> str:
    return "#" + bytes(colour).hex()
