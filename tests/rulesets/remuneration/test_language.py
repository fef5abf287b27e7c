"""Remuneration in the made-up locale, in which a plain word is one that was never marked."""

import json
import re

from roundkeeper.i18n.language import PSEUDO
from roundkeeper.i18n.places import pseudo
from tests.rulesets.remuneration.shift import Shift


def plain_words(text):
    return set(re.findall(r"\b[A-Za-z]+\b", text))


def test_the_lists_are_translated_but_are_chosen_from_by_their_english_names():
    shift = Shift(language=PSEUDO)
    handbook = shift.record("handbook", "handbook")
    soldier = handbook["jobs"][2]
    assert (soldier["name"], soldier["tool"]["name"]) == ("Soldier", pseudo("Flechette carbine"))
    assert handbook["shown_names"]["Soldier"] == pseudo("Soldier")
    assert shift.record("badge", shift.id("Ada"))["job"] == "Soldier"

    shift.gm("ware.buy", "Ada", ware="Pry bar")
    assert shift.item("Ada", pseudo("Pry bar"))["sort"] == "tool"
    action = shift.record("action", shift.goal(difficult=True, trait="Soapbox"))
    assert (action["trait"], action["origins"][-1]["words"]) == ("Soapbox", pseudo("Soapbox"))
    assert Shift().record("handbook", "handbook")["shown_names"] == {}


def test_a_career_is_told_with_no_word_unmarked():
    shift = Shift(language=PSEUDO)
    shift.send("Cy", "character.roll", name="Cy")
    shift.gm("action.settle", action=shift.rolled(1, 2), move="escalate", escalation="more")
    shift.set_calm("Ada", 0)
    shift.gm("panic.settle", panic=shift.panic(1, 2))
    shift.gm("character.fall", "Ada", faces=(4, 5))
    shift.check()
    shift.gm("contract.close")
    told = " ".join(line["text"] for text in shift.log for line in json.loads(text)["lines"])
    guide = shift.actor("gm").name
    assert plain_words(told) <= plain_words(f"The Shift Ada Bo Cy Di Get out {guide}")
