"""The keys that every scenario has. A feature adds its own in a subclass."""

from collections.abc import Iterable, Iterator, Sequence
from inspect import get_annotations, isclass
from typing import Annotated, ClassVar, Self, cast, get_args, get_origin

from pydantic import Field, model_validator

from roundkeeper.common.problems import Problem, ids_of, numbered, repeated_ids
from roundkeeper.common.values import Input, Name, Remark, Slug, V
from roundkeeper.i18n import ENGLISH, InLanguage, translated
from roundkeeper.kernel.effects import Effect, KnownIds, Link
from roundkeeper.kernel.game import Game, Settings
from roundkeeper.kernel.table import Table

SCENARIO_FORMAT = 1


class Setup(Input):
    """A table with an `id`. A scenario checks and scales any list of them, and their effects."""

    named_by: ClassVar[str] = ""
    """The field in which an effect gives such an id."""

    def scaled(self, scale: float) -> Self:
        return self


class ScenarioKeys(Input, Settings):
    """A subclass that overrides a method adds to what `super()` gives, so that all count."""

    format: Annotated[int, Field(strict=True, ge=1, le=SCENARIO_FORMAT)]
    ruleset: Slug
    title: Name
    blurb: Remark = ""
    premise: Remark = ""
    language: Name = ENGLISH

    @model_validator(mode="before")
    @classmethod
    def _translate_defaults(cls, given: object) -> object:
        """Puts `marked` text in the scenario's language, whoever is reading the file.

        It must be in a key's plain default: text, or tuples and dicts that hold it.
        """
        language = given.get("language") if isinstance(given, dict) else None
        if not (isinstance(given, dict) and isinstance(language, str)) or language == ENGLISH:
            return given
        usual = {key: field.default for key, field in cls.model_fields.items() if key not in given}
        with InLanguage(language if cls.has_the_language_key() else ENGLISH):
            worded = {key: _translated(default) for key, default in usual.items()}
        return {key: worded[key] for key in usual if worded[key] != usual[key]} | given

    @classmethod
    def has_the_language_key(cls) -> bool:
        """False if a ruleset that is older than the key has another use for it."""
        return next(e for e in cls.__mro__ if "language" in get_annotations(e)) is ScenarioKeys

    def written_in(self) -> str:
        return self.language if self.has_the_language_key() else ENGLISH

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
        for key in self._setup_keys():
            yield from repeated_ids(key, getattr(self, key))

    def warnings(self) -> Iterator[Problem]:
        """What can be played, but is probably a mistake. Asked only if there are no problems."""
        return iter(())

    def remarks(self) -> Iterator[Problem]:
        """What the editor shows beside a key, such as an outcome's odds. Asked despite problems."""
        return iter(())

    def known_ids(self) -> KnownIds:
        kinds = self._setup_keys().items()
        return {kind.named_by: ids_of(getattr(self, key)) for key, kind in kinds if kind.named_by}

    def effect_lists(self) -> Iterator[tuple[str, Sequence[Effect]]]:
        """Every list of effects that happens with no roll behind it, by its key."""
        for key in self._setup_keys():
            yield from _effects_in(key, getattr(self, key))

    def triggers(self) -> Iterator[tuple[Link, Iterable[Effect]]]:
        """Things that happen, each with the effects that can follow at once."""
        return iter(())

    def scaled(self, scale: float) -> Self:
        """What each faction can cause stays as written: there are more of them to cause it."""
        lists = {key: getattr(self, key) for key in self._setup_keys()}
        return self.but(**{key: [each.scaled(scale) for each in lists[key]] for key in lists})

    @classmethod
    def _setup_keys(cls) -> dict[str, type[Setup]]:
        return {
            key: kind
            for key, field in cls.model_fields.items()
            if get_origin(field.annotation) is tuple
            if isclass(kind := get_args(field.annotation)[0]) and issubclass(kind, Setup)
        }


def _translated(default: object) -> object:
    if isinstance(default, tuple):
        return tuple(map(_translated, default))
    if isinstance(default, dict):
        return {key: _translated(each) for key, each in default.items()}
    return translated(default) if isinstance(default, str) else default


def _effects_in(key: str, value: object) -> Iterator[tuple[str, Sequence[Effect]]]:
    if isinstance(value, Input):
        for name, inner in value:
            yield from _effects_in(f"{key}.{name}", inner)
    elif isinstance(value, tuple) and value and isinstance(value[0], Effect):
        yield key, value
    elif isinstance(value, tuple):
        for place, each in numbered(key, value):
            yield from _effects_in(place, each)
