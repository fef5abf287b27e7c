import pytest
import typst

from roundkeeper.printing import glyphs, names
from roundkeeper.printing.glyphs import missing_glyphs
from roundkeeper.printing.typesetting import render
from tests.printing.samples import banner, card, order, poster

UNASSIGNED = "\u0378"


@pytest.fixture
def searches(monkeypatch):
    """Hides the computer's fonts, and records whether each job asked for them."""
    asked = []
    real = typst.Fonts

    def built_in_only(include_system_fonts):
        asked.append(include_system_fonts)
        return real(include_system_fonts=False)

    monkeypatch.setattr(typst, "Fonts", built_in_only)
    return asked


def test_the_printout_names_the_person_and_the_character():
    printout = render(order(card("Ada"), card(f"Bo{UNASSIGNED}"), card("Nguyễn")))
    assert printout.warnings == (
        f"The name “Bo{UNASSIGNED}” will print with boxes in it: no font on this computer has "
        f"{UNASSIGNED} (U+0378). Install a font that does, or change the spelling.",
    )


def test_each_name_is_reported_once():
    faction = banner(name=f"Moles{UNASSIGNED}")
    warnings = missing_glyphs(
        order(
            card("Ada", part=f"Seer{UNASSIGNED}", banner=faction),
            card(f"Bo{UNASSIGNED}", part=f"Bo{UNASSIGNED}", banner=faction),
            poster(banner=banner(name=f"Bats{UNASSIGNED}")),
            title=f"Deep{UNASSIGNED}",
        )
    )
    assert [each.split(" will ")[0].replace(UNASSIGNED, "") for each in warnings] == [
        "The game’s name “Deep”",
        "The part “Seer” (Ada)",
        "The name “Bo”",
        "The faction “Moles”",
        "The faction “Bats”",
    ]


def test_a_script_with_no_font_is_reported_briefly(searches):
    (warning,) = missing_glyphs(order(card("一二三四五六七八")))
    assert "六 (U+516D) and 2 more" in warning
    assert searches == [True]


@pytest.mark.usefixtures("searches")
@pytest.mark.parametrize("name", ["Ольга", "Σοφία", "Zoe\u0308", "A\u200dB\ufe0f\u200f"])
def test_characters_that_print_or_are_meant_to_be_invisible_are_not_reported(name):
    assert missing_glyphs(order(card(name))) == ()


def test_latin_names_never_search_the_computers_fonts(searches):
    assert render(order(card("Zoë O’Brien-Wiśniewska"))).warnings == ()
    assert searches == [False]


@pytest.mark.usefixtures("searches")
def test_the_characters_taken_on_trust_really_are_built_in(monkeypatch):
    monkeypatch.setattr(glyphs, "BUILT_IN", frozenset())
    assert missing_glyphs(order(*map(card, names.BUILT_IN))) == ()
