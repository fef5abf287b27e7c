"""Reads a scenario from the bytes of a TOML file."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from pydantic import ValidationError

from roundkeeper.common import limits
from roundkeeper.common.problems import Problem, unknown
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import complaints, excerpt
from roundkeeper.common.values import Json
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import marked, tr
from roundkeeper.i18n.language import own_name
from roundkeeper.kernel.scenario import SCENARIO_FORMAT
from roundkeeper.kit.ruleset import Ruleset

MOST_PROBLEMS = 20
MOST_VALUES = 50_000
"""A megabyte can hold ten times as many, and each bad one takes time to describe."""

_NOT_UTF_8 = marked(
    "is not text in UTF-8. Open it in a text editor, choose Save As, and set the encoding to UTF-8."
)
_TOML_WORDS = {
    "tuple_type": marked(
        "should be a list. Put values in [brackets], or head tables with [[two]]."
    ),
    "model_type": marked("should be a table. Put keys in curly braces, or under a heading."),
}
# Each may be left unclosed, so that a match never fails and is never tried twice.
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\[^\n]|[^"\\\n])*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)
# tomllib takes quadratic time over a dotted key, and Python refuses to print a huge number.
_TOO_MUCH_TO_PARSE = {
    r"(?:\.[^.=,\n]++){8}": marked('has too many dots for a key. Put text in "quotation marks".'),
    r"\b\d\w{200}": marked("has a number too long to read. Shorten it."),
}


class ScenarioError(Refusal):
    """One line for each problem: the file, the key and the mend."""

    def __init__(self, file: str, problems: Iterable[Problem]) -> None:
        self.lines = tuple(
            f"{file}: {key}: {words}" if key else f"{file}: {words}"
            for key, words in islice(problems, MOST_PROBLEMS)
        )
        super().__init__("malformed", self.lines[0], self.lines)
        self.args = ("\n".join(self.lines),)


def read_scenario(content: bytes, file: str, rulesets: Mapping[str, Ruleset]) -> Scenario:
    settings = read_settings(content, file)
    if problem := _header_problem(settings, rulesets) or bulk_problem(settings):
        raise ScenarioError(file, [problem])
    ruleset = rulesets[settings["ruleset"]]
    try:
        scenario = ruleset.scenario_type.model_validate(settings)
    except ValidationError as error:
        raise ScenarioError(file, complaints(error, settings, _TOML_WORDS)) from None
    found = chain(language_problems(scenario, ruleset), scenario.problems())
    if problems := list(islice(found, MOST_PROBLEMS)):
        raise ScenarioError(file, problems)
    return scenario


def read_settings(content: bytes, file: str) -> Json:
    """What the file says, whether or not that is a scenario."""
    if len(content) > limits.SCENARIO_BYTES:
        raise ScenarioError(file, [("", tr("is over 1 MB, the limit for a scenario. Shorten it."))])
    return _parse(_decode(content, file), file)


def _decode(content: bytes, file: str) -> str:
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise ScenarioError(file, [("", _NOT_UTF_8)]) from None
    if "\0" in text:
        raise ScenarioError(file, [("", _NOT_UTF_8)])
    return _composed(re.sub("\r+\n?", "\n", text)).lstrip("\ufeff").rstrip("\x1a")


def _composed(text: str) -> str:
    """NFC, a piece at a time: it takes quadratic time over one long run of accents."""
    pieces = re.findall(r"(?s).{1,100}[^\x00-\x7f]{0,100}", text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def _parse(text: str, file: str) -> Json:
    bare = _TEXT_OR_COMMENT.sub(lambda found: "_" + "\n" * found[0].count("\n"), text)
    for pattern, words in _TOO_MUCH_TO_PARSE.items():
        if found := re.search(pattern, bare):
            line = bare.count("\n", 0, found.start()) + 1
            raise ScenarioError(file, [(_line(line), words)])
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ScenarioError(
            file, [("", tr("nests lists too deeply. Close its brackets."))]
        ) from None
    except tomllib.TOMLDecodeError as error:
        raise ScenarioError(file, [_syntax_problem(text, str(error))]) from None


def _syntax_problem(text: str, message: str) -> Problem:
    place = re.search(r" \(at line (\d+), column \d+\)", message)
    if place is None:
        return "", tr(
            "is not valid TOML: {error}. Look for an unclosed quote or bracket.",
            error=message[:200],
        )
    line = text.split("\n")[int(place[1]) - 1].strip(" \t")
    if re.search(r"=[\s\[]*[“”‘’„]", line):
        mend = tr('Use straight quotation marks (") around text.')
    elif line.startswith("```"):
        mend = tr("That is a Markdown fence: delete it, and the one at the end.")
    elif text.lstrip().startswith(("{", "<")):
        mend = tr("This looks like JSON, rich text or a web page. Save it as plain text, in TOML.")
    elif "\xa0" in line:
        mend = tr("It holds a no-break space: type an ordinary one.")
    else:
        mend = tr('Each line reads key = value, with text in "quotation marks", and each key once.')
    error = message[: place.start()][:200]
    return _line(place[1]), tr(
        "{error}, in: {line}. {mend}", error=error, line=excerpt(line), mend=mend
    )


def _line(number: object) -> str:
    return tr("line {number}", number=str(number))


def _header_problem(settings: Json, rulesets: Mapping[str, Ruleset]) -> Problem | None:
    version, ruleset = settings.get("format"), settings.get("ruleset")
    if version is None:
        return "format", tr(
            "is missing. Start the file with: {line}", line=f"format = {SCENARIO_FORMAT}"
        )
    if isinstance(version, int) and version > SCENARIO_FORMAT:
        return "format", tr("is from a newer Roundkeeper. Upgrade to open it.")
    if not isinstance(ruleset, str):
        return "ruleset", tr("is missing. Name one of: {choices}.", choices=", ".join(rulesets))
    return next(unknown("ruleset", ruleset, "ruleset", rulesets), None)


def language_problems(scenario: Scenario, ruleset: Ruleset) -> Iterator[Problem]:
    if ruleset.speaks(given := scenario.written_in()):
        return
    spoken = ruleset.languages()
    spellings = {name.casefold(): each for each in spoken for name in (each, own_name(each))}
    tag = given.casefold().replace("_", "-")
    guess = spellings.get(tag) or spellings.get(tag.partition("-")[0])
    choices = ", ".join(f"{each} ({own_name(each)})" for each in spoken)
    words = (
        tr("this game cannot be played in “{language}”.", language=excerpt(given)),
        guess and tr("Did you mean “{guess}”?", guess=guess),
        tr("Use one of: {choices}.", choices=choices),
    )
    yield "language", " ".join(filter(None, words))


def bulk_problem(settings: Json) -> Problem | None:
    sizes = {key: len(values_in(section)) for key, section in settings.items()}
    if (total := sum(sizes.values())) <= MOST_VALUES:
        return None
    largest = excerpt(max(sizes, key=sizes.__getitem__))
    return largest, tr(
        "brings the file to {total} values. Keep it to {most}.", total=total, most=MOST_VALUES
    )


def values_in(section: object) -> list[object]:
    """It and all that it holds, however deep."""
    values = [section]
    for value in values:
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
    return values
