"""What can be printed, and what comes back. Each value survives a trip through JSON."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from roundkeeper.common.values import Value
from roundkeeper.common.words import labelled
from roundkeeper.features.factions.emblems import checked_emblem
from roundkeeper.features.props.keys import Use
from roundkeeper.i18n import ENGLISH
from roundkeeper.printing.wifi import Wifi
from roundkeeper.reports.handouts import Section

Paper = Literal["a4", "letter"]

# Past 300 characters, the modules of a card's QR code shrink to half a millimetre.
Url = Annotated[str, Field(min_length=1, max_length=300)]


class _Serialisable(Value):
    model_config = ConfigDict(
        # A PDF is not UTF-8, which is how pydantic would otherwise write bytes.
        ser_json_bytes="base64",
        val_json_bytes="base64",
        # An error may be logged, and an order holds codes and a password.
        hide_input_in_errors=True,
    )


class Banner(_Serialisable):
    """How a faction is shown on paper. A crew has its banner's `name` above its own."""

    name: str
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
    emblem: Annotated[str, AfterValidator(checked_emblem)]
    crew: str | None = None

    @property
    def full_name(self) -> str:
        return labelled(self.name, self.crew) if self.crew else self.name


class Card(_Serialisable):
    """One seat's way in. `part` is the character played; `code` is printed as it is given.

    `place` is (1, 6) for the first of a faction's six cards. A spare holds a poster's code.
    """

    name: str
    role: Literal["player", "gm", "screen", "spare"]
    part: str | None = None
    banner: Banner | None = None
    place: tuple[int, int] | None = None
    code: str
    url: Url


class Poster(_Serialisable):
    """A faction's invitation to walk-ins or, with no banner, `news` of what has changed."""

    banner: Banner | None = None
    url: Url
    code: str | None = None
    news: Literal["address", "wifi"] = "address"


class Slip(_Serialisable):
    """A prop to hide. `where` and `use` go only on the GMs' list. Its secrets have no field."""

    name: str
    teaser: str = ""
    where: str = ""
    use: Use
    code: str
    url: Url


class Tag(_Serialisable):
    """For a crew or a character to wear. `words` say what scanning it does."""

    name: str
    side: str
    words: str
    code: str
    url: Url


class Handout(_Serialisable):
    """Something to read: a brief, rules, a sheet, the game's state, or the list for the door.

    The last two run on over several pages. The others are made to fit one, but for any sections
    that run on.
    """

    kind: Literal["brief", "players", "gms", "sheet", "state", "door"]
    title: str
    subtitle: str = ""
    banner: Banner | None = None
    sections: tuple[Section, ...]
    typewritten: bool = False
    copies: Annotated[int, Field(ge=1)] = 1


class Badge(_Serialisable):
    """A player as anyone may know them. `name` is empty until someone has the seat."""

    name: str
    part: str | None = None
    public: str = ""
    groups: tuple[str, ...] = ()
    banner: Banner


class Packet(_Serialisable):
    """One player's part. Only `who` shows once it is folded. `opening` stands beside the card."""

    who: Badge
    card: Card | None = None
    opening: tuple[Section, ...] = ()
    sections: tuple[Section, ...]


class ItemCard(_Serialisable):
    """`holder` goes only on the GMs' list, and is empty if nobody has it."""

    name: str
    text: str = ""
    uses: int | None = None
    holder: str = ""


class PrintOrder(_Serialisable):
    """One PDF, in the order of these fields. `address` is for those who type rather than scan.

    `wifi` goes on every card and poster. A `cover` lists what follows, and who gets it.
    The templates' own words are set in `language`. The order's texts should be in it already.
    """

    title: str
    address: str
    paper: Paper
    language: str = ENGLISH
    wifi: Wifi | None = None
    cover: bool = False
    cards: tuple[Card, ...] = ()
    spares: tuple[Card, ...] = ()
    tags: tuple[Tag, ...] = ()
    badges: tuple[Badge, ...] = ()
    packets: tuple[Packet, ...] = ()
    items: tuple[ItemCard, ...] = ()
    cast: tuple[Badge, ...] = ()
    posters: tuple[Poster, ...] = ()
    handouts: tuple[Handout, ...] = ()
    slips: tuple[Slip, ...] = ()


CONTENTS = (
    *("cards", "spares", "tags", "badges", "packets", "items", "cast", "posters", "handouts"),
    "slips",
)
"""The fields of an order that hold things to print."""


class Mailing(_Serialisable):
    """One ZIP: a PDF for each of an order's packets, and a CSV with this `separator`."""

    order: PrintOrder
    separator: str


class Booklet(_Serialisable):
    """One PDF of pages to read. `template` names a file in `templates`, and `matter` fills it.

    `words` are the template's own, by key, in the `language`.
    """

    template: Annotated[str, Field(pattern=r"^[a-z-]+$")]
    title: str
    paper: Paper
    language: str = ENGLISH
    words: dict[str, str]
    matter: dict[str, Any]


Order = PrintOrder | Mailing | Booklet


class Printout(_Serialisable):
    """The PDF or a mailing's ZIP, and what the organiser should know before printing it."""

    pdf: Annotated[bytes, Field(repr=False)] = b""
    zip: Annotated[bytes, Field(repr=False)] = b""
    warnings: tuple[str, ...] = ()
