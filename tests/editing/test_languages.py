"""A form is in the organiser's language, and what it writes is in the scenario's."""

import re
from dataclasses import replace

import pytest

from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled
from roundkeeper.editing.form import form_of
from roundkeeper.editing.translation import translated_form, words_in
from roundkeeper.editing.writing import write
from roundkeeper.i18n import InLanguage
from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from roundkeeper.rulesets import installed
from tests.editing.test_form import each_ruleset, field, tables_in

WARRENS, CUSTOM = installed()["warrens"], installed()["custom"]


def served(ruleset, page, written_in):
    with InLanguage(page):
        return translated_form(form_of(ruleset, written_in))


@each_ruleset
def test_every_word_is_translated_and_every_list_has_a_phrase_for_its_button(ruleset):
    form = served(ruleset, PSEUDO, "en")
    words = [each[key] for each in form.sections() for key in ("label", "help")]
    for table in tables_in(form.table):
        words += [table.noun, table.title, table.gist, *(way.label for way in table.ways)]
        assert set(table.folded) <= {each.under for each in table.fields}
        for each in table.fields:
            words += [each.label, each.help, each.under, each.unset]
            inner = getattr(each.shape, "of", each.shape)
            options = getattr(inner, "options", getattr(inner, "variants", ()))
            words += [option.label for option in options if each.key != "language"]
    assert [each for each in words if re.search("[A-Za-z]", re.sub("{.*?}", "", each))] == []
    shapes = [each.shape for table in tables_in(form_of(ruleset).table) for each in table.fields]
    assert [each.noun for each in shapes if getattr(each, "add", None) == ""] == []


def test_labels_that_are_made_from_keys_are_extracted_too():
    assert {"Sturdiness", "Desperate", "Add a Scar"} <= set(words_in(WARRENS))
    assert "Won" in words_in(CUSTOM)


@pytest.mark.parametrize(("page", "written_in"), [(PSEUDO, "en"), ("en", PSEUDO)])
def test_new_entries_are_in_the_scenarios_language(page, written_in):
    shown, written = (pseudo if each == PSEUDO else str for each in (page, written_in))
    actions = field(served(CUSTOM, page, written_in).table, "actions").shape
    assert (actions.add, actions.new) == (shown("Add an action"), written("New action"))
    assert field(actions.of, "contest").brings == {
        "resolve": "sealed",
        "outcomes": [
            {"id": "won", "name": written("Won")},
            {"id": "lost", "name": written("Lost"), "done": False},
        ],
    }


def test_only_a_default_in_the_scenarios_own_language_is_left_out_of_its_file(night):
    english, own = (form_of(WARRENS, each) for each in ("en", PSEUDO))
    assert field(own.table, "seasons").default[0] == {"name": pseudo("Spring")}
    for usual, is_written in ((english, True), (own, False)):
        held = night | {"language": PSEUDO, "seasons": field(usual.table, "seasons").default}
        assert ("[[seasons]]" in write(own, held)) == is_written


def test_the_languages_on_offer_are_the_rulesets_by_their_own_names():
    def offered(ruleset):
        options = field(served(ruleset, "fr", "en").table, "language").shape.options
        return {each.value: each.label for each in options}

    assert offered(WARRENS) == {"en": "English", "de": "Deutsch", "fr": "Français"}
    assert offered(replace(WARRENS, catalogue=None)) == {"en": "English"}


def test_a_ruleset_with_no_catalogue_keeps_its_own_words():
    site = field(served(replace(WARRENS, catalogue=None), "de", "de").table, "sites").shape
    assert (field(site.of, "x").label, site.new) == ("Von links (%)", "New site")
    assert field(site.of, "sturdiness").label == "Sturdiness"


@pytest.mark.parametrize(
    ("language", "change", "words"),
    [
        ("de", {"emblem": "owl"}, "Wähle ein Emblem."),
        ("fr", {"extra_seats": 1.5}, "Il faut un nombre entier."),
    ],
)
def test_a_problem_is_reworded_for_a_form_in_any_language(form, night, language, change, words):
    night["factions"][0] |= change
    with InLanguage(language):
        assert [each.words for each in check(form, night).problems] == [words]


def test_a_rulesets_own_mends_still_reword_its_problems(form, night):
    form = replace(form, wording=form.wording.but(mends={"^should be (.*)": r"Type \1"}))
    assert check(form, night | {"gms": "two"}).problems[0].words == "Type a whole number."


def test_a_copy_starts_from_the_translation_for_the_page():
    with InLanguage("de"):
        assert as_bundled("first-night", installed())["language"] == "de"
        assert "language" not in as_bundled("warrens", installed())


@pytest.mark.parametrize(
    ("name", "chosen", "title", "language"),
    [
        ("first-night", "de", "Die erste Nacht", "de"),
        ("first-night", "en", "First Night", None),
        ("first-night", "tlh", "First Night", None),
        ("warrens", "de", "Four Hundred Below", "de"),
    ],
)
def test_a_copy_is_in_the_chosen_language_whatever_the_page(name, chosen, title, language):
    with InLanguage("fr"):
        copy = as_bundled(name, installed(), chosen)
    assert (copy["title"], copy.get("language")) == (title, language)
