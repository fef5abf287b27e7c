"""Badges, the cast list, packets, item cards and the ZIP to send ahead."""

import csv
import io
import zipfile

import pytest

from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel.actor import ORGANISER
from roundkeeper.kernel.table import Table
from roundkeeper.printing.cast import SECRETS, PacketWriter, item_cards
from roundkeeper.printing.counting import sheets_in
from roundkeeper.printing.handouts import state_sheets
from roundkeeper.printing.mailing import file_names
from roundkeeper.printing.orders import Badge, ItemCard, Mailing, Packet
from roundkeeper.printing.prose import words_of
from roundkeeper.printing.typesetting import render, render_mailing
from roundkeeper.reports.handouts import section
from tests.printing.measuring import margin_mm
from tests.printing.samples import DELVERS, banner, boxes_of, card, order
from tests.support.harbour import TEXT, Harbour
from tests.support.pdfs import page_images, page_texts, pdf_text, qr_texts

TELLTALES = {
    "story": ("You keep the chain.", "You speak for your people.", "We nest.", "You start with"),
    "goals": ("Find your brother.", "Own the quay."),
    "secret-groups": ("The Ring (secret)", "You sell what you hear.", "In it: Mara and Ulla."),
    "items": ("The harbour seal", "may pass the chain"),
    "codes": (),
}


def table_of(game):
    return Table(game.game, ORGANISER, game.now, game.wall, game.chance)


def text_of(sections):
    return " ".join(text for each in sections for b in each.blocks for text in words_of(b))


def packet_text(game, who, secrets=SECRETS):
    table = table_of(game)
    writer, seat = PacketWriter(table, secrets), table.get(Seat, game.id(who))
    return text_of([*writer.opening(seat), *writer.rest(seat)])


def badge(name="Ada Okafor", **changes):
    return Badge(name=name, **{"part": "Ulla", "banner": DELVERS} | changes)


@pytest.mark.parametrize("chosen", [None, *TELLTALES])
def test_a_packet_holds_only_the_secrets_that_were_chosen(chosen):
    briefed = 'emblem = "key"\nbrief = "We nest."\nsecret_goal = "Own the quay."'
    game = Harbour(TEXT.replace('emblem = "key"', briefed))
    text = packet_text(game, "Ulla", {chosen} - {None})
    assert "Envoys." in text
    assert TELLTALES.keys() == SECRETS
    for secret, telltales in TELLTALES.items():
        assert [each in text for each in telltales] == [secret == chosen] * len(telltales)


def test_a_packet_tells_no_more_than_its_players_phone():
    game = Harbour()
    assert "is alive" not in packet_text(game, "Ulla")
    piet = packet_text(game, "Piet")
    assert "Sleepers (secret). Wait.  Its members do not know each other." in piet
    assert not any(secret in piet for secret in ("Iñigo", "Ring", "seal", "brother"))
    game.next_round()
    game.gm("group.remove", group="ring", seat=game.id("Ulla"))
    ulla = packet_text(game, "Ulla")
    assert ("Your brother is alive." in ulla, "Ring" in ulla) == (True, False)
    assert "is alive" not in packet_text(game, "Ulla", SECRETS - {"story"})


def test_the_longest_packet_runs_on_with_every_secret_below_the_fold():
    def long(end):
        return f"{'Quiet as a quay. ' * 110}{'Q' * 100}\n{end}"

    who = badge("N" * 80, part="P" * 80, public="Says little. " * 15, banner=banner(crew="C" * 80))
    opening = (section("A", [long("About.")]), section("B", [long("Goal.")], secret=True))
    rest = [section("C", [long(f"Item {n}.") for n in range(3)])]
    packet = Packet(who=who, card=card(), opening=opening, sections=rest)
    placed = order(packets=[packet], paper="letter")
    pdf = render(placed).pdf
    pages, images = page_texts(pdf), list(page_images(pdf))
    assert abs(sheets_in(placed)["packets"] - len(pages)) <= 1 < len(pages)
    assert all(end in " ".join(pages) for end in ("About.", "Goal.", "Item 0.", "Item 2."))
    assert all("Says little." in page and "Fold the bottom edge" in page for page in pages)
    for page in range(len(pages)):
        fold = min(bottom for *_, bottom in boxes_of("F", pdf, page))
        secrets = boxes_of("Q", pdf, page)
        assert min(top for _, top, _, _ in secrets) > fold + 5
    assert qr_texts(pdf) == [card().url]
    assert min(map(margin_mm, images)) >= 7.5


def test_badges_and_the_cast_list_print_what_people_typed_as_text():
    people = [
        badge("#panic() *Jo*", public="_Pilot_ $x$", groups=tuple("ABCDEF")),
        badge("", part="Piet"),
        badge("Sam", part=None),
    ]
    pdf = render(order(badges=people, cast=people)).pdf
    badges, cast = page_texts(pdf)
    for wanted in ("#panic() *Jo*", "_Pilot_ $x$", "A, B, C, D and 2 more", "Piet", "Sam"):
        assert (wanted in badges, wanted in cast) == (True, True), wanted
    assert badges.count("Played by") == 1
    assert not qr_texts(pdf)


def test_each_item_has_a_card_that_does_not_name_its_holder():
    game = Harbour()
    game.gm("item.take", item="seal")
    letter = ItemCard(name="A letter", text="Dear all. " * 199 + "Goodbye.", uses=50)
    placed = order(items=[*item_cards(table_of(game)), letter])
    holders, cards, large = pages = page_texts(render(placed).pdf)
    assert sheets_in(placed)["items"] == len(pages)
    for wanted in ("For GMs only", "seal Nobody yet", "A flare Docker (Player 3)", "flare Iñigo"):
        assert wanted in holders
    assert (cards.count("A flare Tick when used"), "pass the chain" in cards) == (3, True)
    assert "Iñigo" not in cards
    assert "Goodbye. Uses left: 50" in large


def test_the_state_sheets_say_who_holds_what_and_who_is_in_which_group():
    game = Harbour()
    game.gm("item.give", item="seal", to=game.id("Mara"))
    game.gm("group.add", group="ring", seat=game.id("Piet"))
    text = pdf_text(render(order(handouts=[state_sheets(table_of(game), "noon")])).pdf)
    for wanted in (
        "The harbour seal Mara",
        "A flare Docker (Player 4) 2",
        "The Ring (secret) Mara, Piet, Ulla",
        "The harbour seal. Whoever shows it may pass the chain.",
    ):
        assert wanted in text


def test_a_character_that_no_font_has_is_warned_of():
    placed = order(badges=[badge("A\u0378")], items=[ItemCard(name="Map", text="\u0379")])
    name, item = render(placed).warnings
    assert (name.startswith("The name “A"), item.startswith("The item “Map”")) == (True, True)


def test_file_names_suit_every_system_and_keep_any_script():
    names = {
        "Sam": "Sam",
        "SAM": "SAM (2)",
        "Sam (2)": "Sam 2",
        "Zoë": "Zoë",
        "Zoe\u0308": "Zoë (2)",
        "Isik": "Isik",
        "Is\u0131k": "Is\u0131k (2)",
        "李小龍": "李小龍",
        "प्रिया": "प्रिया",
        "O’Neil-Day": "O’Neil-Day",
        '../a\\b:c*?"<>|. ': "a b c",
        "nul": "nul (1)",
        "COM¹": "COM¹ (1)",
        "-=1, +2": "1 2",
        "a\u202eb": "ab",
        "🦊": "Player",
        "𠀀" * 80: "𠀀" * 25,
    }
    assert list(file_names(names)) == [f"{each}.pdf" for each in names.values()]


def test_the_zip_has_a_pdf_for_each_row_of_its_list():
    people = [badge("Zoë"), badge("Zoë", part="=1+1"), badge("@Ира; +7"), badge("", part="Piet")]
    packets = [
        Packet(who=who, sections=[section("A", [f"Secret {n}."])]) for n, who in enumerate(people)
    ]
    printout = render_mailing(Mailing(order=order(packets=packets), separator=";"))
    files = zipfile.ZipFile(io.BytesIO(printout.zip))
    mark, *_ = text = files.read("players.csv").decode()
    heading, *rows = csv.reader(io.StringIO(text[1:]), delimiter=";")
    assert (mark, heading) == ("\ufeff", ["name", "part", "faction", "file"])
    assert rows == [
        ["Zoë", "Ulla", "Delvers", "Zoë.pdf"],
        ["Zoë", "'=1+1", "Delvers", "Zoë (2).pdf"],
        ["'@Ира;' +7", "Ulla", "Delvers", "Ира 7.pdf"],
        ["", "Piet", "Delvers", "Piet.pdf"],
    ]
    assert len(files.namelist()) == 1 + len(rows)
    for number, (*_, name) in enumerate(rows):
        (page,) = page_texts(files.read(name))
        assert page.endswith(f"Secret {number}.")
        assert (page.count("Secret"), "Fold" in page) == (1, False)
