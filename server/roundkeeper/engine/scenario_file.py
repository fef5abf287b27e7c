"""Reads a scenario from the bytes of a TOML file, however an editor saved it."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import islice

from charset_normalizer import from_bytes
from pydantic import ValidationError

from roundkeeper.engine import limits
from roundkeeper.engine.complaints import complaints
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.scenario import SCENARIO_FORMAT, Problem, Scenario, unknown
from roundkeeper.engine.values import Json

MOST_PROBLEMS = 20


class ScenarioError(Exception):
    """One line for each problem: the file, the key and the mend."""

    def __init__(self, file: str, problems: Iterable[Problem]) -> None:
        self.lines = tuple(
            f"{file}: {key}: {words}" if key else f"{file}: {words}"
            for key, words in islice(problems, MOST_PROBLEMS)
        )
        super().__init__("\n".join(self.lines))


def read_scenario(content: bytes, file: str, rulesets: Mapping[str, Ruleset]) -> Scenario:
    if len(content) > limits.SCENARIO_BYTES:
        raise ScenarioError(file, [("", "is over 1 MB, the limit for a scenario. Shorten it.")])
    settings = _parse(_decode(content, file), file)
    if problem := _header_problem(settings, rulesets):
        raise ScenarioError(file, [problem])
    try:
        scenario = rulesets[settings["ruleset"]].scenario.model_validate(settings)
    except ValidationError as error:
        raise ScenarioError(file, complaints(error, settings)) from None
    if problems := list(islice(scenario.problems(), MOST_PROBLEMS)):
        raise ScenarioError(file, problems)
    return scenario


def _decode(content: bytes, file: str) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig"]
        # Windows' "ANSI" is the one legacy encoding common enough to accept, if it reads sanely.
        if not content.isascii() and from_bytes(content, cp_isolation=["cp1252"]).best():
            encodings.append("cp1252")
    for encoding in encodings:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text)).rstrip("\x1a")
    raise ScenarioError(file, [("", "is not readable text. Save it as plain text in UTF-8.")])


def _parse(text: str, file: str) -> Json:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ScenarioError(file, [("", "nests lists too deeply. Close its brackets.")]) from None
    except ValueError as error:
        raise ScenarioError(file, [_syntax_problem(text, str(error))]) from None


def _syntax_problem(text: str, message: str) -> Problem:
    place = re.search(r" \(at line (\d+), column \d+\)", message)
    if place is None:
        return "", f"is not valid TOML: {message[:200]}. Look for an unclosed quote or bracket."
    line = text.split("\n")[int(place[1]) - 1].strip()
    if re.search(r"=[\s\[]*[“”‘’„]", line):
        mend = 'Use straight quotation marks (") around text.'
    elif "\xa0" in line:
        mend = "It holds a no-break space: type an ordinary one."
    else:
        mend = 'Each line reads key = value, with text in "quotation marks", and each key once.'
    return f"line {place[1]}", f"{message[: place.start()][:200]}, in: {line[:60]}. {mend}"


def _header_problem(settings: Json, rulesets: Mapping[str, Ruleset]) -> Problem | None:
    version, ruleset = settings.get("format"), settings.get("ruleset")
    if version is None:
        return "format", f"is missing. Start the file with: format = {SCENARIO_FORMAT}"
    if isinstance(version, int) and version > SCENARIO_FORMAT:
        return "format", f"{version} is from a newer Roundkeeper. Upgrade to open it."
    if not isinstance(ruleset, str):
        return "ruleset", f"is missing. Name one of: {', '.join(rulesets)}."
    return next(unknown("ruleset", ruleset[:40], "ruleset", rulesets), None)
