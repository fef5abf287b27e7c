"""An offer of counters, between two factions or two players."""

from pydantic import Field

from roundkeeper.kit import world
from roundkeeper.kit.words import listed, number

from .parties import Party


class Offer(world.Offer):
    """A trade, gift or request put `to` another faction. What it would `give` is held.

    One between players is from a `seat` to another, `to_seat`. `to_name` is the receiver's, and
    `names` has the counters' names. `singulars` has those for an amount of 1, where they differ.
    """

    seat: str | None
    to_seat: str | None
    to_name: str
    names: dict[str, str]
    singulars: dict[str, str] = Field(default_factory=dict)

    @property
    def maker(self) -> Party:
        return Party(self.faction, self.seat)

    @property
    def taker(self) -> Party:
        return Party(self.to, self.to_seat)

    def in_words(self, goods: world.Goods) -> str:
        ones = self.names | self.singulars
        words = [f"{number(n)} {(ones if n == 1 else self.names)[id_]}" for id_, n in goods.items()]
        return listed(words) if words else ""
