"""What is downloaded reads back as the same scenario."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundkeeper.common.refusal import Refusal
from roundkeeper.editing.checking import check
from roundkeeper.editing.documents import as_bundled, document, read_document, ruleset_for
from roundkeeper.editing.form import form_of
from roundkeeper.editing.writing import write
from roundkeeper.rulesets import bundled, installed
from roundkeeper.scenario_file import read_scenario

AWKWARD = [
    'She said "no", and \\n is not a new line\\',
    '\'\'\'three\'\'\' and """three""" and a last"',
    'Two\n\nparagraphs, """quoted""" to the end""',
    'Six """""" in a row\nand a slash at the end of a line \\\n  then more',
    "# not a comment\n[[factions]]\nid = 1",
    "a.b.c.d.e.f.g.h.i.j.k and " + "9" * 300,
    "tab\there, escape \x1b, delete \x7f, return\r\nand nul \0",
    "Zoë 李雷 مرحبا 🐀 \u2028 \ufeff end",
]


def read_back(form, held):
    return read_scenario(write(form, held).encode(), "mine.toml", installed())


@pytest.mark.parametrize("name", bundled())
def test_a_bundled_scenario(name):
    held = as_bundled(name, installed())
    form = form_of(ruleset_for(held, installed()))
    assert read_back(form, held) == bundled()[name]
    toml = write(form, held)
    assert write(form, read_document(toml.encode(), name)) == toml


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text(form, night, text):
    night["premise"] = night["factions"][0]["parts"][0]["goal"] = text
    assert read_back(form, night) == check(form, night).scenario
    written = tomllib.loads(write(form, night))
    assert written["premise"] == written["factions"][0]["parts"][0]["goal"] == text


words = st.text("ab \"'\\\n\r\t#=.[]é\0", max_size=8)
values = st.recursive(
    words | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.dictionaries(words | st.sampled_from(["title", "factions", "phases"]), values, min_size=1)
)
def test_whatever_the_mistakes_they_are_shown_and_kept(given):
    form, held = form_of(installed()["warrens"]), document(given)
    assert check(form, held).problems
    assert tomllib.loads(write(form, held)) == held


def test_defaults_are_left_out_but_nothing_that_differs_from_one(form, night):
    night |= {"gms": True, "crew_size": 6, "rules": {"actions": 2, "project_cost": {}}}
    night["factions"][0]["stock"] = {"security": 2, "tools": 2, "supplies": 2}
    night["factions"][1]["stock"] = {"supplies": 2, "tools": 0}
    night["projects"][0] |= {"cost": {"tools": 0}, "reward": [{"by": 1, "type": "contempt"}]}
    written = tomllib.loads(write(form, night))
    assert written["gms"] is True
    assert "crew_size" not in written
    assert written["rules"] == {"project_cost": {}}
    assert [each.get("stock") for each in written["factions"][:2]] == [None, {"supplies": 2}]
    assert written["projects"][0]["cost"] == {}
    assert written["projects"][0]["reward"] == [{"type": "contempt"}]


def test_it_is_laid_out_for_reading(form, night):
    toml = write(form, night | {"premise": "One.\n\nTwo."})
    assert toml.startswith('format = 1\nruleset = "warrens"\ntitle = "First Night"\n')
    assert 'premise = """One.\n\nTwo."""\n' in toml
    assert '\n\n[[factions]]\nid = "diggers"\n' in toml
    assert 'parts = [\n    { name = "Bram Tolley", ' in toml


def test_what_json_or_toml_cannot_hold_becomes_text():
    held = read_document(b"a = 2030-01-02\nb = [nan, 1e300, 9007199254740993, 2.0]", "odd.toml")
    assert held == {"a": "2030-01-02", "b": ["nan", "1e+300", "9007199254740993", 2]}
    assert document({"a": None, "b": "half \ud83d"}) == {"b": "half \ufffd"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"title = First Night", "odd.toml: line 1: "),
        (b"format = 2", "odd.toml is from a newer Roundkeeper"),
        (b"a = " + b"[" * 20 + b"]" * 20, "15 deep at most"),
        (b"a = [" + b"1," * 50_000 + b"]", "Keep it to 50,000"),
    ],
    ids=["syntax", "newer", "deep", "bulky"],
)
def test_a_file_that_cannot_open_says_why(content, words):
    with pytest.raises(Refusal, match=words):
        read_document(content, "odd.toml")
