"""Effects: what a scenario calls results. Each checks, applies and describes itself."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Annotated, Any, NamedTuple, Self, get_args

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema
from typing_extensions import TypeVar

from roundkeeper.common.problems import Problem, unknown
from roundkeeper.common.values import Input
from roundkeeper.common.words import capitalised
from roundkeeper.kernel.feature import Feature
from roundkeeper.kernel.records import Record
from roundkeeper.kernel.table import Table

MOST_EFFECTS = 30
"""In one list."""

KnownIds = Mapping[str, Collection[str]]
"""The ids that an effect may name, by its field."""


class Link(NamedTuple):
    """Something that can set off effects, such as a scene."""

    kind: str
    id: str


@dataclass(frozen=True)
class Cause:
    """Why effects are applied."""

    words: str
    """The whole room may hear these, so they give no secret away."""
    faction: str | None = None
    """Whoever brought it about."""
    source: Record | None = None
    """What it came of, such as a roll."""
    public: bool = False
    """Whether the words say which faction is behind it."""
    seat: str | None = None
    """The player who brought it about, if one did."""
    deferred: dict[str, Callable[[], None]] = field(default_factory=dict)
    """What effects have left to do once all of this cause's are applied."""


class Wording(NamedTuple):
    """For whom effects are described."""

    secrets: bool = False
    """Whether hidden things may be named. If not, the words are fit for players."""
    for_all: bool = False
    """Whether no faction is behind it, so that it falls on every one."""
    rolled: bool = False


class Effect(Input):
    """A subclass has a field `type`, whose `Literal` is its name in a scenario."""

    def apply(self, table: Table, cause: Cause) -> None:
        raise NotImplementedError

    def describe(self, table: Table, wording: Wording) -> str:
        """In a few words, with no capital."""
        raise NotImplementedError

    def problems(self, key: str) -> Iterator[Problem]:
        """What is wrong with it in a scenario, where no roll is behind it."""
        return iter(())

    def unknown_names(self, key: str, known: KnownIds) -> Iterator[Problem]:
        for noun, ids in known.items():
            yield from unknown(f"{key}.{noun}", getattr(self, noun, None), noun, ids)

    def sets_off(self, scenario: Any) -> Iterable[Link]:
        """For finding scenes that would set themselves off."""
        return ()

    def scaled(self, scale: float) -> Self:
        """For a game that is busier by this much than the scenario was written for."""
        return self


E = TypeVar("E", bound=Effect, default=Effect)
"""In a scenario's models: any of the ruleset's effects."""


class AnyEffect:
    """In `Annotated[Effect, AnyEffect(…)]`, reads any of these effects and features' effects."""

    def __init__(self, *sources: Feature | type[Effect]) -> None:
        self._sources = sources

    def __get_pydantic_core_schema__(self, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        by_type = {
            get_args(effect.model_fields["type"].annotation): effect
            for each in self._sources
            for effect in (each.defined(Effect) if isinstance(each, Feature) else [each])
            if "type" in effect.model_fields
        }
        union: Any = reduce(or_, by_type.values())
        return handler.generate_schema(Annotated[union, Field(discriminator="type")])


def apply_effects(
    table: Table, effects: Iterable[Effect], cause: Cause, within: Cause | None = None
) -> None:
    """If these follow from effects that are still being applied, `within` is the cause of those."""
    if not table.triggers:
        return
    cause = replace(cause, deferred=within.deferred if within else {})
    for effect in effects:
        effect.apply(table, cause)
    for finish in () if within else cause.deferred.values():
        finish()


def describe_effects(table: Table, effects: Iterable[Effect], **wording: bool) -> tuple[str, ...]:
    """`wording` has the fields of a `Wording`."""
    return tuple(capitalised(each.describe(table, Wording(**wording))) for each in effects)


def scaled(number: int, scale: float) -> int:
    return max(-1_000_000, min(1_000_000, round(number * scale)))


def scaled_effects(effects: Iterable[E], scale: float) -> tuple[E, ...]:
    """For what happens to the room once, however many factions there are."""
    return tuple(each.scaled(scale) for each in effects)
