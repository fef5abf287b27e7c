"""Codes and margins, measured on the rendered page."""

import pytest

from roundkeeper.features.factions.emblems import EMBLEMS
from roundkeeper.printing.typesetting import render
from tests.printing.measuring import is_black_on_quiet_white, margin_mm, side_mm
from tests.printing.samples import ADDRESS, banner, card, order, poster
from tests.support.pdfs import PIXELS_PER_MM, page_images, qr_texts, scan

PAPER_MM = {"a4": (210, 297), "letter": (215.9, 279.4)}
COLOURS = ["#000000", "#ffffff", "#f2c14e", "#3f8f5a"]
CROWDED = banner(name="W" * 80)
ITEMS = [
    *(
        card(
            banner=banner(emblem=emblem, colour=COLOURS[seat % 4]),
            url=f"{ADDRESS}/c#{seat:02}CDEFGHJKMNP",
        )
        for seat, emblem in enumerate(EMBLEMS)
    ),
    # The shortest link has the widest modules, and so needs the widest quiet zone.
    card("W" * 80, part="M" * 80, banner=CROWDED, role="gm", url="http://a.b"),
    card("Z" + "\u0301\u0323" * 70, role="screen", url=f"{ADDRESS}/{'x' * 50}"),
    poster(banner=CROWDED, url="http://a.b/j"),
    poster(banner=None, code=None, url=ADDRESS),
]


@pytest.fixture(scope="module", params=PAPER_MM)
def paper(request):
    return request.param


@pytest.fixture(scope="module")
def pdf(paper):
    return render(order(*ITEMS, paper=paper)).pdf


@pytest.fixture(scope="module")
def pages(pdf):
    return list(page_images(pdf))


@pytest.fixture(scope="module")
def codes(pages):
    found = [(page, code) for page in pages for code in scan(page)]
    assert len(found) == len(ITEMS)
    return found


@pytest.mark.parametrize("blur", [0, 1, 2])
def test_every_code_scans_in_the_order_given(pdf, blur):
    assert qr_texts(pdf, blur=blur) == [item.url for item in ITEMS]


def test_the_longest_link_allowed_still_scans():
    url = f"{ADDRESS}/".ljust(300, "x")
    assert qr_texts(render(order(card(url=url))).pdf) == [url]


def test_codes_are_large_and_correct_errors(codes):
    for _, code in codes:
        least_mm = 32 if "/c#" in code.text else 29
        assert side_mm(code) >= least_mm
        assert code.ec_level in ("M", "Q", "H")


def test_codes_are_black_with_four_modules_of_white_around_them(codes):
    assert all(is_black_on_quiet_white(page, code) for page, code in codes)


def test_eight_cards_or_one_poster_go_on_a_page(pages):
    cards = ITEMS[:-2]
    by_page = [len(cards[first : first + 8]) for first in range(0, len(cards), 8)]
    assert [len(scan(page)) for page in pages] == [*by_page, 1, 1]


def test_pages_are_the_size_asked_for(pages, paper):
    for page in pages:
        size = [side / PIXELS_PER_MM for side in page.size]
        assert size == pytest.approx(PAPER_MM[paper], abs=0.3)


def test_nothing_is_printed_where_a_home_printer_cannot_reach(pages):
    assert min(map(margin_mm, pages)) >= 7.5
