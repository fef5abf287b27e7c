"""Finds a scenario's problems with the checks that a file gets, and words each for a form."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from itertools import chain, islice
from typing import Any, NamedTuple

from pydantic import ValidationError

from roundkeeper.common.problems import Problem, numbered
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.rewording import Reworded
from roundkeeper.common.validation import complaints, excerpt
from roundkeeper.common.values import Json, Value
from roundkeeper.common.words import capitalised
from roundkeeper.editing.form import Form
from roundkeeper.editing.shapes import Path, unknown_keys
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import marked, tr, trn
from roundkeeper.scenario_file import language_problems

MOST_PROBLEMS = 200

_MISWRITTEN = marked("is not written as it should be in the file.")
_NOT_A_CHOICE = marked("This is not one of the choices. Choose another.")
_FORM_WORDS = {
    "missing": marked("Fill this in."),
    "string_too_short": marked("Fill this in."),
    "string_type": marked("should be text. Type it again."),
    "int_type": marked("should be a whole number."),
    "not_a_number": marked("should be a number."),
    "literal_error": _NOT_A_CHOICE,
    "union_tag_not_found": marked("Choose what kind it is."),
    "union_tag_invalid": marked("is of a kind that this game does not have. Choose another."),
    "string_pattern_mismatch": marked(
        "should start with a to z, and hold only those, digits and dashes."
    ),
    **dict.fromkeys(
        ("bool_type", "tuple_type", "dict_type", "model_type", "model_attributes_type"), _MISWRITTEN
    ),
}
_STEP = re.compile(r"\[(\d+)\]|([^.\[]+)")


class Mistake(Value):
    path: Path
    words: str
    meant: str | None = None
    """For a key that is not a setting: the one that it may be a slip for."""


class Verdict(NamedTuple):
    scenario: Scenario | None
    """None if there are any problems."""
    problems: list[Mistake]


def check(form: Form, settings: Json) -> Verdict:
    """Problems between fields are found only once each field is sound by itself."""
    # An unknown key would hide every other problem in its table.
    unknown = list(unknown_keys(form.table, settings))
    known = without(settings, [path for path, _ in unknown])
    problems = [_unknown_key(path, keys) for path, keys in unknown[:MOST_PROBLEMS]]
    found: Iterable[Problem]
    try:
        scenario = form.model.model_validate(known | {"ruleset": form.ruleset.id})
        found = chain(
            scenario.problems(), _namesakes(scenario), language_problems(scenario, form.ruleset)
        )
    except ValidationError as error:
        scenario, found = None, complaints(error, known, _FORM_WORDS)
    if settings.get("ruleset") != form.ruleset.id:
        problems.append(
            Mistake(path=("ruleset",), words=tr("The file does not name its game rightly."))
        )
    problems += islice(for_a_form(form, found), MOST_PROBLEMS)
    return Verdict(None if problems else scenario, problems[:MOST_PROBLEMS])


def valid_scenario(form: Form, settings: Json) -> Scenario:
    """Refuses one that has problems."""
    scenario, problems = check(form, settings)
    if scenario is None:
        words = trn(
            "Mend the scenario's {count} problem first.",
            "Mend the scenario's {count} problems first.",
            len(problems),
        )
        raise Refusal("conflict", words)
    return scenario


def _namesakes(scenario: Scenario) -> Iterator[Problem]:
    """Only the editor refuses these, since a file that has them has always been playable."""
    seen: set[str] = set()
    for key, faction in numbered("factions", scenario.factions):
        if faction.name.casefold() in seen:
            yield (
                f"{key}.name",
                tr("Another faction has this name. Players could not tell them apart."),
            )
        seen.add(faction.name.casefold())


def without(settings: Json, paths: list[Path]) -> Json:
    known = deepcopy(settings) if paths else settings
    for *way, key in paths:
        table: Any = known
        for step in way:
            table = table[step]
        del table[key]
    return known


def _unknown_key(path: Path, keys: tuple[str, ...]) -> Mistake:
    guess = get_close_matches(str(path[-1])[:40], keys, n=1)
    words = tr("The file has “{key}” here, which is not a setting.", key=excerpt(str(path[-1])))
    return Mistake(path=path, words=words, meant=next(iter(guess), None))


def for_a_form(form: Form, found: Iterable[Problem]) -> Iterator[Mistake]:
    for key, given in found:
        words = given.on_a_form if isinstance(given, Reworded) else str(given)
        for pattern, mend in form.wording.mends.items():
            words = re.sub(pattern, mend, words)
        if words[0].islower():  # It has no subject, since in a file it follows its key.
            # Translators: English adds a subject to "is empty." A sentence needs only {problem}.
            words = capitalised(tr("This {problem}", problem=words))
        yield Mistake(path=path_of(key), words=words)


def path_of(key: str) -> Path:
    return tuple(name or int(number) - 1 for number, name in _STEP.findall(key))
