"""The installed rulesets and the scenarios that come with them, each loaded when asked for."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.resources.abc import Traversable

from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.scenario import Scenario
from roundkeeper.engine.scenario_file import read_scenario

ENTRY_POINT_GROUP = "roundkeeper.rulesets"


class _Rulesets(Mapping[str, Ruleset]):
    def __init__(self) -> None:
        self._points = {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}

    def __getitem__(self, name: str) -> Ruleset:
        ruleset: Ruleset = self._points[name].load()
        if ruleset.id != name:
            raise ValueError(f"rename the entry point “{name}” to its ruleset's id, “{ruleset.id}”")
        return ruleset

    def __contains__(self, name: object) -> bool:
        return name in self._points

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._points))

    def __len__(self) -> int:
        return len(self._points)


class _Scenarios(Mapping[str, Scenario]):
    def __init__(self, rulesets: Mapping[str, Ruleset]) -> None:
        self._rulesets = rulesets
        self._read: dict[str, Scenario] = {}

    def __getitem__(self, name: str) -> Scenario:
        if name not in self._read:
            if (file := self._file(name)) is None:
                raise KeyError(name)
            self._read[name] = read_scenario(file.read_bytes(), file.name, self._rulesets)
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._file(name) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._names()))

    def __len__(self) -> int:
        return len(self._names())

    def _names(self) -> set[str]:
        return {name for ruleset in self._rulesets.values() for name in _files_of(ruleset)}

    def _file(self, name: str) -> Traversable | None:
        # A ruleset of the same name goes first, which saves loading the others.
        for ruleset in sorted(self._rulesets, key=lambda each: each != name):
            if name in (files := _files_of(self._rulesets[ruleset])):
                return files[name]
        return None


def _files_of(ruleset: Ruleset) -> dict[str, Traversable]:
    files = (file for file in ruleset.bundled.iterdir() if file.name.endswith(".toml"))
    return {file.name.removesuffix(".toml"): file for file in files}


@cache
def installed() -> Mapping[str, Ruleset]:
    """By id, which is also the name of each one's entry point."""
    return _Rulesets()


@cache
def bundled() -> Mapping[str, Scenario]:
    """By file name, without `.toml`."""
    return _Scenarios(installed())
