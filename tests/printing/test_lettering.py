"""What the paper says, and where."""

import pytest

from roundkeeper.printing.typesetting import render
from tests.printing.samples import ADDRESS, CODE, banner, boxes_of, card, order, poster
from tests.support.pdfs import pdf_text, qr_texts

WIFI = "Stay on the venue’s Wi-Fi, even if your phone says it has no internet."


def printed(*items, **changes):
    return pdf_text(render(order(*items, **changes)).pdf)


def test_a_card_says_who_it_is_for_and_how_to_get_in():
    text = printed(card(part="Warden of the Wick"))
    for words in ("Deep Winter", "Delvers", "Ada Okafor", "as Warden of the Wick"):
        assert words in text
    for words in (ADDRESS, CODE, WIFI):
        assert words in text


def test_a_part_that_repeats_the_name_is_printed_once():
    assert printed(card("Old Marrow", part="Old Marrow")).count("Old Marrow") == 1


@pytest.mark.parametrize("faction", [None, banner()])
@pytest.mark.parametrize("role", ["player", "gm", "screen"])
def test_cards_that_are_not_for_players_say_so(role, faction):
    text = printed(card(role=role, banner=faction))
    assert ("GM card: keep it from players." in text) == (role == "gm")
    assert ("Projector card." in text) == (role == "screen")


def test_a_spare_card_needs_no_name():
    assert CODE in printed(card(""))


def test_a_walk_in_poster_explains_both_ways_in():
    text = printed(poster())
    for words in ("Delvers", "a teammate or a GM will let you in", ADDRESS, "WXYZ-2345", WIFI):
        assert words in text


def test_a_poster_without_a_banner_announces_the_new_address():
    text = printed(poster(banner=None, code=None))
    for words in ("Our address has changed", "type the code on your card", ADDRESS):
        assert words in text


@pytest.mark.parametrize(
    "words",
    [
        "#panic()",
        "<b>",
        "$x$",
        "\\",
        "*a* _b_ @c",
        "\"') ]} `",
        "// a /* b",
        "= a -- b ~",
        "\\u{41}",
    ],
)
def test_markup_is_printed_as_it_was_written(words):
    faction = banner(name=f"F{words}")
    text = printed(
        card(f"N{words}", part=f"P{words}", banner=faction),
        poster(banner=faction),
        title=f"T{words}",
    )
    assert [text.count(field + words) for field in "NPFT"] == [1, 1, 2, 2]


def test_any_script_makes_a_working_card_whatever_fonts_there_are():
    names = [
        "محمد عبد الرحمن",
        "山田太郎" * 20,
        "🦊 👩‍👩‍👧",
        "प्रिया",
        "\u202eAda",
        "\u200b",
        "\u0301",
    ]
    cards = [card(name, part=name * 2, banner=banner(name=name)) for name in names]
    assert qr_texts(render(order(*cards)).pdf) == [each.url for each in cards]


def test_line_breaks_and_control_characters_become_spaces():
    printout = render(order(card("Ada\r\n\tOka\x00for")))
    assert "Ada Oka for" in pdf_text(printout.pdf)
    assert printout.warnings == ()


def test_an_essay_in_place_of_a_name_is_cut_short():
    text = printed(card("Q" * 100_000))
    assert text.count("Q") == 159
    assert "…" in text


@pytest.mark.parametrize("role", ["player", "gm"])
@pytest.mark.parametrize("shape", ["x" * 80, "xxxxxxx " * 10, "x" * 16, "x " + "x" * 78])
def test_long_names_stay_whole_and_in_their_place_on_the_card(shape, role):
    name, part, faction = (shape.replace("x", letter) for letter in "QZX")
    pdf = render(order(card(name, part=part, banner=banner(name=faction), role=role))).pdf
    # The first card's corner is at (-88, -126). Its QR code and its foot take the rest of it.
    floor = -126 + (36.4 if role == "gm" else 45)
    ceiling = -126 + 2.2
    for letter in "XQZ":
        lefts, tops, rights, bottoms = zip(*boxes_of(letter, pdf), strict=True)
        assert len(lefts) == shape.count("x")
        assert min(lefts) > -88 + 2.2
        assert max(rights) < -88 + 43
        assert ceiling < min(tops) < max(bottoms) < floor
        ceiling = max(bottoms)


@pytest.mark.parametrize("name", ["Q" * 80, "QQQQQQQ " * 10])
def test_a_long_faction_name_stays_inside_the_poster(name):
    boxes = boxes_of("Q", render(order(poster(banner=banner(name=name)))).pdf)
    assert len(boxes) == name.count("Q")
    for left, top, right, bottom in boxes:
        assert -80 < left < right < 80
        assert -62 < top < bottom < -31


def test_a_crews_card_and_poster_name_its_banner_too():
    crew = banner(crew="#Wick *Street*")
    for text in (printed(card(banner=crew)), printed(poster(banner=crew))):
        assert "Delvers #Wick *Street*" in text


def test_a_crowded_crew_card_keeps_each_line_apart():
    crew = banner(name="X" * 80, crew="Y" * 80)
    pdf = render(order(card("Q" * 80, part="Z" * 80, banner=crew, place=(7, 7)))).pdf
    ceiling = -126 + 2.2
    for letter in "XYQZ7":
        _, tops, rights, bottoms = zip(*boxes_of(letter, pdf), strict=True)
        assert len(tops) == (2 if letter == "7" else 80)
        assert max(rights) < -88 + 43
        assert ceiling < min(tops) < max(bottoms) < -126 + 45
        ceiling = max(bottoms)
