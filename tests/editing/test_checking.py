"""Each problem comes with the way to its field, in words that need no TOML."""

import pytest

from roundkeeper.editing.checking import MOST_PROBLEMS, check
from roundkeeper.editing.documents import ruleset_for
from roundkeeper.rulesets import installed


def put(settings, path, value):
    for step in path[:-1]:
        settings = settings[step]
    if value is None:
        del settings[path[-1]]
    else:
        settings[path[-1]] = value


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("title",), None, "Fill this in."),
        (("format",), None, "Fill this in."),
        (("ruleset",), "warens", "The file does not name its game rightly."),
        (("gms",), "two", "This should be a whole number."),
        (("sites",), "none", "This is not written as it should be in the file."),
        (("phases", "action", "minutes"), 0, "This should be more than 0."),
        (("factions", 1, "parts", 2, "name"), " ", "Fill this in."),
        (("factions", 1, "emblem"), "owl", "Choose an emblem."),
        (("factions", 1, "id"), "diggers", "Another of these has the same id in the file."),
        (
            ("factions", 1, "name"),
            "DIGGERS",
            "Another faction has this name. Players could not tell them apart.",
        ),
        (("sites", 1, "threat"), "blihgt", "This is not in the scenario. Choose another."),
        (("sites", 1, "findable"), True, "This needs the site to be hidden. Tick “Hidden”."),
        (("clocks", 1, "triggers", 0, "at"), 9, "This is past the clock's 8 segments. Lower it."),
        (("projects", 0, "reward", 0, "by"), 1.5, "This should be a whole number."),
        (("projects", 0, "reward", 0, "clock"), None, "Fill this in."),
        (
            ("projects", 0, "site"),
            "canteen",
            "This would give the hidden site “Old Canteen” away. Name a public one.",
        ),
    ],
)
def test_a_problem_is_at_its_field(form, night, path, value, words):
    put(night, path, value)
    scenario, problems = check(form, night)
    assert scenario is None
    assert [(each.path, each.words) for each in problems] == [(path, words)]


def test_stray_keys_hide_no_other_problem(form, night):
    night["sites"][0] |= {"hiden": True, "a.b[1]": 1, "threat": "rot"}
    assert [(each.path, each.meant) for each in check(form, night).problems] == [
        (("sites", 0, "hiden"), "hidden"),
        (("sites", 0, "a.b[1]"), None),
        (("sites", 0, "threat"), None),
    ]
    assert night["sites"][0]["hiden"]


def test_problems_are_cut_at_the_limit(form, night):
    assert len(check(form, night | {"endings": [{}] * 100}).problems) == MOST_PROBLEMS


def test_a_file_that_names_no_ruleset_opens_in_the_likeliest(night):
    del night["ruleset"]
    assert ruleset_for(night, installed()).id == "warrens"
