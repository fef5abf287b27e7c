import pytest
from PIL import ImageFilter
from pydantic import ValidationError

from roundkeeper.printing.typesetting import render
from roundkeeper.printing.wifi import Wifi
from tests.printing.measuring import bounds, is_black_on_quiet_white, margin_mm, side_mm
from tests.printing.samples import ADDRESS, CODE, banner, card, order, poster
from tests.support.pdfs import PIXELS_PER_MM, page_images, page_texts, scan

HALL = Wifi(name="Café #1", password="salt;mine")
SHORTEST = Wifi(name="a", security="open")
LONGEST = Wifi(name=";" * 32, password=":" * 63, hidden=True)
CROWDED = banner(name="W" * 80, crew="M" * 80)
ITEMS = [
    card(part="Bram Tolley", place=(1, 6), url=f"{ADDRESS}/c/34679-ACDEF-HJKMN"),
    card("W" * 80, part="M" * 80, banner=CROWDED, place=(100, 200), url="http://a.b"),
    card("Z" + "\u0301\u0323" * 70, role="gm", banner=None, url=f"{ADDRESS}/gm"),
    card("", role="spare", banner=CROWDED, url=f"{ADDRESS}/spare"),
    poster(banner=CROWDED),
]


@pytest.mark.parametrize(
    ("wifi", "text"),
    [
        (HALL, r"WIFI:T:WPA;S:Café #1;P:salt\;mine;;"),
        (SHORTEST, "WIFI:T:nopass;S:a;;"),
        (Wifi(name=" cafe ", password="12345678"), "WIFI:T:WPA;S: cafe ;P:12345678;;"),
        (Wifi(name="a", password="abcde", security="wep"), "WIFI:T:WEP;S:a;P:abcde;;"),
        (
            Wifi(name='"a";b,c', password="d\\e:", security="wpa3", hidden=True),
            r"WIFI:T:SAE;S:\"a\"\;b\,c;P:d\\e\:;H:true;;",
        ),
    ],
)
def test_a_network_is_written_as_phones_read_it(wifi, text):
    assert wifi.as_qr_text() == text


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"name": ""}, "1 to 32"),
        ({"name": "é" * 17}, "1 to 32"),
        ({"password": "sesame"}, "8 to 63"),
        ({"password": "sesame".ljust(64, "0")}, "8 to 63"),
        ({"password": "sesame\nseeds"}, "line break"),
        ({"password": "sesame", "security": "wep"}, "5 or 13"),
        ({"password": "sesame", "security": "open"}, "no password"),
        ({"password": "", "security": "wpa3"}, "WPA3"),
    ],
)
def test_a_network_that_nobody_could_join_is_refused_without_quoting_its_password(change, why):
    with pytest.raises(ValidationError, match=why) as refusal:
        Wifi(**HALL.model_dump() | change)
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize(
    ("wifi", "paper", "blur"), [(HALL, "a4", 2), (SHORTEST, "letter", 2), (LONGEST, "letter", 1)]
)
def test_both_codes_scan_and_stand_apart_with_the_wifi_first(wifi, paper, blur):
    wanted = [text for item in ITEMS for text in (wifi.as_qr_text(), item.url)]
    pages = list(page_images(render(order(*ITEMS, wifi=wifi, paper=paper)).pdf))
    found = [(page, code) for page in pages for code in scan(page)]
    assert [code.text for _, code in found] == wanted
    for page, code in found:
        assert side_mm(code) >= 25.5
        assert code.ec_level in ("M", "Q", "H")
        assert is_black_on_quiet_white(page, code)
    for (_, first), (_, second) in zip(found[::2], found[1::2], strict=True):
        assert (bounds(second)[0] - bounds(first)[2]) / PIXELS_PER_MM >= 19
    assert min(map(margin_mm, pages)) >= 7.5
    blurred = (page.filter(ImageFilter.GaussianBlur(blur)) for page in pages)
    assert [code.text for page in blurred for code in scan(page)] == wanted


def test_the_codes_are_numbered_and_can_be_typed_instead():
    items = (card(part="Bram"), card("Gil", role="gm", banner=None), poster())
    cards, wall = page_texts(render(order(*items, wifi=HALL)).pdf)
    for words in ("1 Join the Wi-Fi", "Café #1", "Password salt;mine", ADDRESS, "Stay on"):
        assert (cards.count(words), wall.count(words)) == (2, 1), words
    for words in ("2 Join the game", CODE, "Ada Okafor", "as Bram", "Delvers", "keep it from"):
        assert words in cards
    assert "2 Then join us" in wall
