"""The game's own words."""

from collections.abc import Iterator
from typing import Literal, Self, get_args

from roundkeeper import kit
from roundkeeper.kit.words import listed

Resource = Literal["supplies", "tools", "security"]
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

ACTIVITY_WORDS: dict[Activity, str] = {
    "scavenge": "scavenging",
    "build": "building",
    "hurry": "hurrying a project",
    "strike": "striking",
    "free": "free-form action",
}


def worse(position: Position) -> Position:
    return "risky" if position == "controlled" else "desperate"


def safer(position: Position) -> Position:
    return "risky" if position == "desperate" else "controlled"


def weaker(effect: Effect) -> Effect:
    return "standard" if effect == "great" else "limited"


def stronger(effect: Effect) -> Effect:
    return "standard" if effect == "limited" else "great"


def amount_of(amount: int, resource: Resource) -> str:
    return f"{amount} {resource.title()}"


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
