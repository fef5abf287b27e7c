"""What can be printed, and what comes back. Each value survives a trip through JSON."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from roundkeeper.engine.emblems import EMBLEMS

# Past 300 characters, the modules of a card's QR code shrink to half a millimetre.
Url = Annotated[str, Field(min_length=1, max_length=300)]


class _Value(BaseModel):
    # A PDF is not UTF-8, which is how pydantic would otherwise write bytes.
    model_config = ConfigDict(
        frozen=True, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64"
    )


class Banner(_Value):
    """How a faction is known on paper."""

    name: str
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    emblem: str

    @field_validator("emblem")
    @classmethod
    def _is_drawn(cls, emblem: str) -> str:
        if emblem not in EMBLEMS:
            raise ValueError(f"There is no emblem “{emblem}”. Choose from {', '.join(EMBLEMS)}.")
        return emblem


class Card(_Value):
    """One seat's way in. `part` is the character played; `code` is printed as it is given."""

    name: str
    role: Literal["player", "gm", "screen"]
    part: str | None = None
    banner: Banner | None = None
    code: str
    url: Url


class Poster(_Value):
    """A faction's invitation to walk-ins or, with no banner, news that the address has changed."""

    banner: Banner | None = None
    url: Url
    code: str | None = None


class PrintOrder(_Value):
    """One PDF: the cards, then the posters. `address` is for those who type rather than scan."""

    title: str
    address: str
    paper: Literal["a4", "letter"]
    cards: tuple[Card, ...] = ()
    posters: tuple[Poster, ...] = ()


class Printout(_Value):
    """The PDF, and what the organiser should know before sending it to a printer."""

    pdf: Annotated[bytes, Field(repr=False)]
    warnings: tuple[str, ...] = ()
