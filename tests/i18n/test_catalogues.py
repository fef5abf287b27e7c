"""Holds every committed catalogue to the code, and to its glossary."""

import csv
import re
from functools import cache
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from roundkeeper.common.words import bare
from roundkeeper.i18n.po_files import read_translations
from roundkeeper.rulesets import installed
from scripts.catalogues import SERVER, TEMPLATE, catalogues

TRANSLATIONS = sorted(SERVER.glob("**/locales/*.po"))
each_translation = pytest.mark.parametrize(
    "file", TRANSLATIONS, ids=lambda file: f"{file.parent.parent.name}-{file.stem}"
)


def messages(content):
    """Without what an editor may change as it saves: the header, the order and the wrapping."""
    return {(each.context, each.id) for each in read_po(BytesIO(content)) if each.id}


def test_the_catalogues_have_just_the_messages_that_the_code_has():
    wanted = catalogues()
    assert set(wanted) == {*TRANSLATIONS, *SERVER.glob(f"**/locales/{TEMPLATE}")}
    stale = [
        str(file.relative_to(SERVER))
        for file, content in wanted.items()
        if content != file.read_bytes() and messages(content) != messages(file.read_bytes())
    ]
    assert not stale, "Run: python -m scripts.catalogues"


@each_translation
def test_every_message_is_translated_with_its_places(file):
    assert read_translations(file).faults == []


def test_each_game_is_offered_in_the_languages_that_the_manual_gives():
    assert {name: ruleset.languages() for name, ruleset in installed().items()} == {
        "custom": ["en", "de", "fr"],
        "remuneration": ["en"],
        "underworld": ["en"],
        "venators": ["en"],
        "warrens": ["en", "de", "fr"],
    }


def strays(file, term):
    """The messages that have an English term, and whose translation has no form of its own."""
    stems = [bare(each) for each in term[file.stem].split("/")]
    stems = [each[: max(4, len(each) - 2)] for each in stems]
    # A term with a capital is a name, and means something else without it.
    case = re.NOFLAG if term["en"][0].isupper() else re.IGNORECASE
    english = re.compile(rf"(?<![\w{{“]){re.escape(term['en'])}s?(?![\w}}”-])", case)
    for (_, message), forms in translations_in(file).items():
        if english.search(message) and not any(stem in bare(forms[0]) for stem in stems):
            yield f"{term['en']} is {term[file.stem]}, but: {forms[0]}"


@cache
def translations_in(file):
    return read_translations(file).forms


def glossary(file):
    with (file.parent / "glossary.csv").open(encoding="utf-8-sig", newline="") as rows:
        return list(csv.DictReader(rows))


@each_translation
def test_a_games_terms_are_the_same_throughout(file):
    """Leaves out the terms that are everyday words too, such as "find"."""
    terms = [each for each in glossary(file) if each["always"]]
    assert terms
    assert [stray for term in terms for stray in strays(file, term)] == []
