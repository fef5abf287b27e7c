"""The installed rulesets and the scenarios that come with them.

Roundkeeper's own are loaded when asked for. A plugin, which is one from another package, is tried
out first, and left out if it is broken. A file `NAME.LANGUAGE.toml` is a translation of `NAME`.
"""

import logging
import re
import sys
from _thread import RLock
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from importlib.resources.abc import Traversable

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import tr
from roundkeeper.i18n.language import own_name
from roundkeeper.kernel.feature import defined_by
from roundkeeper.kernel.records import Record
from roundkeeper.kit.mistakes import mistakes
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.scenario_file import ScenarioError, read_scenario

ENTRY_POINT_GROUP = "roundkeeper.rulesets"
_OWN = f"{__name__}."
_TRANSLATION = re.compile(r"(.+)\.([a-z]{2,3}(?:-\w+)*)")

log = logging.getLogger(__name__)

_IMPORTING = RLock()
"""A real lock. In a hub Python's own are gevent's, which can hang between two threads."""


class _MistakeError(Exception):
    """A known mistake in a plugin. Its message is enough, so it is logged with no traceback."""


class _Rulesets(Mapping[str, Ruleset]):
    """Roundkeeper's own come first."""

    def __init__(self) -> None:
        points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda p: (p.name, p.value))
        self.own = {each.name: each for each in points if each.value.startswith(_OWN)}
        self.plugins: dict[str, Ruleset] = {}
        self.faults: list[str] = []
        for point in points:
            if not point.value.startswith(_OWN):
                self._add_plugin(point)

    def __getitem__(self, name: str) -> Ruleset:
        return self.plugins.get(name) or _load(self.own[name])

    def __contains__(self, name: object) -> bool:
        return name in self.own or name in self.plugins

    def __iter__(self) -> Iterator[str]:
        return iter((*self.own, *self.plugins))

    def __len__(self) -> int:
        return len(self.own) + len(self.plugins)

    def _add_plugin(self, point: EntryPoint) -> None:
        try:
            if point.name in self:
                raise _MistakeError("another ruleset has that id, so give it one of its own")
            with redirect_stdout(sys.stderr):  # A child process answers on stdout.
                ruleset = _load(point)
            if mistake := next(mistakes(ruleset), None):
                raise _MistakeError(mistake)
            for model in (
                ruleset.scenario_type,
                *ruleset.kinds.values(),
                *ruleset.command_types.values(),
            ):
                model.model_rebuild()
            if not ruleset.bundled.is_dir():
                raise _MistakeError("its “bundled” folder of scenarios is missing")
        except (Exception, SystemExit) as error:  # noqa: BLE001 - an import can raise anything
            package = point.dist.name if point.dist else point.module
            self.faults.append(_fault(f"ruleset “{point.name}” of the package {package}", error))
        else:
            self.plugins[point.name] = ruleset


class _Scenarios(Mapping[str, Scenario]):
    def __init__(self, rulesets: _Rulesets) -> None:
        self._rulesets = rulesets
        self._read: dict[str, Scenario] = {}
        self._translations: dict[tuple[str, str], Scenario] = {}

    def __getitem__(self, name: str) -> Scenario:
        if name not in self._read:
            file = self._own_file(name)
            self._read[name] = self._from(file) if file else self.of_plugins[0][name]
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and bool(self._own_file(name) or name in self.of_plugins[0])

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._names()))

    def __len__(self) -> int:
        return len(self._names())

    def translation(self, name: str, language: str) -> Scenario | None:
        """The scenario with its own text in that language, if it has been written in it."""
        if self[name].written_in() == language:
            return self[name]
        if (name, language) not in self._translations and self._own_file(name):
            ruleset = self._rulesets[self[name].ruleset]
            if file := _translations_of(ruleset, name).get(language):
                self._translations[name, language] = self._from(file).but(language=language)
        return self._translations.get((name, language))

    def in_language(self, name: str, language: str | None) -> Scenario:
        """To be played in that language, translated if it can be. With none, in its own."""
        scenario = played_in(language, self[name], self._rulesets)
        return self.translation(name, scenario.written_in()) or scenario

    @cached_property
    def of_plugins(self) -> tuple[dict[str, Scenario], list[str]]:
        """Those that can be played, and a sentence about each of the rest."""
        sound: dict[str, Scenario] = {}
        faults = []
        for ruleset in self._rulesets.plugins.values():
            for name, file in _files_of(ruleset).items():
                try:
                    if name in sound or self._own_file(name):
                        raise _MistakeError("another scenario has that name, so rename its file")
                    sound[name] = self._from(file)
                except Exception as error:  # noqa: BLE001 - a plugin's checks can raise anything
                    faults.append(_fault(f"scenario “{name}” of the ruleset “{ruleset.id}”", error))
                else:
                    faults += self._add_translations(ruleset, name)
        return sound, faults

    def _add_translations(self, ruleset: Ruleset, name: str) -> Iterator[str]:
        for language, file in _translations_of(ruleset, name).items():
            try:
                self._translations[name, language] = self._from(file).but(language=language)
            except Exception as error:  # noqa: BLE001 - a plugin's checks can raise anything
                yield _fault(f"scenario “{name}.{language}” of the ruleset “{ruleset.id}”", error)

    def _from(self, file: Traversable) -> Scenario:
        return read_scenario(file.read_bytes(), file.name, self._rulesets)

    def _names(self) -> set[str]:
        own = (name for each in self._rulesets.own for name in _files_of(self._rulesets[each]))
        return {*own, *self.of_plugins[0]}

    def _own_file(self, name: str) -> Traversable | None:
        # A ruleset of the same name goes first, which saves loading the others.
        for ruleset in sorted(self._rulesets.own, key=lambda each: each != name):
            if name in (files := _files_of(self._rulesets[ruleset])):
                return files[name]
        return None


def _load(point: EntryPoint) -> Ruleset:
    with _IMPORTING:
        ruleset = point.load()
        if isinstance(ruleset, Ruleset):
            defined_by(ruleset.features, Record)  # This imports their modules.
    if not isinstance(ruleset, Ruleset):
        raise _MistakeError(f"its entry point must name a Ruleset, and {point.value} is not one")
    if ruleset.id != point.name:
        raise _MistakeError(f"rename its entry point to the ruleset's id, “{ruleset.id}”")
    return ruleset


def _files_of(ruleset: Ruleset) -> dict[str, Traversable]:
    """Its scenarios, without their translations."""
    files = _toml_files(ruleset)
    translations = (_TRANSLATION.fullmatch(name) for name in files)
    skipped = {found[0] for found in translations if found and found[1] in files}
    return {name: file for name, file in files.items() if name not in skipped}


def _translations_of(ruleset: Ruleset, name: str) -> dict[str, Traversable]:
    """By language."""
    files = ((_TRANSLATION.fullmatch(stem), file) for stem, file in _toml_files(ruleset).items())
    return {found[2]: file for found, file in files if found and found[1] == name}


def _toml_files(ruleset: Ruleset) -> dict[str, Traversable]:
    files = (file for file in ruleset.bundled.iterdir() if file.name.endswith(".toml"))
    return {file.name.removesuffix(".toml"): file for file in files}


def _fault(what: str, error: BaseException) -> str:
    foreseen = isinstance(error, _MistakeError | ScenarioError)
    why = str(error) if foreseen else f"{type(error).__name__}: {error}"
    sentence = f"The {what} is left out: {' '.join(why.split()).rstrip('.')}."
    log.error("%s", sentence, exc_info=None if foreseen else error)
    return sentence


@cache
def installed() -> _Rulesets:
    """By id, which is also the name of each one's entry point."""
    return _Rulesets()


@cache
def bundled() -> _Scenarios:
    """By file name, without `.toml`."""
    return _Scenarios(installed())


def bundled_file(name: str, language: str, rulesets: Mapping[str, Ruleset]) -> Traversable | None:
    """The file of a scenario's translation into that language, or else of the scenario itself."""
    for ruleset in rulesets.values():
        if file := _files_of(ruleset).get(name):
            return _translations_of(ruleset, name).get(language, file)
    return None


def played_in(
    language: str | None, scenario: Scenario, rulesets: Mapping[str, Ruleset]
) -> Scenario:
    """The scenario with that language in place of its own. Its text stays as it is."""
    if not language or language == scenario.written_in():
        return scenario
    ruleset = rulesets[scenario.ruleset]
    if not ruleset.speaks(language):
        message = tr(
            "{ruleset} cannot be played in that language. Use one of: {choices}.",
            ruleset=ruleset.name,
            choices=", ".join(f"{each} ({own_name(each)})" for each in ruleset.languages()),
        )
        raise Refusal("malformed", message, field="language")
    return scenario.but(language=language)


def left_out() -> list[str]:
    """A sentence for each plugin, and each scenario of a plugin, that cannot be used."""
    return [*installed().faults, *bundled().of_plugins[1]]
