"""A crew: what the room knows of it, and what is on its own sheet."""

from typing import Annotated, TypeVar

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.words import because, translated

from .i18n import tr, trn
from .names import ACTION_NAMES
from .scenario import rules_of
from .terms import (
    ACTIONS,
    MOST_STARS,
    TYPE_STARS,
    Contact,
    CrewAction,
    CrewType,
    Feature,
    Mode,
)

Stars = Annotated[int, Field(strict=True, ge=1, le=MOST_STARS)]


class Faction(kit.Faction):
    """A crew as the whole room knows it: its `type` once it is made, and what it is about."""

    type: CrewType | None = None
    mode: Mode = "building"


class OfCrew(kit.Record):
    """A record of one crew's. It is the crew's and the GMs' or, at an open table, everyone's."""

    faction: str


class Crew(OfCrew):
    """A crew's own choices. Its id is the faction's. `slots` is how many members it can have."""

    kind = "crew"

    ready: bool = False
    type: CrewType | None = None
    patron: str | None = None
    stars: dict[CrewAction, int] = Field(default_factory=lambda: starting_stars(None))
    friend: Contact | None = None
    enemy: Contact | None = None
    headquarters: str | None = None
    features: tuple[Feature, ...] = ()
    sitting_out: tuple[str, ...] = ()
    slots: int = 0

    @computed_field
    @property
    def has_a_patron(self) -> bool:
        return self.type == "allies"

    @computed_field
    @property
    def plans_killings(self) -> bool:
        """Only Killers can earn the upgrade for which it matters."""
        return self.type == "killers"


R = TypeVar("R", bound=OfCrew)


def starting_stars(crew_type: CrewType | None) -> dict[CrewAction, int]:
    extra = TYPE_STARS[crew_type] if crew_type else ()
    return {action: 1 + (action in extra) for action in ACTIONS}


def seen_by(table: kit.Table, faction: str) -> kit.Audience:
    return kit.EVERYONE if rules_of(table).open_table else kit.for_factions(faction)


def new(table: kit.Table, kind: type[R], faction: str, **fields: object) -> R:
    return table.new(kind, seen_by(table, faction), faction=faction, **fields)


def of_crew(table: kit.Table, kind: type[R], faction: str) -> list[R]:
    return [record for record in table.open(kind) if record.faction == faction]


def own(table: kit.Table, kind: type[R], record_id: str) -> R:
    record = table.named(kind, record_id)
    kit.require_own(table, record.faction)
    return record


def name_of(table: kit.Table, faction: str) -> str:
    return table.get(Faction, faction).name


def tell(table: kit.Table, faction: str, text: str) -> None:
    table.say(seen_by(table, faction), text)


def tell_news(table: kit.Table, faction: str, sentence: str, /, **places: object) -> None:
    """Tells the crew a `marked` sentence, in which `{crew}` is its name."""
    tell(table, faction, translated(sentence, crew=name_of(table, faction), **places))


def tell_move(table: kit.Table, faction: str, sentence: str, /, **places: object) -> None:
    """Tells the crew what was done for it, in a `marked` sentence whose `{player}` did it."""
    tell(table, faction, translated(sentence, player=kit.mover(table, faction), **places))


def require_ready(table: kit.Table, faction: str) -> Crew:
    crew = table.get(Crew, faction)
    if not crew.ready:
        raise kit.Refusal("conflict", tr("The crew is not made yet. Finish its seven steps first."))
    return crew


def require_change(old: R, edited: R, name: str) -> None:
    if edited == old:
        raise kit.Refusal("conflict", tr("That would change nothing about {name}.", name=name))


class ForCrew(kit.Command):
    """A player's own crew, or the one that a GM names."""

    senders = kit.PLAYER_OR_GM

    faction: kit.Id | None = None

    def crew(self, table: kit.Table) -> Crew:
        return table.get(Crew, kit.acting_faction(table, Faction, self.faction).id)

    def made_crew(self, table: kit.Table) -> Crew:
        return require_ready(table, self.crew(table).id)


class SetStars(kit.Command):
    """Sets a crew's stars in one action."""

    type = "stars.set"

    faction: kit.Id
    using: CrewAction
    stars: Stars
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        crew = require_ready(table, table.named(Faction, self.faction).id)
        places = {"crew": name_of(table, crew.id), "action": ACTION_NAMES[self.using]}
        if crew.stars[self.using] == self.stars:
            raise kit.Refusal(
                "conflict",
                trn(
                    "{crew}: {action} has {count} star already.",
                    "{crew}: {action} has {count} stars already.",
                    self.stars,
                    **places,
                ),
            )
        table.change(crew, stars=crew.stars | {self.using: self.stars})
        has = trn(
            "{crew}: {action} has {count} star now",
            "{crew}: {action} has {count} stars now",
            self.stars,
            **places,
        )
        tell(table, crew.id, because(has, self.reason))
