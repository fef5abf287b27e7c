"""Looking messages up, in a package of the test's own."""

import sys

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import alphabetical, listed, signed
from roundkeeper.i18n import Catalogue, InLanguage, current_language, translated
from roundkeeper.i18n.po_files import read_translations
from roundkeeper.threads import run_in_thread

RULES = {
    "de": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
    "pl": "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
}
GREETING = 'msgid "Hello, {name}."\nmsgstr "Hallo, {name}."\n'


def dice(*forms):
    lines = (f'msgstr[{index}] "{form}"\n' for index, form in enumerate(forms))
    return f'msgid "{{count}} die"\nmsgid_plural "{{count}} dice"\n{"".join(lines)}'


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a language's file, and gives the catalogue that it is in."""
    folder = tmp_path / tmp_path.name / "locales"
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)

    def write(language, *entries, encoding="utf-8", newline="\n"):
        header = f'"Language: {language}\\n"\n"Plural-Forms: {RULES[language]}\\n"\n'
        header += '"Content-Type: text/plain; charset=utf-8\\n"\n'
        text = "\n".join((f'msgid ""\nmsgstr ""\n{header}', *entries))
        write.file = folder / f"{language}.po"
        write.file.write_text(text, encoding=encoding, newline=newline)
        return Catalogue(tmp_path.name)

    yield write
    sys.modules.pop(tmp_path.name, None)


def test_a_message_is_english_until_a_language_is_chosen_and_again_afterwards(write):
    catalogue = write("de", GREETING)
    with InLanguage("de"):
        assert catalogue.tr("Hello, {name}.", name="Ada") == "Hallo, Ada."
        assert run_in_thread(current_language) == "de"
    assert catalogue.tr("Hello, {name}.", name="Ada") == "Hello, Ada."


def test_what_fills_a_place_stays_text(write):
    catalogue = write("de", GREETING)
    with InLanguage("de"):
        said = catalogue.tr("Hello, {name}.", name="{other} {0.__class__} \\1", other="x")
    assert said == "Hallo, {other} {0.__class__} \\1."


@pytest.mark.parametrize(
    ("language", "forms", "said"),
    [
        (
            "de",
            ("ein Würfel", "{count} Würfel"),
            {0: "0 Würfel", 1: "ein Würfel", 1500: "1.500 Würfel"},
        ),
        ("fr", ("{count} dé", "{count} dés"), {0: "0 dé", 1: "1 dé", 1500: "1\u202f500 dés"}),
        (
            "pl",
            ("kość", "{count} kości", "{count} kostek"),
            {1: "kość", 22: "22 kości", 12: "12 kostek"},
        ),
    ],
)
def test_plurals_and_numbers_follow_the_languages_rules(write, language, forms, said):
    catalogue = write(language, dice(*forms))
    with InLanguage(language):
        assert {
            count: catalogue.trn("{count} die", "{count} dice", count) for count in said
        } == said


def test_a_constant_is_translated_where_it_is_shown(write):
    catalogue = write("de", GREETING, 'msgctxt "door"\nmsgid "Open"\nmsgstr "Offen"\n')
    constant = catalogue.marked("Open", "door")
    with InLanguage("de"):
        assert translated(constant) == Refusal("conflict", constant).message == "Offen"
        assert catalogue.tr("Hello, {name}.", name=constant) == "Hallo, Offen."
        assert (catalogue.tr("Open"), translated("Open")) == ("Open", "Open")


@pytest.mark.parametrize(
    ("language", "entry", "fault"),
    [
        ("de", GREETING.replace("Hallo, {name}.", ""), "is not translated"),
        ("de", GREETING.replace("Hallo, {name}", "Hallo"), "has lost {name}"),
        ("de", GREETING.replace("Hallo, {name}", "Hallo, {Name}"), "has no place {Name}"),
        ("de", GREETING.replace("Hallo, {name}", "Hallo, { name }"), "has no place { name }"),
        ("de", f"#, fuzzy\n{GREETING}", "is marked as needing work"),
        ("de", 'msgid "<b>Go</b>"\nmsgstr "<b>Los"\n', "has lost </b>"),
        ("de", dice("{count} Würfel", ""), "is not translated"),
        ("fr", dice("un dé", "{count} dés"), "has lost {count}"),
    ],
)
def test_a_faulty_translation_is_named_and_its_language_is_not_offered(
    write, language, entry, fault
):
    catalogue = write(language, entry)
    [found] = read_translations(write.file).faults
    assert found.endswith(fault)
    assert catalogue.languages() == ["en"]
    with InLanguage(language):
        assert catalogue.tr("Hello, {name}.", name="Ada") == "Hello, Ada."


@pytest.mark.parametrize("saved", [{"newline": "\r\n"}, {"encoding": "utf-8-sig"}])
def test_a_file_that_was_saved_on_windows_reads_the_same(write, saved):
    catalogue = write("de", dice("ein Würfel", "{count} Würfel"), **saved)
    assert catalogue.languages() == ["en", "de"]
    with InLanguage("de"):
        assert catalogue.trn("{count} die", "{count} dice", 2) == "2 Würfel"


def test_a_file_that_cannot_be_read_is_reported_and_leaves_english(write, caplog):
    catalogue = write("de", dice("ein Würfel", "{count} Würfel"), encoding="utf-16")
    assert catalogue.languages() == ["en"]
    assert "de.po" in caplog.text
    with InLanguage("de"):
        assert catalogue.trn("{count} die", "{count} dice", 2) == "2 dice"


@pytest.mark.parametrize(
    ("language", "both", "either", "amount"),
    [
        ("en", "a, b and c", "a or b", "−1,500"),
        ("de", "a, b und c", "a oder b", "−1.500"),
        ("fr", "a, b et c", "a ou b", "−1\u202f500"),
        ("not a language", "a, b and c", "a or b", "−1,500"),
    ],
)
def test_lists_and_amounts_follow_the_language(language, both, either, amount):
    with InLanguage(language):
        assert (listed("abc"), listed("ab", either=True), signed(-1500)) == (both, either, amount)


def test_names_sort_as_in_a_dictionary():
    names = ["Adam", "Ärmel", "de Vries", "Élodie", "Emil", "Œuvre", "Otto", "Zoe"]
    assert sorted(set(names), key=alphabetical) == names
