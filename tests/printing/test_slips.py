"""Props, and the GMs' list of them."""

import pytest
from PIL import ImageOps

from roundkeeper.printing.glyphs import missing_glyphs
from roundkeeper.printing.names import passage, reads_right_to_left
from roundkeeper.printing.typesetting import render
from tests.printing.samples import ADDRESS, CODE, boxes_of, order, slip
from tests.support.pdfs import PIXELS_PER_MM, page_images, page_texts, qr_texts, scan

SLIPS = [
    slip(url=f"{ADDRESS}/c/1{CODE}"),
    slip("A bell", teaser="", where="", use="faction", url=f"{ADDRESS}/c/2{CODE}"),
    slip("W" * 80, teaser="Drip, drip " * 181, use="always", url="http://a.b"),
]


@pytest.fixture(scope="module", params=["a4", "letter"])
def pdf(request):
    return render(order(*SLIPS, paper=request.param)).pdf


@pytest.mark.parametrize("blur", [0, 3])
def test_every_code_scans_in_the_order_given(pdf, blur):
    assert qr_texts(pdf, blur=blur) == [each.url for each in SLIPS]


def test_large_codes_go_two_to_a_page_within_a_home_printers_reach(pdf):
    pages = list(page_images(pdf))
    found = [scan(page) for page in pages]
    assert list(map(len, found)) == [0, 2, 1]
    for page, codes in zip(pages, found, strict=True):
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) / PIXELS_PER_MM >= 7.5
        for code in codes:
            assert (code.position.top_right.x - code.position.top_left.x) / PIXELS_PER_MM > 55


def test_a_slip_says_what_it_is_and_what_to_do(pdf):
    slips = page_texts(pdf)[1]
    for words in ("Deep Winter", "A rusted tin", "Something rattles.", ADDRESS, CODE):
        assert words in slips
    assert "the phone that has your card at this. Leave it where it is." in slips


def test_only_the_gms_page_has_the_hiding_place_and_the_use(pdf):
    for_gms, *slips = page_texts(pdf)
    for words in ("For GMs only", "Under the stairs", "Once in all", "Once each", "Always"):
        assert words in for_gms
        assert words not in " ".join(slips)


def test_every_page_of_a_long_list_is_marked_for_gms():
    pages = page_texts(render(order(*[slip(where="Under the stairs " * 100)] * 3)).pdf)
    listing = [page for page in pages if "stairs" in page]
    assert len(listing) > 1
    assert all("For GMs only" in page and "Point the camera" not in page for page in listing)


def test_markup_is_printed_as_it_was_written():
    words = "#panic() <b> $x$ \\ *a* _b_ @c \"') ]} ` // a /* b"
    pdf = render(order(slip(f"N{words}", teaser=f"T{words}", where=f"W{words}"))).pdf
    printed = "".join(page_texts(pdf)).replace(" ", "")
    assert [printed.count(field + words.replace(" ", "")) for field in "NTW"] == [2, 1, 1]


@pytest.mark.parametrize("shape", ["x" * 260, "x" * 2000, "xxxx " * 400, "x\n" * 1000, "x\n" * 24])
def test_long_texts_stay_whole_and_clear_of_the_code(shape):
    item = slip("X" * 80, teaser=shape.replace("x", "Q"), where=shape.replace("x", "Z"))
    pdf = render(order(item, paper="letter")).pdf
    # The tag's top is 127 mm above the page's centre. Its code is right of 9 and above -41.
    floor = -38 if len(shape) == 260 else 92
    for letter, count in (("X", 80), ("Q", shape.count("x"))):
        boxes = boxes_of(letter, pdf, page=-1)
        assert len(boxes) == count
        for left, top, right, bottom in boxes:
            assert -69 < left < right < (9 if top < -41 else 85)
            assert -110 < top < bottom < floor
    assert "".join(page_texts(pdf)[:-1]).count("Z") == shape.count("x")


def test_any_script_makes_a_working_slip_whatever_fonts_there_are():
    texts = ["محمد عبد الرحمن ", "山田太郎", "🦊 👩‍👩‍👧", "\u202eप्रिया", "Z" + "\u0301\u0323" * 70]
    slips = [slip(text, teaser=(text * 70)[:260], where=text) for text in texts]
    assert qr_texts(render(order(*slips)).pdf) == [each.url for each in slips]


def test_a_verse_keeps_its_lines_and_its_direction():
    assert (
        passage(" I have\ta tongue\r\n\nbut cannot speak\n") == "I have a tongue\nbut cannot speak"
    )
    assert [reads_right_to_left(each) for each in ("1. שלום", "A שלום", "")] == [True, False, False]


def test_texts_that_would_print_as_boxes_are_reported():
    warnings = missing_glyphs(order(slip("Tin", teaser="a\n\u0378", where="\u0378")))
    assert [each.split(" will ")[0] for each in warnings] == [
        "The teaser of “Tin”",
        "The hiding place of “Tin”",
    ]
