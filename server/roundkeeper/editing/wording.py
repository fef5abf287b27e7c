"""What a schema cannot say about a form: labels, help, order, and which ids a field may name.

It is read from a `form.toml` in each feature, and beside each of a scenario model's classes.
Whatever has no words still gets a field, labelled with its key. docs/editor.md lists the keys.
"""

import sys
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Literal

from pydantic import Field

from roundkeeper.common.values import Input, Json
from roundkeeper.features.standard import STANDARD, Scenario
from roundkeeper.kit.ruleset import Ruleset

FILE = "form.toml"


class FieldWords(Input):
    label: str = ""
    help: str = ""
    under: str = ""
    unset: str = ""
    needed: bool = False
    names: str = ""
    picker: Literal["colour", "emblem", "upload"] | None = None
    noun: str = ""
    choices: dict[str, str] = Field(default_factory=dict)
    only_if: dict[str, str | bool | int] = Field(default_factory=dict)
    kept: tuple[str, ...] = ()
    reserved: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    fills_in: str = ""
    keyed_by: str = ""
    where: dict[str, str] = Field(default_factory=dict)
    if_set: tuple[str, ...] = ()
    not_in: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    brings: Json = Field(default_factory=dict)
    ticks: bool = False
    own: bool = False
    kept_if: str = ""
    apart_from: str = ""
    also_in: str = ""


class Way(Input):
    """One of the sets of keys that a table chooses between."""

    label: str
    keys: tuple[str, ...]


class TableWords(Input):
    noun: str = ""
    title: str = ""
    gist: str = ""
    known_by: str = ""
    ways: tuple[Way, ...] = ()
    order: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    starts: Json = Field(default_factory=dict)
    fields: dict[str, FieldWords] = Field(default_factory=dict)


class VariantWords(Input):
    label: str = ""
    title: str = ""
    help: str = ""
    under: str = ""
    offered: bool = True
    leads: bool = False


class SectionWords(Input):
    place: int
    label: str
    help: str = ""
    keys: tuple[str, ...]


class Wording(Input):
    sections: dict[str, SectionWords] = Field(default_factory=dict)
    tables: dict[str, Json] = Field(default_factory=dict)
    variants: dict[str, VariantWords] = Field(default_factory=dict)
    add: dict[str, str] = Field(default_factory=dict)
    figures: dict[str, str] = Field(default_factory=dict)
    mends: dict[str, str] = Field(default_factory=dict)
    phone: bool = False

    def table(self, lineage: Iterable[str]) -> TableWords:
        """For a model, given the names of its classes from the most general down."""
        return TableWords.model_validate(_merged(self.tables.get(name, {}) for name in lineage))


def wording_of(ruleset: Ruleset) -> Wording:
    classes = (each for each in reversed(ruleset.scenario.__mro__) if issubclass(each, Scenario))
    # The standard ones come first, so that a ruleset's words go over theirs.
    packages = dict.fromkeys(each.package for each in STANDARD)
    packages |= dict.fromkeys(sys.modules[each.__module__].__package__ or "" for each in classes)
    packages |= dict.fromkeys(each.package for each in ruleset.features)
    found = (files(package) / FILE for package in packages if package)
    layers = (tomllib.loads(file.read_text(encoding="utf-8")) for file in found if file.is_file())
    return Wording.model_validate(_merged(layers))


def in_words(key: str) -> str:
    return key.replace("_", " ").replace("-", " ").capitalize()


def _merged(layers: Iterable[Json]) -> Json:
    merged: Json = {}
    for layer in layers:
        for key, value in layer.items():
            is_table = isinstance(value, dict)
            merged[key] = _merged((merged.get(key, {}), value)) if is_table else value
    return merged
