"""The keys that every scenario has. A feature adds its own in a subclass."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Self, cast

from pydantic import Field

from roundkeeper.common.problems import Problem, numbered
from roundkeeper.common.values import Input, Name, Remark, Slug, V
from roundkeeper.kernel.effects import Effect, KnownIds, Link
from roundkeeper.kernel.game import Game, Settings
from roundkeeper.kernel.table import Table

SCENARIO_FORMAT = 1


class ScenarioKeys(Input, Settings):
    """A subclass that overrides a method adds to what `super()` gives, so that all count."""

    format: Annotated[int, Field(strict=True, ge=1, le=SCENARIO_FORMAT)]
    ruleset: Slug
    title: Name
    blurb: Remark = ""
    premise: Remark = ""

    @classmethod
    def of(cls, source: Table | Game) -> Self:
        """The game's scenario, as this type."""
        return cast(Self, (source.game if isinstance(source, Table) else source).scenario)

    def listed(self, key: str, kind: type[V]) -> list[V]:
        """A key's tables. None, if a ruleset that is older than the key has another use for it."""
        given = getattr(self, key)
        return (
            [each for each in given if isinstance(each, kind)] if isinstance(given, tuple) else []
        )

    def problems(self) -> Iterator[Problem]:
        """What is wrong between keys that are each well formed."""
        known = self.known_ids()
        for key, effects in self.effect_lists():
            for place, effect in numbered(key, effects):
                yield from effect.unknown_names(place, known)
                yield from effect.problems(place)

    def warnings(self) -> Iterator[Problem]:
        """What can be played, but is probably a mistake. Asked only if there are no problems."""
        return iter(())

    def remarks(self) -> Iterator[Problem]:
        """What the editor shows beside a key, such as an outcome's odds."""
        return iter(())

    def known_ids(self) -> KnownIds:
        return {}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        """Every list of effects that happens with no roll behind it, by its key."""
        return iter(())

    def triggers(self) -> Iterator[tuple[Link, Iterable[Effect]]]:
        """Things that happen, each with the effects that can follow at once."""
        return iter(())

    def scaled(self, scale: float) -> Self:
        """What each faction can cause stays as written: there are more of them to cause it."""
        return self
