"""A translation of a bundled scenario is the same game, with all of its text retold."""

import re
import tomllib

import pytest

from roundkeeper.rulesets import bundled, bundled_file, installed

TEXT_KEYS = {
    "about", "blurb", "brief", "goal", "label", "motto", "name", "premise", "secret_goal", "text",
    "title", "when",
}  # fmt: skip
TRANSLATIONS = sorted(
    tuple(parts[:2])
    for ruleset in installed().values()
    for file in ruleset.bundled.iterdir()
    if len(parts := file.name.split(".")) == 3
)


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {path: value}
    inner = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: leaf for key, each in inner for at, leaf in leaves(each, (*path, key)).items()}


def written(name, language):
    return tomllib.loads(bundled_file(name, language, installed()).read_text("utf-8"))


def test_first_night_comes_in_german_and_french():
    assert {("first-night", "de"), ("first-night", "fr")} <= set(TRANSLATIONS)


@pytest.mark.parametrize(("name", "language"), TRANSLATIONS)
def test_a_translation_changes_all_the_text_and_nothing_else(name, language):
    original, translation = leaves(written(name, "en")), leaves(written(name, language))
    assert translation.pop(("language",)) == language
    assert translation.keys() == original.keys()
    for path, was in original.items():
        now = translation[path]
        if path[-1] not in TEXT_KEYS:
            assert now == was, path
            continue
        is_a_persons_name = "parts" in path and path[-1] == "name"
        assert now != was or is_a_persons_name, path
        assert set(re.findall(r"\d+", now)) == set(re.findall(r"\d+", was)), path


@pytest.mark.parametrize(("name", "language"), TRANSLATIONS)
def test_a_translation_keeps_within_the_limits_on_text(name, language):
    keys = written(name, language) | {"language": "en"}
    assert not list(type(bundled()[name]).model_validate(keys).problems())
