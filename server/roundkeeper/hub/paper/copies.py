"""What one printed thing says. A game's settings hold a list of these, so backups do too."""

from typing import Literal, get_args

from pydantic import ConfigDict

from roundkeeper.common.values import Value

Kind = Literal[
    "cards", "spares", "tags", "badges", "packets", "posters", "props", "briefs", "door-list",
    "cast-list", "address",
]  # fmt: skip
"""Each is also the name of its PDF. `address` is the new-address poster."""
KINDS: tuple[Kind, ...] = get_args(Kind)
WITH_A_SEATS_CODE: tuple[Kind, ...] = ("cards", "packets")


class PrintedCopy(Value):
    """One card, tag, badge, packet or brief, or all of any other kind. It holds no code."""

    model_config = ConfigDict(extra="ignore")

    kind: Kind
    id: str = ""
    """The seat, sheet or faction that it belongs to."""
    name: str = ""
    """The name by which it is found in the pile."""
    reissued: int = 0
    """For a card or a packet, which of its seat's codes it holds."""
    details: tuple[str | None, ...] | None = None
    """Whatever else on it can go out of date. None if that is not known."""
    address: str | None = None
    """None for a kind that holds no address."""
    wifi: str | None = None
    """The fingerprint of its Wi-Fi code, empty if it has none, and None if its kind never has."""
    assumed: bool = False
    """Whether it may never have been printed: the first release did not record which kinds were."""
    count: int = 0
    """For spare cards, how many."""
    waiting: bool = False
    """Whether it is the card of someone not yet let in, who does not need one."""
    any_name: bool = False
    """Whether an earlier name will do, as the player's does on the tag of their character."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}" if self.id else self.kind
