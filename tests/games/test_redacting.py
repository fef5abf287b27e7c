import pytest

from roundkeeper.games.redacting import hide, redacted

CODE = "34679-ACDEF-HJKMN"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"GET /c/{CODE} and {CODE}", "GET /c/[hidden] and [hidden]"),
        (f"%2Fc%2F{CODE.lower()}x", "%2Fc%2F[hidden]x"),
        (f"'{CODE.replace('-', '')}'", "'[hidden]'"),
        ("Game 34679acdef34679a: there, where three", "Game 34679acdef34679a: there, where three"),
    ],
)
def test_codes_are_hidden_and_ids_are_not(text, shown):
    assert redacted(text) == shown


def test_a_key_is_hidden_whole_even_where_another_is_part_of_it():
    hide("open sesame", "open sesame, please", "open", None)
    assert redacted("open: open sesame, please") == "open: [hidden]"
