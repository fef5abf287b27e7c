"""Features, and the hooks by which the kernel and other features call them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import IntEnum
from functools import cached_property
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Generic, NamedTuple, TypeVar

from roundkeeper.kernel.game import Game
from roundkeeper.kernel.table import Table

T = TypeVar("T")


class Order(IntEnum):
    """When a handler runs. Within one order, features run as listed and the ruleset last."""

    RULES = 0
    DERIVED = 1
    """For what is worked out from all that the rules have done."""
    LAST = 2


class Handler(NamedTuple):
    hook: object
    value: object
    order: Order


class Hook(Generic[T]):
    """An extension point. `HOOK(value)` goes in a feature's `hooks`, and `HOOK.of` lists them."""

    def __call__(self, value: T, order: Order = Order.RULES) -> Handler:
        return Handler(self, value, order)

    def of(self, source: Table | Game) -> Sequence[T]:
        game = source.game if isinstance(source, Table) else source
        return game.ruleset.handlers.get(self, ())


SET_UP = Hook[Callable[[Table], None]]()
"""Lays out a new game's records."""
AFTER_COMMAND = Hook[Callable[[Table], None]]()
"""Runs after every command, an undo too, as part of the same entry. It may refuse."""


@dataclass(frozen=True, eq=False)
class Feature:
    """Brings every record, command and effect that is defined in its `package`.

    `deadlines` says, by kind of record, what happens when one falls due. `happenings` has words for
    the organiser, by name.
    """

    package: str
    _: KW_ONLY
    deadlines: Mapping[str, Callable[[Table, Any], object]] = field(default_factory=dict)
    happenings: Mapping[str, str] = field(default_factory=dict)
    hooks: Sequence[Handler] = ()

    def defined(self, base: type[T]) -> list[type[T]]:
        return [each for each in self._classes if issubclass(each, base)]

    @cached_property
    def _classes(self) -> list[type]:
        top = import_module(self.package)
        inner = walk_packages(getattr(top, "__path__", ()), f"{self.package}.")
        return [
            each
            for module in (top, *(import_module(found.name) for found in inner))
            for each in vars(module).values()
            if isinstance(each, type) and each.__module__ == module.__name__
        ]


def by_name(classes: Iterable[type[T]], attribute: str) -> dict[str, type[T]]:
    """Those that have the attribute, by its value. A subclass takes its parent's place."""
    named: dict[str, type[T]] = {}
    for each in classes:
        if (name := getattr(each, attribute, None)) and not issubclass(
            named.get(name, object), each
        ):
            named[name] = each
    return named


def defined_by(features: Iterable[Feature], base: type[T]) -> list[type[T]]:
    return [each for feature in features for each in feature.defined(base)]


def merged(tables: Iterable[Mapping[str, T]]) -> dict[str, T]:
    return {name: value for table in tables for name, value in table.items()}
