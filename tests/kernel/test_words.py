"""Sentences built around what people typed."""

import pytest

from roundkeeper.common.words import counted, listed, span
from tests.support.burrow import Burrow


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("We dig", "“We dig”."),
        ("We dig.", "“We dig”."),
        ("We dig!", "“We dig!”"),
        ("We dig...", "“We dig...”"),
        ("We\ndig", "“We dig”."),
        ("dig " * 30, f"“{'dig ' * 19}dig…”"),
    ],
)
def test_a_sentence_that_ends_in_a_quotation_ends_once(typed, told):
    game = Burrow()
    game.propose(text=typed)
    assert game.story("moles")[-1] == f"Ada (Moles) proposes {told}"


@pytest.mark.parametrize("name", ["Wells & Co.", "Dig!", "Why not?", "And so..."])
def test_a_sentence_that_ends_in_a_name_ends_once(name):
    game = Burrow()
    game.start(name)
    assert game.story("moles")[-1].endswith(f"for {name}")
    assert game.refused("Abe", "project.start", name=name).message.endswith(f"started {name}")


def test_numbers_and_lists_read_as_a_person_would_say_them():
    assert [counted(n, "die", "dice") for n in (1, 2)] == ["1 die", "2 dice"]
    assert [listed(each) for each in ("", "a", "abc")] == ["nothing", "a", "a, b and c"]
    assert [span(ms) for ms in (59_600, -5_000, 90_000)] == ["1 min", "5 s", "1 min 30 s"]
