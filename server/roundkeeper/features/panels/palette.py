"""The colours of the plain screens."""

from collections.abc import Iterable

from pydantic import ValidationInfo, field_validator

from roundkeeper.features.factions.setups import checked_colour
from roundkeeper.i18n import tr
from roundkeeper.kernel.audience import EVERYONE, Audience
from roundkeeper.kernel.records import Record

# Between these, every shade that the screens mix keeps the contrast that WCAG AA asks for.
LIGHTEST_GROUND = 0.02
DARKEST_ACCENT = 0.4


class Palette(Record):
    """A dark `ground` and a bright `accent`, from which the screens mix their other shades."""

    kind = "palette"
    reversible = False

    id: str = "palette"
    audience: Audience = EVERYONE
    ground: str
    accent: str

    @field_validator("ground", "accent")
    @classmethod
    def _readable_in_a_dim_hall(cls, colour: str, about: ValidationInfo) -> str:
        return cls.checked(about.field_name or "", colour)

    @staticmethod
    def checked(role: str, colour: str) -> str:
        """Raises a ValueError if text would be hard to read with this ground or accent."""
        lightness = luminance(bytes.fromhex(checked_colour(colour)[1:]))
        if role == "ground" and lightness > LIGHTEST_GROUND:
            raise ValueError(tr("is too light for text to be read on it. Choose a darker ground."))
        if role == "accent" and lightness < DARKEST_ACCENT:
            raise ValueError(tr("is too dark to be read in a dim hall. Choose a brighter accent."))
        return colour


def luminance(colour: Iterable[int]) -> float:
    """The relative luminance of red, green and blue bytes, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (byte / 255 for byte in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
