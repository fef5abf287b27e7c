"""The game's own words."""

from collections.abc import Iterator
from typing import Literal, Self, get_args

from roundkeeper import kit
from roundkeeper.kit.words import capitalised, listed, translated

from .i18n import marked, trn

Resource = Literal["supplies", "tools", "security"]
Payment = Resource | Literal["contempt"]
Position = Literal["controlled", "risky", "desperate"]
Effect = Literal["limited", "standard", "great"]
Activity = Literal["scavenge", "build", "hurry", "strike", "free"]
Outcome = Literal["bad", "partial", "critical"]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
POSITIONS: tuple[Position, ...] = get_args(Position)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
ACTIVITIES: tuple[Activity, ...] = get_args(Activity)
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

COUNCIL, ACTION, RECKONING = "council", "action", "reckoning"

RESOURCE_NAMES: dict[Payment, str] = {
    "supplies": marked("Supplies"),
    "tools": marked("Tools"),
    "security": marked("Security"),
    "contempt": marked("Contempt"),
}
ACTIVITY_NAMES: dict[Activity, str] = {
    "scavenge": marked("Scavenge"),
    "build": marked("Build"),
    "hurry": marked("Hurry"),
    "strike": marked("Strike"),
    "free": marked("Free-form"),
}
EFFECT_NAMES: dict[Effect, str] = {
    "limited": marked("Limited"),
    "standard": marked("Standard"),
    "great": marked("Great"),
}

# These stand inside a sentence.
ACTIVITY_WORDS: dict[Activity, str] = {
    "scavenge": marked("scavenging"),
    "build": marked("building"),
    "hurry": marked("hurrying a project"),
    "strike": marked("striking"),
    "free": marked("free-form action"),
}
POSITION_WORDS: dict[Position, str] = {
    "controlled": marked("controlled"),
    "risky": marked("risky"),
    "desperate": marked("desperate"),
}
EFFECT_WORDS: dict[Effect, str] = {
    "limited": marked("limited effect"),
    "standard": marked("standard effect"),
    "great": marked("great effect"),
}


def worse(position: Position) -> Position:
    return "risky" if position == "controlled" else "desperate"


def safer(position: Position) -> Position:
    return "risky" if position == "desperate" else "controlled"


def weaker(effect: Effect) -> Effect:
    return "standard" if effect == "great" else "limited"


def stronger(effect: Effect) -> Effect:
    return "standard" if effect == "limited" else "great"


def amount_of(amount: int, of: Payment) -> str:
    match of:
        case "supplies":
            return trn("{count} Supplies", "{count} Supplies", amount)
        case "tools":
            return trn("{count} Tools", "{count} Tools", amount)
        case "security":
            return trn("{count} Security", "{count} Security", amount)
        case "contempt":
            return trn("{count} Contempt", "{count} Contempt", amount)


def change_of(by: int, of: Payment) -> str:
    """As in "+2 Tools"."""
    return ("−" if by < 0 else "+") + amount_of(abs(by), of)


def position_name(position: Position) -> str:
    return capitalised(translated(POSITION_WORDS[position]))


class Resources(kit.Input):
    supplies: kit.Count = 0
    tools: kit.Count = 0
    security: kit.Count = 0

    def __getitem__(self, resource: Resource) -> int:
        amount: int = getattr(self, resource)
        return amount

    def __bool__(self) -> bool:
        return any(self.amounts())

    def __str__(self) -> str:
        return listed(amount_of(amount, resource) for resource, amount in self.amounts())

    def amounts(self) -> Iterator[tuple[Resource, int]]:
        return ((resource, self[resource]) for resource in RESOURCES if self[resource])

    def plus(self, resource: Resource, by: int) -> Self:
        return self.model_copy(update={resource: max(0, min(1_000_000, self[resource] + by))})

    @classmethod
    def one(cls, resource: Resource) -> Self:
        return cls().plus(resource, 1)
