"""The Wi-Fi, spares and the whole pack, through a real hub."""

import io
import re
import zipfile

import pytest

from tests.support import harbour
from tests.support.pdfs import page_texts, pdf_text, qr_texts
from tests.support.servers import Client, eventually
from tests.support.small_game import TOML, error_of

WIFI = "/api/v1/wifi"
PASSWORD = "open-sesame-1944"
CREWS = TOML.replace('id = "moles"', 'id = "moles"\nextra_seats = 6\ncrews = ["Wick", "Tallow"]')


def pdf(game, name, **query):
    response = game.hub.admin.request("GET", f"{game.path}/{name}.pdf", params=query)
    assert response.headers["Content-Type"] == "application/pdf", response.text
    return response.content


def test_the_wifi_is_printed_but_never_logged_or_backed_up_and_can_be_forgotten(
    start_hub, tmp_path
):
    hub = start_hub()
    game = hub.new_game(toml=TOML)
    ada = game.seat("Ada")
    assert hub.admin.get(WIFI) == {"wifi": None}
    kept = hub.admin.request("PUT", WIFI, json={"name": "Hall", "password": PASSWORD}).json()
    assert kept == {"wifi": {"name": "Hall", "security": "wpa", "hidden": False}}
    assert hub.admin.get(WIFI) == kept
    assert hub.admin.request("GET", f"{WIFI}/qr.svg").text.startswith("<svg")
    card = pdf(game, "cards", seat=ada["id"])
    assert qr_texts(card, blur=1) == [f"WIFI:T:WPA;S:Hall;P:{PASSWORD};;", ada["url"]]

    backup = zipfile.ZipFile(io.BytesIO(hub.admin.request("GET", f"{game.path}/backup").content))
    assert not any(PASSWORD.encode() in backup.read(name) for name in backup.namelist())

    def files_that_hold_it():
        try:
            files = [file for file in tmp_path.rglob("*") if file.is_file()]
            return [file for file in files if PASSWORD.encode() in file.read_bytes()]
        except FileNotFoundError:  # Redis is rewriting its files.
            return files_that_hold_it()

    stored = files_that_hold_it()
    assert stored
    assert not any(file.suffix == ".log" for file in stored)
    assert hub.admin.request("DELETE", WIFI).json() == {"wifi": None}
    eventually(lambda: not files_that_hold_it(), "the store to drop the password")
    assert error_of(hub.admin.request("GET", f"{WIFI}/qr.svg")) == (404, "not_found")


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"name": "Hall", "password": "sesame"}, "8 to 63"),
        ({"name": "Hall", "password": "sesame-\ud800-seeds"}, "control character"),
        ({"name": "Hall", "password": ["sesame"]}, "in text"),
        ({"name": "Hall", "security": "sesame"}, "wpa3"),
        ({"ssid": "Hall"}, "“name”"),
    ],
)
def test_a_wifi_that_cannot_work_is_refused_and_not_kept(sqlite_hub, given, why):
    response = sqlite_hub.admin.request("PUT", WIFI, json=given)
    assert error_of(response) == (400, "malformed")
    assert why in response.json()["error"]["message"]
    assert "sesame" not in response.text
    assert sqlite_hub.admin.get(WIFI) == {"wifi": None}


def test_a_spare_is_nothing_until_its_bearer_is_let_in(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML)
    seats, (moles, voles) = game.seats(), sqlite_hub.admin.get(game.path)["factions"]
    spares = pdf(game, "spares", spares=3)
    assert qr_texts(spares, blur=2) == [voles["url"], moles["url"], voles["url"]]
    assert page_texts(spares)[0].count("Name Spare card.") == 3
    assert game.seats() == seats
    finder = Client(sqlite_hub.url, voles["code"])
    assert error_of(finder.request("GET", "/api/v1/view")) == (401, "unauthorised")

    wish = {"code": voles["code"], "name": "Dot", "id": "x" * 16}
    joined = finder.request("POST", "/api/v1/join", json=wish).json()
    dot = Client(sqlite_hub.url, joined["code"])
    assert dot.records("brief") == []
    game.client("Bea").send("seat.admit", seat=joined["seat"])
    assert dot.record("brief", "voles")["secret_goal"] == "Flood the cellar."


def test_the_pack_is_as_its_cover_and_the_count_say_and_no_sheet_mixes_secrets(sqlite_hub):
    game = sqlite_hub.new_game(toml=CREWS + '[[props]]\nid = "tin"\nname = "A tin"')
    sheets = sqlite_hub.admin.get(f"{game.path}/pack", spares=9)["sheets"]
    cover, *_ = pages = page_texts(pdf(game, "pack", spares=9))
    assert len(pages) == sum(sheets.values())
    for part, listed_as, telltale in (
        ("cards", "Cards", "Stay on the venue"),
        ("spares", "Spare cards", "Spare card."),
        ("badges", "Name badges", "Ada"),
        ("packets", "Packets", "Fold the bottom edge up"),
        ("cast", "Cast list", "Who is who"),
        ("posters", "Posters", "Scan to join us"),
        ("brief", "Briefs", "For this faction’s eyes only"),
        ("players", "Rules for players", "How to play"),
        ("gms", "Rules for GMs", "How to run it"),
        ("state", "State sheets", "For GMs only"),
    ):
        first, last = re.search(rf"{listed_as} (\d+)(?: to (\d+))?", cover).groups()
        own = pages[int(first) - 1 : int(last or first)]
        assert len(own) == sheets[part]
        assert all(telltale in page for page in own)
    pages = [page for page in pages if "Fold the bottom edge up" not in page]
    for_players = [page for page in pages if "For GMs only" not in page]
    goals = [("Own the well" in page, "Flood the cellar" in page) for page in for_players]
    assert [each for each in goals if any(each)] == [(True, False), (True, False), (False, True)]
    assert not any("brother" in page for page in pages)


def test_briefs_can_be_picked_and_each_sheet_has_its_own_route(sqlite_hub):
    game = sqlite_hub.new_game(toml=CREWS)
    wick, tallow = page_texts(pdf(game, "briefs", faction="moles"))
    assert ("Moles Wick" in wick, "Moles Tallow" in tallow) == (True, True)
    (players,), (gms,) = (page_texts(pdf(game, f"{who}-rules")) for who in ("players", "gms"))
    assert ("How to play" in players, "How to run it" in gms) == (True, True)
    for path, refusal in {
        "briefs.pdf?faction=stoats": (404, "not_found"),
        "spares.pdf?spares=0": (400, "malformed"),
        "pack.pdf?spares=201": (400, "malformed"),
        "pack?spares=many": (400, "malformed"),
    }.items():
        assert error_of(sqlite_hub.admin.request("GET", f"{game.path}/{path}")) == refusal


def test_what_is_sent_ahead_holds_no_code_or_secret_unless_asked(sqlite_hub):
    game = sqlite_hub.new_game(toml=harbour.TEXT)
    ulla = game.seat("Ulla")

    def sent(*secrets):
        path = f"{game.path}/packets.zip"
        response = sqlite_hub.admin.request("GET", path, params={"with": secrets})
        assert response.headers["Content-Type"] == "application/zip", response.text
        return zipfile.ZipFile(io.BytesIO(response.content)).read("Ulla.pdf")

    def gets_a_new_card():
        people = [{"name": "Zoë", "character": "Ulla", "faction": "Gulls"}]
        path = f"{game.path}/roster/preview"
        plan = sqlite_hub.admin.request("POST", path, json={"people": people}).json()
        return next(s["new_card"] for s in plan["command"]["seats"] if s["seat"] == ulla["id"])

    plain = sent()
    everyones = pdf(game, "selection", thing=["badges", "cast-list"])
    for text in (pdf_text(plain), pdf_text(everyones)):
        assert all(each in text for each in ("Ulla", "Harbour master", "Gulls", "Envoys"))
        secrets = ("chain", "brother", "Ring", "Sleepers", "seal", ulla["code"])
        assert not any(each in text for each in secrets)
    assert (qr_texts(plain), gets_a_new_card()) == ([], False)
    more = sent("codes", "goals")
    assert ("Find your brother." in pdf_text(more), "Ring" in pdf_text(more)) == (True, False)
    assert (qr_texts(more), gets_a_new_card()) == ([ulla["url"]], True)
    refused = sqlite_hub.admin.request("GET", f"{game.path}/packets.zip?with=all")
    assert error_of(refused) == (400, "malformed")


def test_a_game_with_no_cast_has_none_on_paper_until_someone_is_named(sqlite_hub):
    game, admin = sqlite_hub.new_game("underworld"), sqlite_hub.admin

    def offered():
        return admin.get(f"{game.path}/pack")["sheets"].keys() & {
            "badges",
            "cast",
            "packets",
            "items",
        }

    assert offered() == set()
    for name in ("badges.pdf", "cast-list.pdf", "packets.pdf", "packets.zip", "items.pdf"):
        assert error_of(admin.request("GET", f"{game.path}/{name}")) == (409, "conflict")
    admin.send(
        "seat.rename", path=f"{game.path}/commands", seat=game.seat("player")["id"], name="Jo"
    )
    assert offered() == {"badges", "cast"}


def test_more_packets_than_one_file_holds_are_refused_and_left_out_of_the_pack(sqlite_hub):
    crowd = harbour.TEXT.replace("extra_seats = 2", "extra_seats = 247")
    game, admin = sqlite_hub.new_game(toml=crowd), sqlite_hub.admin
    pack = admin.get(f"{game.path}/pack")
    assert ("packets" in pack["sheets"], "goals" in pack["secrets"]) == (False, True)
    assert admin.request("GET", f"{game.path}/packets.pdf").json()["error"]["code"] == "limit"
