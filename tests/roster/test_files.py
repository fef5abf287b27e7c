"""The same people, however the file was saved."""

import codecs

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.roster import limits
from tests.roster.sheets import ods, people, reading, relaid, xlsx, zipped

ROWS = [("Name", "Team"), ("Inès Bjørk", "Moles"), ("Núria O’Hara", "Voles"), ("Tom Weiß", "Moles")]
PEOPLE = ROWS[1:]


def text(separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in ROWS)


SAVED = {
    **{f"separator {each!r}": text(each) for each in (";", "\t", "|", ", ", "    ")},
    **{f"line end {each!r}": text(end=each) for each in ("\r\n", "\r", "\r\r\n", "\n\n", ",,\n")},
    **{
        each: text("\t").encode(each)
        for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "an old Mac": text(end="\r").encode("mac_roman"),
    "a line that names the separator": "sep=;\r\n" + text(";"),
    "two encodings": text().encode().replace("Weiß".encode(), "Weiß".encode("cp1252")),
    "UTF-8 that Excel misread": text().encode().decode("cp1252"),
    "loose accents": text().replace("è", "e\u0300"),
    "unseen characters": text().replace("Inès ", "\u200e Inès\xa0\u200b"),
    "markup": text().replace("Tom Weiß", "<b>Tom</b>&nbsp;Wei&szlig;"),
    "guarded from formulas": text().replace("Tom Weiß", '="Tom Weiß"'),
    "XLSX": xlsx(People=ROWS),
    "XLSX, away from the corner": xlsx(People=[(), ("Sign-ups",), *((None, *r) for r in ROWS)]),
    "XLSX with a Windows tool's paths": relaid(xlsx(A=ROWS), lambda path: path.replace("/", "\\")),
    "XLSX with capitals in its paths": relaid(
        xlsx(A=ROWS), lambda path: path.replace("workbook", "Workbook")
    ),
    "ODS": ods(ROWS),
    "a Mac's ZIP": zipped({"__MACOSX/._a.csv": b"\0\5\26\7", "export/a.CSV": text()}),
    "a ZIP of XLSX": zipped({"readme.txt": "Thank you for\nyour order", "a.xlsx": xlsx(A=ROWS)}),
}
SAVED["a table from a chat"] = "".join(
    f"| {name} | {team} |\n" for name, team in (ROWS[0], ("---", "---"), *PEOPLE)
)


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(way):
    assert people(SAVED[way], "faction") == PEOPLE


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("cp1250", ["Imię i nazwisko", "Łukasz Wąsik", "Małgorzata Żak"]),
        ("cp1250", ["Jméno a příjmení", "Jiří Dvořák", "Věra Černá"]),
        ("cp1251", ["ФИО", "Анна Смирнова", "Пётр Волков", "Мария Кузнецова"]),
        ("cp1253", ["Ονοματεπώνυμο", "Ελένη Παππά", "Νίκος Γεωργίου"]),
        ("cp850", ["Name", "Jürgen Köhler", "René Bär"]),
        ("cp932", ["Name", "山田 さくら", "鈴木 一郎", "たなか ひろし"]),
    ],
)
def test_an_older_encoding_is_guessed_and_the_guess_is_told(encoding, lines):
    read = reading("\r\n".join(lines).encode(encoding))
    assert [person.name for person in read.people] == lines[1:]
    assert "choose another encoding" in read.warnings[0]


def test_the_guess_shows_its_words_and_another_encoding_can_be_chosen():
    content = "Name\nJiří Dvořák\n".encode("cp1250")
    assert "“Jiří, Dvořák”" in reading(content).warnings[0]
    assert people(content, encoding="cp1252") == ["Jiøí Dvoøák"]
    assert reading(content, encoding="cp1252").warnings == ()


def test_commas_in_notes_do_not_outvote_the_semicolons():
    sheet = "Name;Notes\nAda Obi;no nuts, no milk, early\nBo Lind;late, by bike, tall\n"
    assert people(sheet) == ["Ada Obi", "Bo Lind"]


def test_a_stray_quotation_mark_swallows_no_other_row():
    read = reading('Name,Team\n"Ada Obi,Moles\nBo Lind,Voles\n"Cy" Roe,Moles\n"Di\nFox",Voles\n')
    assert [each.name for each in read.people] == ["Ada Obi", "Bo Lind", "Cy Roe", "Di Fox"]
    assert read.warnings[0].startswith("Row 2 has a quotation mark")


def test_attendees_are_preferred_to_orders_and_another_sheet_can_be_chosen():
    book = xlsx(
        Orders=[("Code", "Name"), *((n, f"Buyer {'ABC'[n]}") for n in range(3))],
        Tickets=[("Code", "Attendee name"), (1, "Ada Obi")],
    )
    assert people(book) == ["Ada Obi"]
    assert "none from “Orders”" in reading(book).warnings[0]
    assert people(book, sheet="Orders") == ["Buyer A", "Buyer B", "Buyer C"]


def test_a_hidden_sheet_is_passed_over_and_a_merged_faction_is_asked_about():
    def change(book):
        book["Old"].sheet_state = "hidden"
        book["New"].merge_cells("A2:A3")

    new = [("Team", "Name"), ("Moles", "Ada"), (None, "Bo"), ("Voles", "Cy")]
    book = xlsx(change, New=new, Old=[*ROWS, *PEOPLE])
    assert "Bo would join the faction above" in reading(book).warnings[0]
    assert people(book, "faction", answers="team:blocks")[1:] == [("Bo", "Moles"), ("Cy", "Voles")]


def test_ten_thousand_people_are_read_and_one_more_is_refused():
    sheet = "Name\n" + "Ada Obi\n" * limits.ROWS
    assert len(people(sheet)) == limits.ROWS
    with pytest.raises(Refusal, match="over 10,000 rows"):
        reading(sheet + "Bo Lind\n")


def far_cell(place):
    return xlsx(lambda book: book["A"].__setitem__(place, "x"), A=ROWS)


REFUSED = {
    "over 5 MB": lambda: b"a" * (limits.FILE_BYTES + 1),
    "over 50 MB": lambda: zipped({"a.csv": b"a" * (limits.UNPACKED_BYTES + 1)}),
    "over 10,000 rows": lambda: far_cell("ZZ1048576"),
    "over 702 columns": lambda: far_cell("XFD9000"),
    "damaged or cut short": lambda: xlsx(A=ROWS)[:-200],
    "damaged, or is no spreadsheet": lambda: b"\xd0\xcf\x11\xe0" + b"\xa1" * 600,
    "has a password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "nothing in that": lambda: codecs.BOM_UTF8 + b" \r\n,,\r\n",
    "a PDF": lambda: b"%PDF-1.7\n",
    "a web page": lambda: b"<html><table><tr><td>Ada",
    "JSON": lambda: b'[{"name": "Ada"}]',
    "a Numbers": lambda: zipped({"Index/Document.iwa": b""}),
    "no CSV, XLSX or ODS": lambda: zipped({"inner.zip": zipped({"a.csv": text()})}),
    "some other kind of file": lambda: bytes(range(255)) * 8,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(Refusal, match=cause):
        reading(REFUSED[cause]())
