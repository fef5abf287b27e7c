"""Extracts every message into the `.pot` templates, and brings each `.po` file up to date.

Given a language, such as `es`, it starts that one's shared catalogue, or a ruleset's if named next.
"""

import ast
import json
import posixpath
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from io import BytesIO, StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from roundkeeper.editing.form import CONTEXT
from roundkeeper.editing.translation import words_in
from roundkeeper.editing.wording import FILE
from roundkeeper.i18n.places import places_in
from roundkeeper.kit.ruleset import Ruleset
from roundkeeper.rulesets import installed

ROOT = Path(__file__).parent.parent
SERVER = ROOT / "server/roundkeeper"
SCREENS = ROOT / "web/src"
TEMPLATE = "messages.pot"

_TEXTS = {
    "tr": ("id",),
    "trc": ("context", "id"),
    "trn": ("id", "plural"),
    "marked": ("id", "context"),
}
"""What each function's first arguments are."""
_NOTE = re.compile(r"# Translators: (.*)")
_SUMMARY_NOTE = "Sums up an entry. A number can be any, and a part between dots can be left out."
_STARTED = datetime(2026, 12, 31, tzinfo=UTC)
"""A fixed date for the headers, so that a file changes only when its messages do."""

Found = Iterator[tuple[Path, Message]]


def in_python() -> Found:
    """From the syntax tree: Babel's own reader misses a call inside another, and checks nothing."""
    for file in sorted(SERVER.rglob("*.py")):
        text = file.read_text(encoding="utf-8")
        if "i18n import" not in text:
            continue
        notes = [(text.count("\n", 0, each.start()) + 1, each[1]) for each in _NOTE.finditer(text)]
        calls = (each for each in ast.walk(ast.parse(text)) if isinstance(each, ast.Call))
        for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
            if isinstance(call.func, ast.Name) and call.func.id in _TEXTS:
                parts = _parts_of(call.func.id, call, f"{file}:{call.lineno}")
                if notes and notes[0][0] < call.lineno:
                    parts["note"] = notes.pop(0)[1]
                yield file, _message(parts)


def _parts_of(function: str, call: ast.Call, where: str) -> dict[str, str]:
    given = dict(zip(_TEXTS[function], call.args, strict=False))
    if not all(isinstance(each, ast.Constant) for each in given.values()):
        raise SystemExit(f"{where}: write the message as one plain string")
    parts = {name: ast.literal_eval(each) for name, each in given.items()}
    places = {each for each in places_in(parts.get("plural", parts["id"])) if each[0] == "{"}
    odd = places ^ {f"{{{each.arg}}}" for each in call.keywords}
    odd -= {"{count}"} if function == "trn" else set()
    if odd and function != "marked" and all(each.arg for each in call.keywords):
        raise SystemExit(f"{where}: the message and its values differ in {', '.join(odd)}")
    return parts


def _message(parts: dict[str, str]) -> Message:
    text = (parts["id"], parts["plural"]) if "plural" in parts else parts["id"]
    notes = [parts["note"]] if "note" in parts else []
    return Message(text, auto_comments=notes, context=parts.get("context"))


def on_screens() -> Found:
    command = ["node", str(ROOT / "web/plugins/messages.js")]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    for file, messages in sorted(json.loads(printed).items()):
        yield from ((SCREENS / file, _message(each)) for each in messages)


def in_forms() -> Found:
    """The words that a ruleset with none of its own would have are shared. The rest are its own."""
    shared = words_in(Ruleset(id="shared", bundled=SERVER))
    forms = {SERVER / "features": shared}
    for name in installed().own:
        own = words_in(installed()[name])
        forms[SERVER / "rulesets" / name] = [each for each in own if each not in shared]
    for folder, messages in forms.items():
        for words in messages:
            notes = [_SUMMARY_NOTE] if "{" in words else []
            yield folder / FILE, Message(words, auto_comments=notes, context=CONTEXT)


SOURCES = (on_screens, in_python, in_forms)


def templates() -> dict[Path, Catalog]:
    """By `locales` folder. A ruleset's screens and its rules share one."""
    found: dict[Path, Catalog] = defaultdict(_blank)
    for file, message in (each for source in SOURCES for each in source()):
        parts = file.relative_to(SCREENS if SCREENS in file.parents else SERVER).parts
        package = SERVER.joinpath(*parts[:2]) if parts[0] == "rulesets" and parts[2:] else SERVER
        message.locations = [(posixpath.normpath(file.relative_to(ROOT).as_posix()), 0)]
        # Poedit and Weblate check places by this flag. Babel takes any "%" for the other kind.
        has_places = any("{" in each for each in places_in(str(message.id)))
        has_places &= "{=" not in message.id  # A form's own kind of place, which they would refuse.
        message.flags = {"python-brace-format"} if has_places else set()
        found[package / "locales"][message.id] = message
    return found


def catalogues() -> dict[Path, bytes]:
    """What each `.pot` and `.po` file should hold."""
    files = {}
    for folder, template in templates().items():
        files[folder / TEMPLATE] = _written(template)
        for file in folder.glob("*.po"):
            own = read_po(StringIO(file.read_text(encoding="utf-8-sig")))
            own.update(template, no_fuzzy_matching=True, update_creation_date=False)
            files[file] = _written(own)
    return files


def start(language: str, ruleset: str | None = None) -> None:
    """Makes a language's empty catalogue, for the shared words or for a ruleset's."""
    folder = (SERVER / "rulesets" / ruleset if ruleset else SERVER) / "locales"
    if not folder.is_dir():
        raise SystemExit(f"There is no ruleset “{ruleset}”. Use one of: {', '.join(installed())}.")
    try:
        blank = _blank(str(Locale.parse(language.replace("-", "_"))))
    except (UnknownLocaleError, ValueError):
        raise SystemExit(f"“{language}” is not a language's code, such as es or pt-BR.") from None
    if not (file := folder / f"{blank.locale}.po").exists():
        file.write_bytes(_written(blank))


def _blank(language: str | None = None) -> Catalog:
    catalog = Catalog(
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
    if catalog.num_plurals == 3 and "1000000" in catalog.plural_expr:
        # Babel gives French and its kin a form for whole millions, which no game counts to.
        rule = "n > 1" if c2py(catalog.plural_expr)(0) == 0 else "n != 1"
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalog


def _written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")
    stream = BytesIO()
    write_po(stream, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return stream.getvalue()


if __name__ == "__main__":
    if sys.argv[1:]:
        start(*sys.argv[1:3])
    for path, content in catalogues().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
