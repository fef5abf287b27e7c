"""The eleven upgrades. activities.py trains them."""

from typing import NamedTuple

from roundkeeper import kit
from roundkeeper.kit.words import because, counted, listed
from roundkeeper.kit.world import Segmented
from roundkeeper.rulesets.underworld.crews import tell_move

from .crews import Crew, OfCrew, name_of, new, own, tell
from .terms import MOST_STARS, CrewAction, CrewType, UpgradeName, title

STARS_GIVEN = 2


class Terms(NamedTuple):
    crew: CrewType
    segments: int
    text: str = ""
    stars_in: tuple[CrewAction, ...] = ()

    @property
    def words(self) -> str:
        return self.text or f"Two stars in all, among {listed(map(title, self.stars_in))}."


UPGRADES: dict[UpgradeName, Terms] = {
    "war_dogs": Terms("toughs", 4, "Two downtime activities each, even at war."),
    "dangerous": Terms("toughs", 6, stars_in=("command", "aim", "smash")),
    "predators": Terms("killers", 4, "+1 die when carrying out a plan to kill."),
    "deadly": Terms("killers", 6, stars_in=("sneak", "aim", "smash")),
    "avarice": Terms("thieves", 6, "+1 die when it took Coin to act."),
    "everyone_steals": Terms("thieves", 6, stars_in=("sneak", "aim", "tinker")),
    "ghost_market": Terms(
        "traders", 4, "Spirits buy from you. Agree with the GM what they want, and how they pay."
    ),
    "silver_tongues": Terms("traders", 6, stars_in=("sneak", "study", "sway")),
    "leverage": Terms("traders", 6, "Each gain of Rep is 1 higher."),
    "anointed": Terms("allies", 4, "+1 die against the supernatural, and to heal its wounds."),
    "chosen": Terms("allies", 6, stars_in=("invoke", "study", "sway")),
}


class Upgrade(OfCrew, Segmented):
    """An upgrade's clock. It can be `trained` once a downtime. The Ghost Market has a `note`."""

    kind = "upgrade"

    order: int
    upgrade: UpgradeName
    name: str
    text: str
    segments: int
    filled: int = 0
    trained: bool = False
    stars_in: tuple[CrewAction, ...]
    stars_left: int
    note: str = ""
    agreed: bool = False

    @property
    def is_won(self) -> bool:
        return self.filled == self.segments

    @property
    def is_request(self) -> bool:
        return bool(self.note) and not self.agreed


def lay_out_upgrades(table: kit.Table, crew: Crew) -> list[Upgrade]:
    return [
        new(
            table,
            Upgrade,
            crew.id,
            id=f"{crew.id} {name}",
            order=order,
            upgrade=name,
            name=title(name),
            text=terms.words,
            segments=terms.segments,
            stars_in=terms.stars_in,
            stars_left=STARS_GIVEN if terms.stars_in else 0,
        )
        for order, (name, terms) in enumerate(UPGRADES.items())
        if terms.crew == crew.type
    ]


def has(table: kit.Table, faction: str, name: UpgradeName) -> bool:
    upgrade = table.find(Upgrade, f"{faction} {name}")
    return upgrade is not None and upgrade.is_won


def advance(table: kit.Table, upgrade: Upgrade, by: int, reason: str = "") -> None:
    upgrade = table.change(upgrade, filled=max(0, min(upgrade.segments, upgrade.filled + by)))
    crew = name_of(table, upgrade.faction)
    if upgrade.is_won:
        tell(table, upgrade.faction, f"{crew} earn {upgrade.name}. {upgrade.text}")
    else:
        stands = f"{upgrade.name} ({crew}) is at {upgrade.filled} of {upgrade.segments}"
        tell(table, upgrade.faction, because(stands, reason))


def _won(table: kit.Table, upgrade_id: str) -> Upgrade:
    upgrade = own(table, Upgrade, upgrade_id)
    if not upgrade.is_won:
        left = counted(upgrade.segments - upgrade.filled, "more segment")
        raise kit.Refusal("conflict", f"{upgrade.name} is not yours yet. Train {left}.")
    return upgrade


class PlaceStar(kit.Command):
    """Puts one of an upgrade's two stars in an action.

    Refused if its `stars_left` is no longer what it `was`.
    """

    type = "upgrade.star"
    senders = kit.PLAYER_OR_GM

    upgrade: kit.Id
    using: CrewAction
    was: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        upgrade = _won(table, self.upgrade)
        crew, action = table.get(Crew, upgrade.faction), title(self.using)
        if not upgrade.stars_in:
            raise kit.Refusal("conflict", f"{upgrade.name} gives no stars.")
        if not upgrade.stars_left:
            raise kit.Refusal(
                "conflict", f"{upgrade.name} gives two stars in all. Both are placed."
            )
        kit.require_as_seen(self.was, upgrade.stars_left, "the crew’s stars")
        if self.using not in upgrade.stars_in:
            only = listed(map(title, upgrade.stars_in))
            raise kit.Refusal("conflict", f"{upgrade.name} gives stars only in {only}.")
        stars = crew.stars[self.using] + 1
        if stars > MOST_STARS:
            raise kit.Refusal(
                "conflict", f"{action} has {MOST_STARS} stars, and no action has more."
            )
        table.change(crew, stars=crew.stars | {self.using: stars})
        table.change(upgrade, stars_left=upgrade.stars_left - 1)
        tell_move(table, crew.id, f"raises {action} to {stars} stars.")


class NoteGhostMarket(kit.Command):
    """Writes down the Ghost Market's trade. A player's words wait for a GM, and a GM's stand."""

    type = "upgrade.note"
    senders = kit.PLAYER_OR_GM

    upgrade: kit.Id
    text: kit.Text

    def apply(self, table: kit.Table) -> None:
        upgrade, agreed = _won(table, self.upgrade), table.actor.is_gm
        if upgrade.upgrade != "ghost_market":
            raise kit.Refusal("conflict", "Only the Ghost Market has terms to agree.")
        if upgrade.note == self.text and (upgrade.agreed or not agreed):
            raise kit.Refusal("conflict", "The note says that already.")
        table.change(upgrade, note=self.text, agreed=agreed)
        does = f"{'agrees' if agreed else 'suggests'} the Ghost Market’s terms"
        tell_move(table, upgrade.faction, because(does, self.text))


class TickUpgrade(kit.Command):
    """Moves an upgrade's clock by `by` segments, with no training."""

    type = "upgrade.tick"

    upgrade: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        upgrade = own(table, Upgrade, self.upgrade)
        if not self.by or upgrade.filled == (upgrade.segments if self.by > 0 else 0):
            raise kit.Refusal("conflict", f"That would leave {upgrade.name} as it is.")
        advance(table, upgrade, self.by, self.reason)
