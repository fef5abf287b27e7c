"""Paper is in its game's language, and what is said about it is in the asker's."""

import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import roundkeeper
from roundkeeper.i18n import InLanguage
from roundkeeper.i18n.language import PSEUDO, number
from roundkeeper.i18n.places import pseudo
from roundkeeper.printing.names import BUILT_IN, one_line
from roundkeeper.printing.typesetting import render
from roundkeeper.printing.wifi import Wifi
from tests.printing.samples import ADDRESS, CODE, every_kind
from tests.support.pdfs import page_texts, pdf_text

WIFI = Wifi(name="Qq", password="Qqqqqqqq")
ASKING_IN_PSEUDO = {"Roundkeeper-Language": PSEUDO}
# Every word of the scenario's own is a run of Qs, so any other plain word is ours.
SCENARIO = """
format = 1
ruleset = "warrens"
title = "Qq"
seasons = [{name = "Qq", rounds = 2}]
clocks = [{id = "blight", name = "Qq"}, {id = "army", name = "Qqq", hidden = true}]
endings = [{id = "dawn", title = "Qq", text = "Qq."}]
props = [{id = "tin", name = "Qq"}]
items = [{id = "key", name = "Qq", uses = 2}]

[[factions]]
id = "moles"
name = "Qq"
colour = "#aa5500"
emblem = "lantern"
secret_goal = "Qq."
parts = [{name = "Qqq", goal = "Qq."}]

[[factions]]
id = "voles"
name = "Qqq"
colour = "#0055aa"
emblem = "lantern"
parts = [{name = "Qqqq"}]
"""
_NOT_OURS = re.compile(r"http://\S+|[A-Z\d]{4,}(-[A-Z\d]+)+|\d\d:\d\d [^,]+,|\d+ \w+ \d{4}|[Qq]+")
"""An address, a code, a time with its zone, a date, and the scenario's words."""


def plain_words(text):
    return set(re.findall("[A-Za-z]{2,}", _NOT_OURS.sub("", text)))


@pytest.mark.parametrize("wifi", [None, WIFI], ids=["plain", "wifi"])
def test_the_templates_hold_no_words_and_longer_ones_take_no_more_pages(wifi):
    pdf = render(every_kind(wifi=wifi, language=PSEUDO)).pdf
    pages = page_texts(pdf)
    assert plain_words(" ".join(pages)) == set()
    assert len(pages) == 20
    assert ADDRESS in pages[1]
    assert CODE in pages[1]


def test_the_servers_translations_need_no_font_of_the_computers():
    letters = set()
    for file in Path(roundkeeper.__file__).parent.rglob("*.po"):
        with file.open("rb") as stream:
            ours = (m for m in read_po(stream) if any(at.endswith(".py") for at, _ in m.locations))
            letters.update(*("".join(message.string) for message in ours))
        with InLanguage(file.stem):
            letters.update(number(-1_000.5))
    assert letters - BUILT_IN <= {"\n"}


def test_french_punctuation_stays_with_its_words():
    french = "«\xa0Oui\xa0»\xa0: 1\u202f000"
    assert one_line(french) == french
    assert one_line("Ada\xa0Okafor \xa0!") == "Ada Okafor !"


def test_a_games_paper_and_debrief_are_wholly_in_its_language(sqlite_hub):
    game = sqlite_hub.new_game(toml=f'language = "{PSEUDO}"{SCENARIO}')
    gm = game.client("gm")

    def get(file):
        return sqlite_hub.admin.request("GET", f"{game.path}/{file}").content

    gm.send("game.start")
    assert plain_words(pdf_text(get("pack.pdf"))) == set()
    files = zipfile.ZipFile(io.BytesIO(get("packets.zip")))
    assert files.read("players.csv").decode("utf-8-sig").startswith("name,part,faction,file")
    assert plain_words(pdf_text(files.read("Qqq.pdf"))) == set()

    gm.send("phase.next")
    gm.send("game.end", ending="dawn")
    assert plain_words(pdf_text(get("debrief.pdf?goals=all"))) == set()
    rows = list(csv.DictReader(io.StringIO(get("log.csv").decode("utf-8-sig"))))
    assert {row["undone"] for row in rows} == {"no"}
    assert plain_words(" ".join(row["seen_by"] for row in rows)) == set()


def test_who_asks_changes_only_what_they_are_told(shared_hub):
    game = shared_hub.new_game(toml=SCENARIO.replace('"Qqqq"', '"Q\u0378"'))

    def ask(route):
        return shared_hub.admin.request("GET", f"{game.path}{route}", ASKING_IN_PSEUDO)

    assert "Scan, or go to" in pdf_text(ask("/cards.pdf").content)
    assert "Door list" in pdf_text(ask("/door-list.pdf").content)
    assert shared_hub.admin.get(game.path)["paper"]["problems"] == []
    assert ask("/debrief").json()["harms_are"] == "Scars"
    assert pseudo("will print with boxes") in ask("/proof").json()["warnings"][0]
    refusal = ask("/tags.pdf").json()["error"]["message"]
    assert refusal == pseudo("This game has no tags to print.")
