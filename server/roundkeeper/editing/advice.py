"""What the editor shows besides problems: warnings, and remarks such as an outcome's odds."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import islice, pairwise
from typing import Any

from pydantic import ValidationError

from roundkeeper.common.validation import complaints
from roundkeeper.common.values import Json
from roundkeeper.common.words import labelled
from roundkeeper.editing.checking import MOST_PROBLEMS, Mistake, for_a_form, path_of, without
from roundkeeper.editing.form import STAND_INS, Form, form_of
from roundkeeper.editing.shapes import Path, unknown_keys
from roundkeeper.features.standard import Scenario
from roundkeeper.kernel.scenario import ScenarioKeys
from roundkeeper.kit.ruleset import Ruleset

MOST_LINES = 20

_MOST_PASSES = 4


def warnings(form: Form, scenario: Scenario) -> list[Mistake]:
    return list(islice(for_a_form(form, scenario.warnings()), MOST_PROBLEMS))


def warnings_in_lines(ruleset: Ruleset, scenario: Scenario) -> list[str]:
    """For where there are no fields to put them beside. Each starts with the names of its place."""
    if next(scenario.warnings(), None) is None:
        return []  # A form is slow to derive.
    form, settings = form_of(ruleset), scenario.model_dump(mode="json")
    lines = []
    for each in warnings(form, scenario)[:MOST_LINES]:
        tables = [table for table in _along(settings, each.path) if isinstance(table, dict)]
        names = [table["name"] for table in tables if isinstance(table.get("name"), str)]
        lines.append(labelled(" → ".join((form.label_of(each.path[0]), *names)), each.words))
    return lines


def remarks(form: Form, settings: Json, scenario: Scenario | None) -> list[Mistake]:
    """With no sound `scenario`, they are of what is left once its unfinished entries are out."""
    if scenario:
        return [Mistake(path=path_of(key), words=words) for key, words in scenario.remarks()]
    if form.model.remarks is ScenarioKeys.remarks:
        return []
    left = deepcopy(without(settings, [path for path, _ in unknown_keys(form.table, settings)]))
    # The tables are held too, so that no other object can come to have one's id.
    written_at = {id(table): (path, table) for path, table in _tables(left)}
    thinned: set[int] = set()
    for _ in range(_MOST_PASSES):
        given = STAND_INS | left | {"ruleset": form.ruleset.id}
        try:
            scenario = form.model.model_validate(given)
            break
        except ValidationError as error:
            thinned |= _drop(left, [path_of(key) for key, _ in complaints(error, given)])
    found = []
    for key, words in scenario.remarks() if scenario else ():
        way = list(_along(left, path := path_of(key)))
        # What is said of an entry may rest on the others in its list, as odds do.
        if len(way) < 2 or id(way[-2]) not in thinned:
            depth = max(at for at, each in enumerate(way) if id(each) in written_at)
            found.append(Mistake(path=written_at[id(way[depth])][0] + path[depth:], words=words))
    return found


def _drop(settings: Json, faults: list[Path]) -> set[int]:
    """Takes out the innermost entry around each fault, or else its key. Gives the lists' ids."""
    doomed = []
    for path in faults:
        way = list(_along(settings, path))
        entries = [(a, b) for a, b in pairwise(way) if isinstance(a, list) and isinstance(b, dict)]
        doomed += entries[-1:]
        if path and not entries:
            settings.pop(str(path[0]), None)
    gone, lists = {id(entry) for _, entry in doomed}, {id(each): each for each, _ in doomed}
    for each in lists.values():
        each[:] = [entry for entry in each if id(entry) not in gone]
    return set(lists)


def _along(value: Any, path: Path) -> Iterator[Any]:
    """The value and each inside it, as far along the path as is written."""
    yield value
    for step in path:
        try:
            value = value[step]
        except (LookupError, TypeError):
            return
        yield value


def _tables(value: Any, path: Path = ()) -> Iterator[tuple[Path, Json]]:
    if isinstance(value, dict):
        yield path, value
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _tables(each, (*path, step))
