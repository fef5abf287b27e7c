"""Factions, their banners and briefs, and who may act for one."""

from typing import ClassVar, TypeVar

from typing_extensions import TypedDict

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Id, Json
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.kernel.effects import Cause, Effect, Wording
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

from .activity import note_move
from .emblems import EMBLEMS


class Faction(Record):
    """A faction as the whole room knows it. A crew is one too, with its `banner`.

    `emblem` is a name or an SVG path. A crew's is sent empty if it is its banner's path.
    """

    kind = "faction"
    no_such = marked("There is no such faction.")

    order: int
    name: str
    colour: str
    emblem: str
    motto: str
    banner: str | None = None

    def sent(self) -> Json:
        is_a_copy = self.banner and self.emblem not in EMBLEMS
        return super().sent() | {"emblem": "" if is_a_copy else self.emblem}


class Banner(Record):
    """A big faction, which plays as several crews with one brief and one channel."""

    kind = "banner"

    order: int
    name: str
    colour: str
    emblem: str
    motto: str


class Look(TypedDict):
    """What a reply needs to hold for a screen to draw a faction or a banner."""

    id: str
    name: str
    colour: str
    emblem: str


class Brief(Record):
    """What only a faction's own members are told. Its id is the faction's, or the banner's."""

    kind = "brief"

    faction: str
    text: str
    secret_goal: str


F = TypeVar("F", bound=Faction)


def acting_faction(table: Table, kind: type[F], named: str | None) -> F:
    """A player's own faction, or the one for which a GM is acting."""
    if table.actor.is_gm:
        if named is None:
            raise Refusal("malformed", tr("Say which faction this is for."), field="faction")
        faction = table.known(kind, named)
        note_move(table, faction.id, table.actor.name)
        return faction
    if table.actor.faction is None or named not in (None, table.actor.faction):
        raise Refusal("forbidden", tr("You can only act for your own faction."))
    return table.get(kind, table.actor.faction)


def require_own(table: Table, faction: str) -> None:
    """Refuses a player who is not of this faction."""
    if not table.actor.is_gm and table.actor.faction != faction:
        raise Refusal("forbidden", tr("That is up to another faction."))


def side_named(table: Table, side: str) -> Faction | Banner:
    """A faction or a banner, by its id."""
    return table.find(Banner, side) or table.known(Faction, side)


def crews_of(table: Table, side: str | None) -> list[Faction]:
    """A faction, the crews under a banner, or with no name every faction."""
    named = side and side_named(table, side).id
    return [each for each in table.open(Faction) if not named or named in (each.id, each.banner)]


def mover(table: Table, faction_id: str) -> str:
    """Who is making a faction's move, as the story names them."""
    name = table.get(Faction, faction_id).name
    if table.actor.is_gm:
        # Translators: A GM who acts for a faction. This is the subject of a sentence.
        return tr("{name}, for {faction},", name=table.actor.name, faction=name)
    return f"{table.actor.name} ({name})"


def factions_touched(table: Table) -> list[str]:
    """Those named in the `faction` of any record that has changed, before or after."""
    records = (*table.drafts.values(), *map(table.game.state.at_ref, table.drafts))
    named = {getattr(record, "faction", None) for record in records}
    return sorted(each for each in named if each and table.at_ref(("faction", each)))


class FactionEffect(Effect):
    """Falls on the `faction`, or else on the one that brought it about, or else on every one."""

    for_all: ClassVar[str] = marked("{effect} for all")

    faction: Id | None = None

    def apply(self, table: Table, cause: Cause) -> None:
        for crew in crews_of(table, self.faction or cause.faction):
            self.apply_to(table, crew.id, cause)

    def describe(self, table: Table, wording: Wording) -> str:
        side = table.find(Faction, self.faction) or table.find(Banner, self.faction)
        effect = self.words(table, wording)
        if side:
            return tr("{effect} for {faction}", effect=effect, faction=side.name)
        return translated(self.for_all, effect=effect) if wording.for_all else effect

    def apply_to(self, table: Table, faction: str, cause: Cause) -> None:
        raise NotImplementedError

    def words(self, table: Table, wording: Wording) -> str:
        """Without saying on whom it falls."""
        raise NotImplementedError
