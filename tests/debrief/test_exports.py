import csv
import io
import json
import unicodedata

import pytest

from roundkeeper.common.cells import as_text
from roundkeeper.debrief import exports
from tests.support.burrow import Burrow

FORMULAS = [
    *("=1+1", "+A1", "-A1", "@SUM(A1)", "   =A1", "\u00a0=A1", "\u3000=A1", "\u200b=A1"),
    *("\uff1dA1", "\uff0bA1", "\uff0dA1", "\uff20A1", "\ufe66A1"),
]


@pytest.mark.parametrize("text", [*FORMULAS, "\tA1", "\rA1", "-3", "007", "3/4", "1E5", "TRUE"])
def test_text_that_a_spreadsheet_would_run_or_convert_gets_an_apostrophe(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Zoë", "a - b", "1 for all", "e", "x=1, y=2", "Blight −2"])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text


@pytest.mark.parametrize("written", ",;")
@pytest.mark.parametrize("read", ",;\t")
def test_no_cell_is_a_formula_even_if_the_wrong_separator_is_assumed(written, read):
    game = Burrow()
    game.gm("seat.rename", seat=game.seat("Ada"), name="=cmd|calc")
    for formula in FORMULAS:
        text = f'{formula},{formula};{formula}\t{formula}\n{formula};"{formula}'
        game.gm("news.announce", text=text)
        game.send("moles", "call.raise", text=text)
    sheet = "".join(exports.as_csv(exports.Log.of(game.game), written))
    cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=read) for cell in row]
    assert sum(cell.count("A1") for cell in cells) > 100
    for cell in cells:
        start = unicodedata.normalize("NFKC", cell).lstrip(" \u200b")
        assert not start.startswith(("=", "+", "-", "@", "\t", "\r")), cell


@pytest.fixture(scope="module")
def log():
    game = Burrow()
    game.wait(seconds=90)
    game.undo(game.gm("resource.adjust", faction="moles", resource="tools", by=-2, reason="Zoë"))
    game.rolled(5)
    return exports.Log.of(game.game)


def test_the_csv_has_words_and_numbers_and_marks_what_was_undone(log):
    sheet = "".join(exports.as_csv(log, ",")).encode()
    assert sheet.startswith(b"\xef\xbb\xbfentry,")
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert {int(row["entry"]) for row in rows} == set(range(1, len(log.texts) + 1))
    said, counted = (row for row in rows if row["undone"] == "yes")
    assert "Zoë" in said["text"]
    assert (said["seen_by"], said["round"], said["phase"]) == ("Moles & GMs", "1", "action")
    assert (said["time_utc"], said["game_seconds"]) == ("2023-11-14 22:14:50", "90")
    assert list(counted.values())[-4:] == ["Moles", "stock.resources.tools", "-2", "0"]
    assert {row["undoes"] for row in rows} == {"", f"#{said['entry']}"}
    assert rows[-1]["dice"] == "[5]"


def test_the_json_is_versioned_and_whole(log):
    whole = json.loads("".join(exports.as_json(log)))
    assert (whole["format"], whole["title"]) == (1, "The Burrow")
    assert whole["scenario"]["ruleset"] == "warrens"
    assert [e["changes"] for e in whole["entries"]] == [json.loads(t)["changes"] for t in log.texts]
    assert [entry["type"] for entry in whole["entries"] if entry["undone"]] == ["resource.adjust"]
