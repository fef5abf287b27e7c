import re
from urllib.parse import urlsplit

from tests.support.pdfs import page_texts, pdf_text, qr_texts
from tests.support.servers import HubProcess, eventually
from tests.support.small_game import TOML, error_of

PROPS = """
[[props]]
id = "tin"
name = "A rusted tin"
teaser = "Something rattles."
text = "The warden lied."
where = "Under the stairs"
results = [{type = "news", text = "The roof groans."}]

[[props]]
id = "bell"
name = "A cracked bell"
use = "faction"
"""


def pdf(game, name, **query):
    response = game.hub.admin.request("GET", f"{game.path}/{name}.pdf", params=query)
    assert response.headers["Content-Type"] == "application/pdf", response.text
    return response.content


def test_each_seat_has_a_card_that_holds_its_link(shared_hub):
    game = shared_hub.new_game(toml=TOML)
    commands = f"{game.path}/commands"
    shared_hub.admin.send("seat.add", path=commands, name="#panic() <b>", faction="moles")
    shared_hub.admin.send("seat.revoke", path=commands, seat=game.seat("Abe")["id"])
    cards = pdf(game, "cards")
    assert sorted(qr_texts(cards)) == sorted(seat["url"] for seat in game.seats())
    assert "#panic() <b>" in pdf_text(cards)
    assert not any(secret in pdf_text(cards) for secret in ("Abe", "Own the well", "brother"))


def test_each_faction_has_a_poster(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML)
    links = [faction["url"] for faction in sqlite_hub.admin.get(game.path)["factions"]]
    assert qr_texts(pdf(game, "posters", paper="letter")) == links
    response = sqlite_hub.admin.request("GET", f"{game.path}/posters.pdf?paper=a0")
    assert error_of(response) == (400, "malformed")


def test_a_proof_names_whoever_will_print_as_boxes(sqlite_hub):
    game = sqlite_hub.new_game(toml=re.sub("(Bea|cracked)", "\\1\u0378", TOML + PROPS))
    person, prop = sqlite_hub.admin.get(f"{game.path}/proof")["warnings"]
    assert "Bea" in person
    assert "A cracked" in prop


def test_a_change_of_address_after_printing_is_warned_of_and_has_a_poster(tmp_path, started):
    hub = started(HubProcess(tmp_path))
    game = hub.new_game(toml=TOML)
    printed_props = hub.new_game(toml=TOML + PROPS)
    pdf(printed_props, "props")
    assert "Phones cannot reach" in hub.admin.get("/api/v1/address")["warnings"][0]
    ada = game.seat("Ada")
    assert qr_texts(pdf(game, "cards", seat=ada["id"])) == [ada["url"]]
    assert hub.admin.get(game.path)["moved"] is None

    hall = f"hall.test:{urlsplit(hub.url).port}"
    chosen = hub.admin.request("PUT", "/api/v1/address", json={"url": hall}).json()
    assert (chosen["address"], chosen["warnings"]) == (f"http://{hall}", [])
    assert game.seat("Ada")["url"] == f"http://{hall}/c/{ada['code']}"
    assert hub.url in hub.admin.get(game.path)["moved"]
    hub.restart()
    eventually(lambda: f"A Small Game: Cards were printed for {hub.url}" in hub.output())
    assert qr_texts(pdf(game, "address")) == [f"http://{hall}/"]
    assert hub.admin.get(game.path)["moved"] is None
    pdf(printed_props, "cards")
    assert hub.admin.get(printed_props.path)["moved"].startswith(
        f"Props were printed for {hub.url}"
    )
    pdf(printed_props, "props")
    assert hub.admin.get(printed_props.path)["moved"] is None


def test_each_prop_has_a_code_that_lasts(shared_hub):
    game = shared_hub.new_game(toml=TOML + PROPS)
    tin, bell = shared_hub.admin.get(game.path)["props"]
    assert tin == {
        "id": "tin",
        "name": "A rusted tin",
        "where": "Under the stairs",
        "use": "once",
        "code": tin["code"],
        "url": f"{shared_hub.url}/c/{tin['code']}",
    }
    assert shared_hub.admin.get(game.path)["props"] == [tin, bell]
    opened = shared_hub.admin.request("POST", "/api/v1/session", json={"code": bell["code"]})
    assert opened.json()["kind"] == "prop"


def test_printed_props_hold_their_links_and_none_of_their_secrets(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML + PROPS)
    printed = pdf(game, "props", paper="letter")
    links = [prop["url"] for prop in sqlite_hub.admin.get(game.path)["props"]]
    assert qr_texts(printed, blur=3) == links
    for_gms, slips = page_texts(printed)
    assert "Something rattles." in slips
    assert "Under the stairs" in for_gms
    assert "stairs" not in slips
    assert not any(secret in for_gms + slips for secret in ("warden", "groans"))


def test_a_game_without_props_has_none_to_print(sqlite_hub):
    game = sqlite_hub.new_game(toml=TOML)
    assert sqlite_hub.admin.get(game.path)["props"] == []
    response = sqlite_hub.admin.request("GET", f"{game.path}/props.pdf")
    assert error_of(response) == (409, "conflict")


def test_cards_are_numbered_within_their_crew_even_when_printed_alone(sqlite_hub):
    crews = 'id = "moles"\nextra_seats = 7\ncrews = ["Wick", "Tallow"]'
    game = sqlite_hub.new_game(toml=TOML.replace('id = "moles"', crews))
    listed = sqlite_hub.admin.get(game.path)
    assert [each["name"] for each in listed["banners"]] == ["Moles"]
    assert [each["banner"] for each in listed["factions"]] == ["moles", "moles", None]

    def numbers(**query):
        text = pdf_text(pdf(game, "cards", **query))
        return re.findall(r"(Moles Wick|Moles Tallow|Voles) .*?(\d of \d)", text)

    assert numbers() == [
        *(("Moles Wick", f"{place} of 5") for place in range(1, 6)),
        *(("Moles Tallow", f"{place} of 4") for place in range(1, 5)),
        ("Voles", "1 of 1"),
    ]
    assert numbers(seat=game.seat("Player 4")["id"]) == [("Moles Tallow", "2 of 4")]
