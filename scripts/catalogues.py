"""Extracts every message into the `.pot` templates, and brings each `.po` file up to date.

Run it with a language, such as `es`, to start that language's files too.
"""

import ast
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from roundkeeper.i18n.places import places_in

ROOT = Path(__file__).parent.parent
SERVER = ROOT / "server/roundkeeper"
SCREENS = ROOT / "web/src"
TEMPLATE = "messages.pot"

_KEYWORDS = {"tr": (1,), "trn": (1, 2), "trc": ((1, "c"), 2), "marked": {1: (1,), 2: (1, (2, "c"))}}
_TEXT_ARGUMENTS = {"tr": 1, "marked": 1, "trn": 2, "trc": 2}
_STARTED = datetime(2026, 12, 31, tzinfo=UTC)
"""A fixed date for the headers, so that a file changes only when its messages do."""

Found = Iterator[tuple[Path, Message]]


def in_python() -> Found:
    for file in sorted(SERVER.rglob("*.py")):
        text = file.read_text(encoding="utf-8")
        if "i18n import" in text:
            _check_calls(file, text)
            found = extract_from_file("python", file, _KEYWORDS, ["Translators:"], None, True)  # type: ignore[arg-type]
            for _, message, notes, context in found:
                yield file, Message(message, auto_comments=notes, context=context)


def _check_calls(file: Path, text: str) -> None:
    """Babel would skip a message that is not a literal, and does not look at its places."""
    for call in ast.walk(ast.parse(text)):
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            continue
        if texts := call.args[: _TEXT_ARGUMENTS.get(call.func.id, 0)]:
            if not all(isinstance(each, ast.Constant) for each in texts):
                raise SystemExit(f"{file}:{call.lineno}: write the message as one plain string")
            wanted = {each for each in places_in(ast.literal_eval(texts[-1])) if each[0] == "{"}
            given = {f"{{{each.arg}}}" for each in call.keywords}
            if call.func.id == "trn":
                wanted, given = wanted - {"{count}"}, given - {"{count}"}
            if call.func.id != "marked" and "{None}" not in given and wanted != given:
                raise SystemExit(f"{file}:{call.lineno}: check {', '.join(wanted ^ given)}")


def on_screens() -> Found:
    command = ["node", str(ROOT / "web/plugins/messages.js")]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    for file, messages in sorted(json.loads(printed).items()):
        for each in messages:
            text = (each["id"], each["plural"]) if "plural" in each else each["id"]
            notes = [each["note"]] if "note" in each else []
            yield SCREENS / file, Message(text, auto_comments=notes, context=each.get("context"))


SOURCES = (on_screens, in_python)


def templates() -> dict[Path, Catalog]:
    """By `locales` folder. A ruleset's screens and its rules share one."""
    found: dict[Path, Catalog] = defaultdict(_blank)
    for file, message in (each for source in SOURCES for each in source()):
        parts = file.relative_to(SCREENS if SCREENS in file.parents else SERVER).parts
        package = SERVER.joinpath(*parts[:2]) if parts[0] == "rulesets" and parts[2:] else SERVER
        message.locations = [(file.relative_to(ROOT).as_posix(), 0)]
        # Poedit and Weblate check places by this flag. Babel takes any "%" for the other kind.
        has_places = any("{" in each for each in places_in(str(message.id)))
        message.flags = {"python-brace-format"} if has_places else set()
        found[package / "locales"][message.id] = message
    return found


def catalogues(*new_languages: str) -> dict[Path, bytes]:
    """What each `.pot` and `.po` file should hold."""
    files = {}
    for folder, template in templates().items():
        files[folder / TEMPLATE] = _written(template)
        for language in {*new_languages, *(file.stem for file in folder.glob("*.po"))}:
            file = folder / f"{language}.po"
            own = read_po(BytesIO(file.read_bytes())) if file.exists() else _blank(language)
            own.update(template, no_fuzzy_matching=True, update_creation_date=False)
            files[file] = _written(own)
    return files


def _blank(language: str | None = None) -> Catalog:
    return Catalog(
        locale=language,
        project="Roundkeeper",
        version="",
        header_comment="# The words of Roundkeeper. docs/languages.md says how to translate them.",
        creation_date=_STARTED,
        revision_date=_STARTED,
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def _written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")
    stream = BytesIO()
    write_po(stream, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return stream.getvalue()


if __name__ == "__main__":
    for path, content in catalogues(*sys.argv[1:]).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
