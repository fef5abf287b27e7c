"""A scenario as the editor holds it: a TOML file's values, as JSON, with any mistakes still in."""

import math
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.i18n import ENGLISH, current_language, marked, tr
from roundkeeper.kernel.scenario import SCENARIO_FORMAT
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.rulesets import bundled_file
from roundkeeper.scenario_file import bulk_problem, read_settings

DEEPEST = 15
LARGEST_NUMBER = 2**53
"""A browser would round anything past this."""

_NAMELESS = marked("The scenario")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def read_document(content: bytes, file: str) -> Json:
    return document(read_settings(content, file), file)


def document(given: object, name: str = _NAMELESS) -> Json:
    if not isinstance(given, dict):
        raise Refusal("malformed", tr("“scenario” is missing, or is not a JSON object."))
    if problem := bulk_problem(given):
        words = tr(
            "{name} is too large: {key} {problem}", name=name, key=problem[0], problem=problem[1]
        )
        raise Refusal("too_large", words)
    version = given.get("format")
    if isinstance(version, int) and version > SCENARIO_FORMAT:
        raise Refusal(
            "malformed", tr("{name} is from a newer Roundkeeper. Upgrade to open it.", name=name)
        )
    made: Json = plain(given)
    return made


def plain(value: Any, depth: int = 0) -> Any:
    """With only what both JSON and TOML can hold. Anything else, such as a date, becomes text."""
    if depth > DEEPEST:
        raise Refusal(
            "malformed", tr("A scenario's lists and tables nest {most} deep at most.", most=DEEPEST)
        )
    match value:
        case dict():
            given = ((key, each) for key, each in value.items() if each is not None)
            return {plain(key): plain(each, depth + 1) for key, each in given}
        case list():
            return [plain("" if each is None else each, depth + 1) for each in value]
        case str():
            return _HALF_A_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", value)
        case float() if math.isfinite(value) and abs(value) <= LARGEST_NUMBER:
            return int(value) if value.is_integer() else value
        case int() if abs(value) <= LARGEST_NUMBER:
            return value
    return str(value)


def ruleset_for(settings: Json, rulesets: Mapping[str, Ruleset]) -> Ruleset:
    """The one that it names or, so that the mistake can be shown in a form, the likeliest."""
    named = str(settings.get("ruleset"))[:40].casefold()
    for guess in get_close_matches(named, rulesets, n=1):
        return rulesets[guess]
    return max(
        rulesets.values(), key=lambda each: len(each.scenario.model_fields.keys() & settings)
    )


def as_bundled(name: str, rulesets: Mapping[str, Ruleset], chosen: str | None = None) -> Json:
    """Its translation into the chosen or else the current language, if that can be played.

    With no translation, a chosen language is set all the same, as it is when a game is made.
    """
    language = chosen or current_language()
    if (own := bundled_file(name, ENGLISH, rulesets)) is None:
        raise Refusal("not_found", tr("There is no such scenario. It may have been deleted."))
    settings = read_document(own.read_bytes(), own.name)
    file = bundled_file(name, language, rulesets) or own
    stays = file.name == own.name and chosen in (None, ENGLISH)
    if stays or not ruleset_for(settings, rulesets).speaks(language):
        return settings
    return read_document(file.read_bytes(), file.name) | {"language": language}
