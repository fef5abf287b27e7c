"""The eleven upgrades. activities.py trains them."""

from typing import NamedTuple

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.words import because, translated
from roundkeeper.kit.world import Segmented

from .crews import Crew, OfCrew, name_of, new, own, tell, tell_move, tell_news
from .i18n import marked, tr, trn
from .names import ACTION_NAMES, UPGRADE_NAMES, actions_listed
from .terms import MOST_STARS, CrewAction, CrewType, UpgradeName

STARS_GIVEN = 2


class Terms(NamedTuple):
    crew: CrewType
    segments: int
    text: str = ""
    stars_in: tuple[CrewAction, ...] = ()

    @property
    def words(self) -> str:
        if self.text:
            return translated(self.text)
        return tr("Two stars in all, among {actions}.", actions=actions_listed(self.stars_in))


UPGRADES: dict[UpgradeName, Terms] = {
    "war_dogs": Terms("toughs", 4, marked("Two downtime activities each, even at war.")),
    "dangerous": Terms("toughs", 6, stars_in=("command", "aim", "smash")),
    "predators": Terms("killers", 4, marked("+1 die when carrying out a plan to kill.")),
    "deadly": Terms("killers", 6, stars_in=("sneak", "aim", "smash")),
    "avarice": Terms("thieves", 6, marked("+1 die when it took Coin to act.")),
    "everyone_steals": Terms("thieves", 6, stars_in=("sneak", "aim", "tinker")),
    "ghost_market": Terms(
        "traders",
        4,
        marked("Spirits buy from you. Agree with the GM what they want, and how they pay."),
    ),
    "silver_tongues": Terms("traders", 6, stars_in=("sneak", "study", "sway")),
    "leverage": Terms("traders", 6, marked("Each gain of Rep is 1 higher.")),
    "anointed": Terms(
        "allies", 4, marked("+1 die against the supernatural, and to heal its wounds.")
    ),
    "chosen": Terms("allies", 6, stars_in=("invoke", "study", "sway")),
}


class Upgrade(OfCrew, Segmented):
    """An upgrade's clock. It can be `trained` once a downtime. The Ghost Market has a `note`."""

    kind = "upgrade"
    no_such = marked("There is no such upgrade.")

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

    @computed_field
    @property
    def is_won(self) -> bool:
        return self.filled == self.segments

    @computed_field
    @property
    def is_request(self) -> bool:
        return bool(self.note) and not self.agreed

    def awaits_choice(self, crew: Crew) -> bool:
        """Whether it is earned, with terms to agree or a star for which there is room."""
        has_room = self.stars_left > 0 and any(crew.stars[e] < MOST_STARS for e in self.stars_in)
        return self.is_won and (not self.agreed if self.upgrade == "ghost_market" else has_room)


def lay_out_upgrades(table: kit.Table, crew: Crew) -> list[Upgrade]:
    return [
        new(
            table,
            Upgrade,
            crew.id,
            id=f"{crew.id} {name}",
            order=order,
            upgrade=name,
            name=translated(UPGRADE_NAMES[name]),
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
    if upgrade.is_won:
        earns = marked("{crew} earn {upgrade}. {effect}")
        tell_news(table, upgrade.faction, earns, upgrade=upgrade.name, effect=upgrade.text)
    else:
        stands = tr(
            "{upgrade} ({crew}) is at {filled} of {segments}",
            upgrade=upgrade.name,
            crew=name_of(table, upgrade.faction),
            filled=upgrade.filled,
            segments=upgrade.segments,
        )
        tell(table, upgrade.faction, because(stands, reason))


def _won(table: kit.Table, upgrade_id: str) -> Upgrade:
    upgrade = own(table, Upgrade, upgrade_id)
    if not upgrade.is_won:
        not_yet = trn(
            "{upgrade} is not yours yet. Train {count} more segment.",
            "{upgrade} is not yours yet. Train {count} more segments.",
            upgrade.segments - upgrade.filled,
            upgrade=upgrade.name,
        )
        raise kit.Refusal("conflict", not_yet)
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
        crew, action = table.get(Crew, upgrade.faction), ACTION_NAMES[self.using]
        if not upgrade.stars_in:
            raise kit.Refusal("conflict", tr("{upgrade} gives no stars.", upgrade=upgrade.name))
        if not upgrade.stars_left:
            raise kit.Refusal(
                "conflict",
                tr("{upgrade} gives two stars in all. Both are placed.", upgrade=upgrade.name),
            )
        kit.require_as_seen(self.was, upgrade.stars_left, tr("the crew’s stars"))
        if self.using not in upgrade.stars_in:
            only = actions_listed(upgrade.stars_in)
            raise kit.Refusal(
                "conflict",
                tr("{upgrade} gives stars only in {actions}.", upgrade=upgrade.name, actions=only),
            )
        stars = crew.stars[self.using] + 1
        if stars > MOST_STARS:
            raise kit.Refusal(
                "conflict",
                tr(
                    "{action} has {most} stars, and no action has more.",
                    action=action,
                    most=MOST_STARS,
                ),
            )
        table.change(crew, stars=crew.stars | {self.using: stars})
        table.change(upgrade, stars_left=upgrade.stars_left - 1)
        tell_move(
            table,
            crew.id,
            marked("{player} raises {action} to {stars}."),
            action=action,
            stars=trn("{count} star", "{count} stars", stars),
        )


class NoteGhostMarket(kit.Command):
    """Writes down the Ghost Market's trade. A player's words wait for a GM, and a GM's stand."""

    type = "upgrade.note"
    senders = kit.PLAYER_OR_GM

    upgrade: kit.Id
    text: kit.Text

    def apply(self, table: kit.Table) -> None:
        upgrade, agreed = _won(table, self.upgrade), table.actor.is_gm
        if upgrade.upgrade != "ghost_market":
            raise kit.Refusal("conflict", tr("Only the Ghost Market has terms to agree."))
        if upgrade.note == self.text and (upgrade.agreed or not agreed):
            raise kit.Refusal("conflict", tr("The note says that already."))
        table.change(upgrade, note=self.text, agreed=agreed)
        player = kit.mover(table, upgrade.faction)
        if agreed:
            does = tr("{player} agrees the Ghost Market’s terms", player=player)
        else:
            does = tr("{player} suggests the Ghost Market’s terms", player=player)
        tell(table, upgrade.faction, because(does, self.text))


class TickUpgrade(kit.Command):
    """Moves an upgrade's clock by `by` segments, with no training."""

    type = "upgrade.tick"

    upgrade: kit.Id
    by: kit.Difference
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        upgrade = own(table, Upgrade, self.upgrade)
        if not self.by or upgrade.filled == (upgrade.segments if self.by > 0 else 0):
            raise kit.Refusal(
                "conflict", tr("That would leave {upgrade} as it is.", upgrade=upgrade.name)
            )
        advance(table, upgrade, self.by, self.reason)
