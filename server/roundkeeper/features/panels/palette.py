"""The colours of the plain screens."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from roundkeeper.kernel.audience import EVERYONE, Audience
from roundkeeper.kernel.records import Record

Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]

# Between these, every shade that the screens mix keeps the contrast that WCAG AA asks for.
LIGHTEST_GROUND = 0.02
DARKEST_ACCENT = 0.4


class Palette(Record):
    """A dark `ground` and a bright `accent`, from which the screens mix their other shades."""

    kind = "palette"
    reversible = False

    id: str = "palette"
    audience: Audience = EVERYONE
    ground: Colour
    accent: Colour

    @model_validator(mode="after")
    def _readable_in_a_dim_hall(self) -> Self:
        if luminance(bytes.fromhex(self.ground[1:])) > LIGHTEST_GROUND:
            raise ValueError("choose a darker ground, or text on it will be hard to read")
        if luminance(bytes.fromhex(self.accent[1:])) < DARKEST_ACCENT:
            raise ValueError("choose a brighter accent, or it will be hard to read")
        return self


def luminance(colour: Iterable[int]) -> float:
    """The relative luminance of red, green and blue bytes, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (byte / 255 for byte in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
