"""An offer of counters, between two factions or two players."""

from roundkeeper.kit import world
from roundkeeper.kit.words import listed

from .parties import Party


class Offer(world.Offer):
    """A trade, gift or request put `to` another faction. What it would `give` is held.

    One between players is from a `seat` to another, `to_seat`. `to_name` is the receiver's, and
    `names` has the counters' names.
    """

    seat: str | None
    to_seat: str | None
    to_name: str
    names: dict[str, str]

    @property
    def maker(self) -> Party:
        return Party(self.faction, self.seat)

    @property
    def taker(self) -> Party:
        return Party(self.to, self.to_seat)

    def in_words(self, goods: world.Goods) -> str:
        return listed(f"{n:,} {self.names[name]}" for name, n in goods.items()) if goods else ""
